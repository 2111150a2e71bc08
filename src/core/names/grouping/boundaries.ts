/**
 * Corrects where a person's name starts and ends, by the other names of the document. A subject and an object often stand
 * side by side (আমেনা বেগম রফিককে বললেন). Taken for one name, they would make both people its short forms.
 */
import type { Span } from '../../text/range';
import { areDistinct } from './evidence';
import type { Name, Names, Occurrence } from './groups';
import type { NameWord } from './name-words';

const MAX_WORDS = 8;
/** A name that has occurred so often is known, and a new word beside it is more likely a mistake than a surname. */
const MIN_KNOWN_MENTIONS = 4;
const MIN_NAME_PROBABILITY = 0.5;

/** The corrected mentions, or undefined if all are right. */
export function withRightBoundaries(names: Names): Occurrence[] | undefined {
  let pieces: Map<Name, Span[]> | undefined;
  for (const name of names.all) {
    if (name.words.length === 1 || name.words.length > MAX_WORDS || name.group.type !== 'person') continue;
    const own = piecesOf(names, name);
    if (own) (pieces ??= new Map()).set(name, own);
  }
  return (
    pieces &&
    names.mentions.flatMap((mention, i) => {
      const [start] = mention.span;
      const moved = ([first, last]: Span): Occurrence => ({ ...mention, span: [start + first, start + last] });
      return pieces.get(names.of[i])?.map(moved) ?? [mention];
    })
  );
}

const mayBeName = ({ parts, lexeme }: NameWord): boolean =>
  !!parts || (lexeme!.source === 'lexicon' && lexeme!.person >= MIN_NAME_PROBABILITY);

/** The true names among the words of a name, if it is not one. A full name comes before its parts, but for a headline. */
function piecesOf(names: Names, { words, mentions }: Name): Span[] | undefined {
  const alias = words.findIndex(({ spelling }) => spelling === 'ওরফে');
  if (alias > 0 && alias < words.length - 1)
    return [
      [0, alias - 1],
      [alias + 1, words.length - 1],
    ];
  const personNamed = (part: readonly NameWord[]): Name | undefined => {
    const name = names.find(part);
    const isPerson = name?.group.type === 'person' && name.mentions.length >= mentions.length;
    return isPerson && part.some(({ parts }) => !parts) ? name : undefined;
  };
  const earlier = (name?: Name): number =>
    name?.mentions.slice(0, MIN_KNOWN_MENTIONS).filter((at) => at < mentions[0]).length ?? 0;
  let trimmed: Span[] | undefined;
  for (let cut = 1; cut < words.length; cut++) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    const [first, second] = [personNamed(head), personNamed(tail)];
    if (!first && !second) continue;
    const spans: Span[] = [
      [0, cut - 1],
      [cut, words.length - 1],
    ];
    if (first && second && first !== second) {
      if (earlier(first) + earlier(second) > 1 || areDistinct(names, first.group, second.group)) return spans;
    } else if (mentions.length === 1) {
      if (earlier(first) === MIN_KNOWN_MENTIONS && !tail.some(mayBeName)) trimmed = [spans[0]];
      else if (earlier(second) === MIN_KNOWN_MENTIONS && !head.some(mayBeName)) trimmed ??= [spans[1]];
    }
  }
  return trimmed;
}
