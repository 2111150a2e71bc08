/** Burrows's Delta (2002): how far apart two texts are in their use of the commonest words. */
import type { Analysis } from '../../analysis';
import { inner, sum } from '../../arithmetic';
import { Tally } from '../../tally';

export type WordCounts = ReadonlyMap<string, number>;

const COMMONEST_WORDS = 150;
const ITERATIONS = 60;

/** Forms are counted, not lemmas, since the choice of a form is a matter of style. */
export function wordCounts(analyses: readonly Analysis[]): WordCounts {
  const counts = new Tally<string>();
  for (const analysis of analyses) {
    for (let i = 0; i < analysis.tokens.count; i++) counts.add(analysis.key(i));
  }
  return counts;
}

/** Gives a function from a text to the z-scores of its word frequencies, by the means and spreads of `texts`. */
export function standardiser(
  texts: readonly WordCounts[],
  wordCount = COMMONEST_WORDS,
): (text: WordCounts) => number[] {
  const totals = new Tally<string>();
  for (const text of texts) {
    const size = sum([...text.values()]);
    for (const [word, count] of text) totals.add(word, count / size);
  }
  const words = [...totals].sort((a, b) => b[1] - a[1]).slice(0, wordCount);
  const sharesOf = (text: WordCounts): number[] => {
    const size = sum([...text.values()]);
    return words.map(([word]) => (text.get(word) ?? 0) / size);
  };
  const all = texts.map(sharesOf);
  const means = words.map(([, total]) => total / texts.length);
  const spreads = means.map((mean, i) =>
    Math.sqrt(sum(all.map((shares) => (shares[i] - mean) ** 2)) / (texts.length - 1)),
  );
  return (text) =>
    sharesOf(text).map((share, i) => (spreads[i] > Number.EPSILON ? (share - means[i]) / spreads[i] : 0));
}

/** The mean difference between two texts' z-scores. */
export function delta(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((score, i) => Math.abs(score - b[i]))) / a.length;
}

/** Gives a function that places a point on the first two principal components of centred `points`, by power iteration. */
export function projector(
  points: readonly (readonly number[])[],
): (point: readonly number[]) => { x: number; y: number } {
  const axes: number[][] = [];
  while (axes.length < 2) {
    let axis = points[0].map((_, i) => Math.sin(i + 1 + axes.length));
    for (let i = 0; i < ITERATIONS; i++) {
      const loads = points.map((point) => inner(point, axis));
      axis = axis.map((_, j) => points.reduce((total, point, p) => total + loads[p] * point[j], 0));
      for (const earlier of axes) {
        const overlap = inner(axis, earlier);
        axis = axis.map((value, j) => value - overlap * earlier[j]);
      }
      const length = Math.hypot(...axis) || 1;
      axis = axis.map((value) => value / length);
    }
    axes.push(axis);
  }
  return (point) => ({ x: inner(point, axes[0]), y: inner(point, axes[1]) });
}
