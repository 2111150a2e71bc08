/** Sparse matrices of counts, and their pointwise mutual information. */
import { grown } from '../../src/core/text/arrays';

/** Compressed rows: those of row `r` run from `starts[r]` to `starts[r + 1]`, in order of column. */
export interface SparseMatrix {
  readonly columnCount: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/**
 * Counts contexts. `rows` has the row of each position of a text, or a negative number for none, and `visit` calls
 * `add` with the column of each context of a position.
 */
export function countContexts(
  rows: Int32Array,
  rowCount: number,
  columnCount: number,
  visit: (position: number, add: (column: number) => void) => void,
): SparseMatrix {
  // A counting sort brings each row's positions together, so that one dense row of counts serves them all.
  const ends = new Int32Array(rowCount + 1);
  for (let i = 0; i < rows.length; i++) if (rows[i] >= 0) ends[rows[i] + 1]++;
  for (let row = 0; row < rowCount; row++) ends[row + 1] += ends[row];
  const positions = new Int32Array(ends[rowCount]);
  for (let i = 0; i < rows.length; i++) if (rows[i] >= 0) positions[ends[rows[i]]++] = i;

  const starts = new Int32Array(rowCount + 1);
  const counts = new Int32Array(columnCount);
  const seen = new Int32Array(columnCount);
  let [columns, values] = [new Int32Array(0), new Float32Array(0)];
  let [seenCount, size] = [0, 0];
  const add = (column: number): void => {
    if (counts[column]++ === 0) seen[seenCount++] = column;
  };
  for (let row = 0, next = 0; row < rowCount; row++) {
    for (seenCount = 0; next < ends[row]; next++) visit(positions[next], add);
    [columns, values] = [grown(columns, size + seenCount), grown(values, size + seenCount)];
    for (const column of seen.subarray(0, seenCount).sort()) {
      columns[size] = column;
      values[size++] = counts[column];
      counts[column] = 0;
    }
    starts[row + 1] = size;
  }
  return { columnCount, starts, columns: columns.subarray(0, size), values: values.subarray(0, size) };
}

/** Rare contexts get a larger share, since their PMI is otherwise too high (Levy, Goldberg and Dagan 2015). */
const CONTEXT_POWER = 0.75;

/** The positive pointwise mutual information of counts. Each row is scaled to length 1. */
export function ppmi({ columnCount, starts, columns, values }: SparseMatrix): SparseMatrix {
  const totals = new Float64Array(columnCount);
  for (let i = 0; i < values.length; i++) totals[columns[i]] += values[i];
  const shares = totals.map((total) => total ** CONTEXT_POWER);
  const whole = shares.reduce((a, b) => a + b, 0);
  const kept = { starts: starts.slice(), columns: columns.slice(), values: values.slice() };
  let size = 0;
  for (let row = 0; row + 1 < starts.length; row++) {
    let [total, squares] = [0, 0];
    for (let i = starts[row]; i < starts[row + 1]; i++) total += values[i];
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      const ratio = (values[i] * whole) / (total * shares[columns[i]]);
      if (ratio <= 1) continue;
      kept.columns[size] = columns[i];
      squares += (kept.values[size++] = Math.log(ratio)) ** 2;
    }
    for (let i = kept.starts[row]; i < size; i++) kept.values[i] /= Math.sqrt(squares);
    kept.starts[row + 1] = size;
  }
  return { columnCount, ...kept, columns: kept.columns.subarray(0, size), values: kept.values.subarray(0, size) };
}
