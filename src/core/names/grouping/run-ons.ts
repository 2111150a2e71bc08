/**
 * A subject and an object often stand side by side, and a tagger may take them for one name: আমেনা বেগম রফিককে বললেন.
 * Left so, both people would be short forms of it.
 */
import { areDistinct } from './evidence';
import type { Name, Names, Occurrence } from './groups';

const MAX_WORDS = 8;

/** The mentions with each such pair cut in two, or undefined if there is none. */
export function withoutRunOns(names: Names): Occurrence[] | undefined {
  let cuts: Map<Name, number> | undefined;
  for (const name of names.all) {
    if (name.words.length === 1 || name.words.length > MAX_WORDS || name.group.type !== 'person') continue;
    const cut = cutOf(names, name);
    if (cut) (cuts ??= new Map()).set(name, cut);
  }
  return (
    cuts &&
    names.mentions.flatMap((mention, i): Occurrence[] => {
      const cut = cuts.get(names.of[i]);
      const [first, last] = mention.span;
      return cut
        ? [
            { ...mention, span: [first, first + cut - 1] },
            { ...mention, span: [first + cut, last] },
          ]
        : [mention];
    })
  );
}

/** How many words the first of two people has, or 0. A true full name comes before its parts, but for a headline. */
function cutOf(names: Names, whole: Name): number {
  const { words, mentions } = whole;
  const isPerson = (part?: Name): part is Name =>
    part?.group.type === 'person' && part.mentions.length >= mentions.length && part.words.some(({ parts }) => !parts);
  for (let cut = 1; cut < words.length; cut++) {
    const first = names.find(words.slice(0, cut));
    if (!isPerson(first)) continue;
    const second = names.find(words.slice(cut));
    if (!isPerson(second) || first === second) continue;
    const earlier = [first, second].flatMap((part) => part.mentions.slice(0, 2)).filter((at) => at < mentions[0]);
    if (earlier.length > 1 || areDistinct(names, first.group, second.group)) return cut;
  }
  return 0;
}
