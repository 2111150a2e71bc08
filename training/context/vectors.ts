/** Word vectors: the truncated SVD of each word's PPMI with the content words around it. */
import { DIMENSIONS, type VectorTables } from '../../src/core/context/vectors';
import { countContexts, ppmi } from './sparse';
import type { Stream } from './stream';
import { normalise, reduceRows } from './svd';

export const VECTOR_SETTINGS = {
  /** So many of the commonest words get a vector, and so many set the axes. */
  words: 64_000,
  fittedWords: 25_000,
  /** The contexts are the words between these ranks. The commonest words say nothing of a subject. */
  firstContext: 150,
  lastContext: 15_000,
  /** The window reaches so many words and marks to each side, within a document. */
  reach: 8,
};
/** A vector's length as stored. Its numbers then take about four bits when zipped, and a cosine is off by about 0.01. */
const LENGTH = 32;

export function learnVectors({ words, ids, documents }: Stream, settings = VECTOR_SETTINGS): VectorTables {
  const { fittedWords, firstContext, lastContext, reach } = settings;
  const rowCount = Math.min(words.length, settings.words);
  // Empty places between documents keep a window from reaching into the next.
  const spaced = new Int32Array(ids.length + reach * (documents.length + 1)).fill(-1);
  documents.forEach(({ start, end }, i) => spaced.set(ids.subarray(start, end), start + reach * (i + 1)));
  const rows = spaced.map((id) => (id < rowCount ? id : -1));
  const counts = countContexts(rows, rowCount, lastContext, (position, add) => {
    for (let i = position - reach; i <= position + reach; i++)
      if (i !== position && spaced[i] >= firstContext && spaced[i] < lastContext) add(spaced[i]);
  });
  const vectors = reduceRows(ppmi(counts), fittedWords, DIMENSIONS).map(normalise);
  // Without their mean, unrelated words have a cosine near 0 (Mu and Viswanath 2018).
  const mean = vectors[0].map((_, k) => vectors.reduce((total, vector) => total + vector[k], 0) / rowCount);
  const values = new Int8Array(rowCount * DIMENSIONS);
  vectors.forEach((vector, id) => {
    const centred = normalise(vector.map((value, k) => value - mean[k]));
    values.set(
      centred.map((value) => Math.round(LENGTH * value)),
      id * DIMENSIONS,
    );
  });
  return { values };
}
