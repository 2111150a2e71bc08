/** Spherical k-means (Dhillon and Modha 2001), which gives LDA a start that saves it most of its sweeps. */
import type { Bag } from '../bags';

const ROUNDS = 10;

/** The cluster of each vector. The vectors have length 1, and their terms are below `termCount`. */
export function cluster(vectors: readonly Bag[], termCount: number, count: number, random: () => number): Int32Array {
  // A term's values for all centres lie together, since they are read together.
  const centres = new Float32Array(termCount * count);
  const clusters = new Int32Array(vectors.length);
  const add = ({ terms, values }: Bag, centre: number): void => {
    for (let i = 0; i < terms.length; i++) centres[terms[i] * count + centre] += values[i];
  };

  // As in k-means++, a vector's probability of being the next seed grows with its distance from the seeds so far.
  const distances = Float64Array.from(vectors, ({ terms }) => Math.min(1, terms.length));
  const dense = new Float32Array(termCount);
  for (let centre = 0; centre < count; centre++) {
    let left = random() * distances.reduce((sum, distance) => sum + distance, 0);
    const seed = vectors.find((_, v) => (left -= distances[v]) < 0) ?? vectors[0];
    add(seed, centre);
    dense.fill(0);
    seed.terms.forEach((term, i) => (dense[term] = seed.values[i]));
    for (let v = 0; v < vectors.length; v++) {
      const { terms, values } = vectors[v];
      let cosine = 0;
      for (let i = 0; i < terms.length; i++) cosine += values[i] * dense[terms[i]];
      distances[v] = Math.min(distances[v], Math.max(0, 1 - cosine) ** 4);
    }
  }

  for (let round = 0; round < ROUNDS; round++) {
    const scales = scalesOf(centres, count);
    vectors.forEach((vector, v) => (clusters[v] = nearest(vector, centres, scales, v % count)));
    centres.fill(0);
    vectors.forEach((vector, v) => add(vector, clusters[v]));
  }
  return clusters;
}

/** One over the length of each centre. */
function scalesOf(centres: Float32Array, count: number): Float64Array {
  const squares = new Float64Array(count);
  for (let row = 0; row < centres.length; row += count) {
    for (let centre = 0; centre < count; centre++) squares[centre] += centres[row + centre] * centres[row + centre];
  }
  return squares.map((sum) => 1 / (Math.sqrt(sum) || 1));
}

/** The centre with the greatest cosine, or `best` if none beats that one. */
function nearest({ terms, values }: Bag, centres: Float32Array, scales: Float64Array, best: number): number {
  const count = scales.length;
  const products = new Float64Array(count);
  let i = 0;
  // Four terms at a time spare three of four writes.
  for (; i + 3 < terms.length; i += 4) {
    const a = terms[i] * count,
      b = terms[i + 1] * count,
      c = terms[i + 2] * count,
      d = terms[i + 3] * count;
    const p = values[i],
      q = values[i + 1],
      r = values[i + 2],
      s = values[i + 3];
    for (let k = 0; k < count; k++)
      products[k] += p * centres[a + k] + q * centres[b + k] + r * centres[c + k] + s * centres[d + k];
  }
  for (; i < terms.length; i++)
    for (let k = 0; k < count; k++) products[k] += values[i] * centres[terms[i] * count + k];
  for (let k = 0; k < count; k++) if (products[k] * scales[k] > products[best] * scales[best]) best = k;
  return best;
}
