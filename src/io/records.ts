/**
 * Cuts a table into records and cells (RFC 4180). Papa Parse does not serve here. It trusts every quotation mark that
 * opens a cell, and so runs rows together where a text opens with a quotation, as in the TSV that many programs write
 * without any quoting. Nor does it tell where a cell stands in the file, which a conversion needs.
 */
import type { Range } from '../core/text/range';

export interface Dialect {
  readonly delimiter: string;
  readonly newline: '\r' | '\n';
  /** The number of columns, once the header is known. */
  readonly width?: number;
  /** Whether the file's writer leaves quotation marks as they are, and quotes at most the cells that have line breaks. */
  readonly isUnquoted?: boolean;
}

/** Where a cell stands in the file, with the quotation marks around it if it has them. */
export interface CellPlace {
  readonly range: Range;
  readonly isQuoted: boolean;
}

/** A title, the header or a row. */
export interface TableRecord {
  readonly cells: string[];
  readonly places: CellPlace[];
  /** Set if a cell opens with a quotation mark that closes before the cell's end, or not on its line. */
  strayQuote?: 'closed' | 'unclosed';
  readonly start: number;
  /** Where the next record starts. */
  end: number;
}

/** A table of one column has no delimiter, so a comma in it is text. This code point is no character. */
export const NO_DELIMITER = '\uFFFF';
const AFTER_QUOTE = / *\r*/y;
/** A digit, a Latin letter, a space or nothing at the start of a cell. All else counts as one kind. */
const OPENING = /^(?:(\p{Nd})|([A-Za-z])|(\s)|($))/u;

export function* recordsOf(text: string, dialect: Dialect, start = 0): Generator<TableRecord> {
  while (start < text.length) {
    const record = readRecord(text, start, dialect);
    yield record;
    start = record.end;
  }
}

function readRecord(text: string, start: number, dialect: Dialect): TableRecord {
  const { delimiter, newline, isUnquoted } = dialect;
  const record: TableRecord = { cells: [], places: [], start, end: start };
  let [lineStart, lineEnd] = [start, endOfLine(text, start, newline)];
  // Searching a slice keeps a line with no delimiter from costing a search to the end of the file.
  const cellEnd = (from: number): number => {
    const length = text.slice(from, lineEnd).indexOf(delimiter);
    return length < 0 ? lineEnd : from + length;
  };
  for (let from = start; from <= lineEnd;) {
    const closed = text[from] === '"' ? quotationEnd(text, from) : from;
    const isQuoted = closed > from && isQuotedCell(text, closed, [lineStart, lineEnd], record.cells, dialect);
    if (isQuoted && closed > lineEnd) {
      [lineStart, lineEnd] = [text.lastIndexOf(newline, closed - 1) + 1, endOfLine(text, closed, newline)];
    }
    const isClosed = closed >= from && closed <= lineEnd;
    if (!isQuoted && closed !== from) record.strayQuote = isClosed ? (record.strayQuote ?? 'closed') : 'unclosed';
    const next = cellEnd(isQuoted || (isClosed && delimiter !== '\t' && !isUnquoted) ? closed : from);
    let end = isQuoted ? closed : next;
    // Lines are split at the line feed, so that a file may mix both kinds of line end.
    while (next === lineEnd && end > from && text[end - 1] === '\r') end--;
    record.cells.push(isQuoted ? text.slice(from + 1, end - 1).replaceAll('""', '"') : text.slice(from, end));
    record.places.push({ range: [from, end], isQuoted });
    from = record.end = next + 1;
  }
  return record;
}

function endOfLine(text: string, from: number, newline: string): number {
  const end = text.indexOf(newline, from);
  return end < 0 ? text.length : end;
}

/** The offset after the first quotation mark past `start` that is not doubled, or -1. */
function quotationEnd(text: string, start: number): number {
  let mark = text.indexOf('"', start + 1);
  while (mark >= 0 && text[mark + 1] === '"') mark = text.indexOf('"', mark + 2);
  return mark < 0 ? -1 : mark + 1;
}

