/** Counts words and adjacent pairs, and keeps the pairs that the word classes predict worst. */
import type { WordClasses } from '../../src/core/context/classes';
import {
  CLASS_TABLE_WIDTH as WIDTH,
  classIndex,
  COUNT_STEP,
  DISCOUNT,
  MARKS,
  RATIO_STEP,
  type NeighbourTables,
} from '../../src/core/context/neighbours';
import type { Genre } from '../general-corpus';
import { countContexts, type SparseMatrix } from './sparse';
import type { Stream } from './stream';

const MAX_PAIRS = 850_000;
const MIN_PAIR_COUNT = 2;
const EDITED: readonly Genre[] = ['news', 'encyclopaedia'];
/** Two classes are taken to have met this often by chance, so that no pair is impossible. */
const CLASS_SMOOTHING = 0.5;

/** The part of the model that shares out what no stored pair takes. Its numbers are not yet rounded. */
interface Backoff {
  readonly restAsFirst: Float64Array;
  readonly restAsSecond: Float64Array;
  readonly classRatios: Float64Array;
}

const codeOf = (count: number): number => Math.min(0xff, Math.round(Math.log1p(count) / COUNT_STEP));

function forEachPair(
  { starts, columns }: SparseMatrix,
  visit: (pair: number, first: number, second: number) => void,
): void {
  for (let first = 0; first + 1 < starts.length; first++)
    for (let pair = starts[first]; pair < starts[first + 1]; pair++) visit(pair, first, columns[pair]);
}

function fitBackoff(
  pairs: SparseMatrix,
  classOf: Int32Array,
  total: number,
  isStored: (pair: number) => boolean,
): Backoff {
  const [restAsFirst, restAsSecond] = [0, 1].map(() => new Float64Array(classOf.length).fill(1));
  const [asFirst, asSecond] = [0, 1].map(() => new Float64Array(WIDTH));
  const classRatios = new Float64Array(WIDTH * WIDTH);
  let allRest = 0;
  forEachPair(pairs, (pair, first, second) => {
    const rest = isStored(pair) ? DISCOUNT : pairs.values[pair];
    restAsFirst[first] += rest;
    restAsSecond[second] += rest;
    classRatios[WIDTH * classOf[first] + classOf[second]] += rest;
    allRest += rest;
  });
  classOf.forEach((own, index) => {
    asFirst[own] += restAsFirst[index];
    asSecond[own] += restAsSecond[index];
  });
  for (let first = 0; first < WIDTH; first++) {
    const row = classRatios.subarray(WIDTH * first, WIDTH * (first + 1));
    row.set(
      row.map(
        (met, second) => (met + CLASS_SMOOTHING) / ((asFirst[first] * asSecond[second]) / allRest + CLASS_SMOOTHING),
      ),
    );
    // This scale makes the probabilities after a word sum to one.
    const scale = total / row.reduce((whole, ratio, second) => whole + ratio * asSecond[second], 0);
    row.set(row.map((ratio) => ratio * scale));
  }
  return { restAsFirst, restAsSecond, classRatios };
}

export function countNeighbours(
  { words, ids, documents }: Stream,
  classes: WordClasses,
  maxPairs = MAX_PAIRS,
): NeighbourTables {
  const size = MARKS + words.length;
  const [counts, editedCounts] = [0, 1].map(() => new Int32Array(size));
  const rows = new Int32Array(ids.length).fill(-1);
  let total = 0;
  for (const { start, end, genre } of documents) {
    if (genre === 'damaged news') continue;
    for (let i = start; i < end; i++) counts[(rows[i] = MARKS + ids[i])]++;
    if (EDITED.includes(genre)) for (let i = start; i < end; i++) editedCounts[rows[i]]++;
    total += end - start;
  }
  const pairs = countContexts(rows, size, size, (position, add) => add(MARKS + ids[position + 1]));
  const classOf = counts.map((_, index) => classIndex(classes, index - MARKS));

  // A pair is worth the log likelihood that it adds to a model of classes alone, after Stolcke (1998).
  const plain = fitBackoff(pairs, classOf, total, () => false);
  const gains = new Float32Array(pairs.values.length);
  forEachPair(pairs, (pair, first, second) => {
    const ratio = plain.classRatios[WIDTH * classOf[first] + classOf[second]];
    const expected = (ratio * plain.restAsFirst[first] * plain.restAsSecond[second]) / total;
    const count = pairs.values[pair] - DISCOUNT;
    if (pairs.values[pair] >= MIN_PAIR_COUNT) gains[pair] = count * Math.log(count / expected) - count + expected;
  });
  const threshold = gains.toSorted().at(-maxPairs - 1) ?? 0;
  const isStored = (pair: number): boolean => gains[pair] > threshold;

  const starts = new Int32Array(size + 1);
  const stored: number[] = [];
  forEachPair(pairs, (pair, first) => {
    if (!isStored(pair)) return;
    stored.push(pair);
    starts[first + 1]++;
  });
  for (let index = 0; index < size; index++) starts[index + 1] += starts[index];
  const { restAsFirst, restAsSecond, classRatios } = fitBackoff(pairs, classOf, total, isStored);
  return {
    total,
    counts: Uint8Array.from(counts, codeOf),
    editedCounts: Uint8Array.from(editedCounts, codeOf),
    restAsFirst: Uint8Array.from(restAsFirst, codeOf),
    restAsSecond: Uint8Array.from(restAsSecond, codeOf),
    starts,
    highBits: Uint16Array.from(stored, (pair) => pairs.columns[pair] >> 8),
    lowBytes: Uint8Array.from(stored, (pair) => pairs.columns[pair] & 0xff),
    pairCounts: Uint8Array.from(stored, (pair) => codeOf(pairs.values[pair])),
    classRatios: Int8Array.from(classRatios, (ratio) => Math.round(Math.log(ratio) / RATIO_STEP)),
  };
}
