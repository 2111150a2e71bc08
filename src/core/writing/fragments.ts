/** Spreads a new word over the fragments that markup cut the old one into, as in `**নদী**র`. */

/** Where a syllable starts: at no sign or joiner, and not after a hasanta. */
const SYLLABLE_START = /(?<![\u09CD\u200D])(?=[^\p{M}\u200C\u200D])/gu;

const endsInE = (stem: string): boolean => /[েএ]$/.test(stem);

/**
 * A text for each fragment, or undefined if the word is too short to keep them all. A fragment that is the same in
 * both words stays. An ending that changes moves inside markup that `closes` before it, and no markup is left empty.
 */
export function distribute(
  olds: readonly string[],
  word: string,
  closes: (fragment: number) => boolean,
): string[] | undefined {
  const [first, ...rest] = olds;
  if (rest.length === 0) return [word];
  const ending = rest.join('');
  const cuts = Array.from(word.matchAll(SYLLABLE_START), ({ index }) => index).filter((index) => index > 0);
  // An ending that gains a vowel sign, as র does in পাহাড়ের, is another ending.
  const keepsEnding = word.endsWith(ending) && endsInE(word.slice(0, -ending.length)) === endsInE(first);
  const keptCut = keepsEnding ? word.length - ending.length : word.startsWith(first) ? first.length : 0;
  const isKept = keepsEnding ? keptCut > 0 : cuts.includes(keptCut);
  if (!isKept && rest.length === 1 && closes(0)) return [word, ''];
  const share = (word.length * first.length) / (first.length + ending.length);
  const roomy = cuts.slice(0, Math.max(0, cuts.length - rest.length + 1));
  const cut = isKept ? keptCut : roomy.sort((a, b) => Math.abs(a - share) - Math.abs(b - share))[0];
  const others = cut ? distribute(rest, word.slice(cut), (i) => closes(i + 1)) : undefined;
  return others && [word.slice(0, cut), ...others];
}
