/**
 * Continuous LexRank (Erkan and Radev 2004): PageRank on the graph that joins each two sentences by their cosine.
 *
 * That graph has up to n² edges. With the unit vectors as the rows of A it is AAᵀ without its diagonal, so each step
 * multiplies by Aᵀ and then by A, and takes time in proportion to the text.
 */

/** Sparse vectors in compressed rows. Each has length 1 or no entries. */
export interface UnitVectors {
  readonly count: number;
  readonly dimensions: number;
  /** The entries of vector `v` are those from `offsets[v]` up to, and without, `offsets[v + 1]`. */
  readonly offsets: Int32Array;
  readonly indexes: Int32Array;
  readonly values: Float64Array;
}

const DAMPING = 0.85;
/** The error shrinks by the damping factor at each step, which leaves less than 1% of it. */
const STEPS = 30;

/** Solves x = 1 − d + d·Pᵀx. The mean score is about 1, and a vector that resembles no other scores 1 − d. */
export function lexrank(vectors: UnitVectors): Float64Array {
  let scores: Float64Array = new Float64Array(vectors.count).fill(1);
  const strengths = weightedSums(vectors, scores);
  for (let step = 0; step < STEPS; step++) {
    const shares = scores.map((score, v) => (strengths[v] > 1e-9 ? score / strengths[v] : 0));
    scores = weightedSums(vectors, shares).map((inflow) => 1 - DAMPING + DAMPING * inflow);
  }
  return scores;
}

/** For each vector, the sum over all the others of their cosine with it times their `amounts`. */
function weightedSums(
  { count, dimensions, offsets, indexes, values }: UnitVectors,
  amounts: Float64Array,
): Float64Array {
  const total = new Float64Array(dimensions);
  for (let v = 0, i = 0; v < count; v++) for (; i < offsets[v + 1]; i++) total[indexes[i]] += amounts[v] * values[i];
  const sums = new Float64Array(count);
  for (let v = 0, i = 0; v < count; v++) {
    for (; i < offsets[v + 1]; i++) sums[v] += values[i] * (total[indexes[i]] - amounts[v] * values[i]);
  }
  return sums;
}
