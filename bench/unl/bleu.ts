const MAX_ORDER = 4;

/** Punctuation is left out, as it would be a free match in every sentence. */
const wordsOf = (sentence: string): string[] => sentence.split(/[\s,।?!]+/).filter(Boolean);

const gramsOf = (words: readonly string[], length: number): string[] =>
  words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));

/** Corpus BLEU of Papineni et al. (2002), with one reference a sentence and no smoothing. */
export function bleu(pairs: readonly (readonly [candidate: string, reference: string])[]): number {
  const split = pairs.map((pair) => pair.map(wordsOf));
  let logPrecision = 0;
  for (let length = 1; length <= MAX_ORDER; length++) {
    let matched = 0;
    let total = 0;
    for (const [candidate, reference] of split) {
      const unmatched = gramsOf(reference, length);
      for (const gram of gramsOf(candidate, length)) {
        total++;
        if (unmatched.includes(gram)) matched += unmatched.splice(unmatched.indexOf(gram), 1).length;
      }
    }
    logPrecision += Math.log(matched / total) / MAX_ORDER;
  }
  const [said, wanted] = [0, 1].map((side) => split.reduce((sum, pair) => sum + pair[side].length, 0));
  return Math.exp(logPrecision + Math.min(0, 1 - wanted / said));
}
