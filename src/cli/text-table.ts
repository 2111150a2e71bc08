import type { Cell } from '../io/csv';
import { printable } from './terminal';

/** The fields that a table or CSV shows. JSON shows them all. */
export interface Columns {
  readonly columns: readonly string[];
  /** Columns of text that a table aligns to the right. */
  readonly toRight?: readonly string[];
}

/** A cell that is wider than this does not push the other rows apart. */
const WIDEST_COLUMN = 60;
/** Terminals give no room to joiners, or to marks that stand above or below a letter. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;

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

/**
 * Aligns rows for a terminal: numbers and the columns named in `toRight` to the right, and other text to the left.
 * It asks for the rows twice, to measure them and to print them.
 */
export function* textTable({ columns, toRight = [] }: Columns, rows: () => Iterable<object>): Generator<string> {
  const widths = columns.map(widthOf);
  const isRight = columns.map((name) => toRight.includes(name));
  const measure = (cell: Cell, column: number): void => {
    const width = widthOf(show(cell));
    if (width <= WIDEST_COLUMN) widths[column] = Math.max(widths[column], width);
    isRight[column] ||= typeof cell === 'number';
  };
  for (const block of blocksOf(columns, rows())) for (const cells of block) cells.forEach(measure);

  const align = (text: string, column: number): string => {
    const padding = ' '.repeat(Math.max(0, widths[column] - widthOf(text)));
    return isRight[column] ? padding + text : text + padding;
  };
  const line = (cells: readonly Cell[]): string => `${cells.map(show).map(align).join('  ').trimEnd()}\n`;
  yield line(columns);
  for (const block of blocksOf(columns, rows())) yield block.map(line).join('');
}

function widthOf(text: string): number {
  return text.replace(ZERO_WIDTH, '').length;
}

function show(cell: Cell): string {
  if (typeof cell !== 'number') return printable(String(cell ?? '-'));
  if (Number.isInteger(cell)) return String(cell);
  return Math.abs(cell) < 0.001 ? cell.toExponential(2) : cell.toFixed(4);
}
