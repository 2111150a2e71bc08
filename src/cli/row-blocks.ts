import type { Cell } from '../io/csv';

/** Rows are printed this many at a time, so that a long list of them is never in memory all at once. */
const BLOCK = 1000;

/** The cells of some rows, a block at a time. */
export function* blocksOf(columns: readonly string[], rows: Iterable<object>): Generator<Cell[][]> {
  let block: Cell[][] = [];
  for (const row of rows) {
    if (block.push(columns.map((column) => (row as Record<string, Cell>)[column] ?? null)) < BLOCK) continue;
    yield block;
    block = [];
  }
  yield block;
}
