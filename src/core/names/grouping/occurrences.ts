/** Finds the mentions that the tagger missed, of names that a project or the text itself vouches for. */
import type { Analysis } from '../../analysis';
import { PHRASE_BREAK } from '../../text/gaps';
import type { Span } from '../../text/range';
import type { Occurrence } from './groups';
import { nameWordsOf } from './name-words';

/** Names as the keys of their words, by the key of the last. */
export type Phrases<T> = ReadonlyMap<string, readonly (readonly [keys: readonly string[], value: T])[]>;

/** Every run of tokens that is one of the phrases, in any inflected form and spelling. */
export function findPhrases<T>(analysis: Analysis, phrases: Phrases<T>): [Span, T][] {
  const wordOf = nameWordsOf(analysis);
  const { count, gaps } = analysis.tokens;
  const found: [Span, T][] = [];
  for (let last = 0; last < count; last++) {
    for (const [keys, value] of phrases.get(wordOf(last, true).key) ?? []) {
      const first = last + 1 - keys.length;
      const leads = (key: string, i: number): boolean =>
        first + i === last || (wordOf(first + i, false).key === key && !(gaps[first + i] & PHRASE_BREAK));
      if (first >= 0 && keys.every(leads)) found.push([[first, last], value]);
    }
  }
  return found;
}

/** Adds mentions. One that lies inside another is dropped, and of two that cross, the one that was there is. */
export function withAdded(mentions: readonly Occurrence[], added: readonly Span[]): readonly Occurrence[] {
  if (added.length === 0) return mentions;
  const kept: Occurrence[] = [];
  const all: Occurrence[] = [...mentions, ...added.map((span) => ({ span }))];
  for (const mention of all.sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1])) {
    const last = kept.at(-1);
    if (!last || last.span[1] < mention.span[0]) kept.push(mention);
    else if (last.type && !mention.type && last.span[1] < mention.span[1]) kept[kept.length - 1] = mention;
  }
  return kept;
}