/** Whether a quotation that opens a cell and ends at `end` encloses it. `before` has the record's earlier cells. */
function isQuotedCell(text: string, end: number, line: Range, before: string[], dialect: Dialect): boolean {
  const { delimiter, newline, width, isUnquoted } = dialect;
  AFTER_QUOTE.lastIndex = end;
  const after = end + AFTER_QUOTE.exec(text)![0].length;
  if (after < text.length && text[after] !== delimiter && text[after] !== newline && text[after - 1] !== newline) {
    return false;
  }
  if (end <= line[1]) return !isUnquoted;
  if (!width) return true;
  // Read alone, the last line must not take the closing mark for one that opens a cell.
  const lines = `${text.slice(line[0], end - 1)}”${text.slice(end, endOfLine(text, end, newline))}`.split(newline);
  return !areRows(lines, before, dialect);
}

/** Whether the lines that two quotation marks enclose are rows of the table, and the marks only part of their texts. */
function areRows(lines: readonly string[], before: readonly string[], dialect: Dialect): boolean {
  const { delimiter, width, isUnquoted } = dialect;
  const column = before.length;
  const rows = lines.filter((line) => line.trim());
  const full = rows
    .slice(1)
    .filter((line) => width === 1 || line.includes(delimiter))
    .map((line) => readRecord(line, 0, dialect).cells)
    .filter(({ length }) => length === width);
  const isMost = ({ length }: readonly unknown[]): boolean => 2 * length > rows.length - 1;
  if (!isMost(full) || isUnquoted) return isMost(full);

  // The cells before the first mark and after the last are real in either case, so rows must look like them.
  const after = readRecord(lines.at(-1)!, 0, dialect).cells.slice(column + 1);
  const kinds = [...before, '', ...after].map(kindOf);
  const isAlike = (cells: readonly string[]): boolean =>
    /^\S/.test(cells[column] ?? '') &&
    2 * cells.filter((cell, i) => i !== column && kindOf(cell) === kinds[i]).length >= width!;
  const opening = readRecord(rows[0], 0, dialect).cells;
  if (!isMost(full.filter(isAlike)) || (after.length > 0 && !isAlike(opening))) return false;
  if (delimiter === '\t' || full.length > 1) return true;
  // A quotation with words in it does not close in a cell of its own: this text ends in the separator, as Bijoy's may.
  if (full[0][column] === '”' && opening[column] !== '"') return false;
  // Two lines of Bangla with a comma in one of them are too little to overrule the standard.
  return width! > 2 || kinds[1 - column] > 0;
}

const kindOf = (cell: string): number => OPENING.exec(cell)?.findLastIndex((group) => group !== undefined) ?? 0;

/**
 * Whether a TSV was written without quoting. Excel and pandas never leave a quotation mark in a cell that is not
 * quoted, and other programs never double one.
 */
export function isUnquoted(text: string, dialect: Dialect): boolean {
  if (!['\t', NO_DELIMITER].includes(dialect.delimiter) || !text.includes('"')) return false;
  let [bare, quoted] = [0, 0];
  for (const { cells, places, start, end } of recordsOf(text, dialect)) {
    const runsTogether = cells.length < dialect.width! && text.slice(start, end).split('\t').length === dialect.width;
    for (const [i, cell] of cells.entries()) {
      if (places[i].isQuoted ? runsTogether : cell.includes('"')) bare++;
      else if (places[i].isQuoted && cell.includes('"')) quoted++;
    }
  }
  return bare > 0 && bare >= quoted;
}

/** Where a range of a cell's text stands in the file, in which a quoted cell has its quotation marks doubled. */
export function rangeInFile(cell: string, { range: [start], isQuoted }: CellPlace, [from, to]: Range): Range {
  const inFile = (offset: number): number => start + offset + (isQuoted ? cell.slice(0, offset).split('"').length : 0);
  return [inFile(from), inFile(to)];
}
