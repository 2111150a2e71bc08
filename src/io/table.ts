/** Reads CSV and TSV as spreadsheets save them. */
import { ShobdoError } from '../core/errors';
import { isUnquoted, NO_DELIMITER, recordsOf, type CellPlace, type Dialect, type TableRecord } from './records';
import { columnKey, columnName, FIELDS, type Columns, type Row } from './rows';

/** A row, or why it could not be read, with the line on which it starts. */
export type TableRow = { readonly line: number } & (Cells | { readonly error: ShobdoError });

interface Cells extends Pick<Layout, 'header' | 'delimiter'> {
  readonly row: Row;
  /** Where the row starts in the text. */
  readonly start: number;
  readonly cells: readonly string[];
  readonly places: readonly CellPlace[];
}

interface Layout extends Dialect {
  /** Where the record after the header starts. */
  readonly bodyStart: number;
  /** How many records stand above the header. */
  readonly above: number;
  readonly header: readonly string[];
  readonly startsWithText?: boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** The header is looked for in this many records at the top, within this many characters. */
const TOP = { records: 100, characters: 1 << 16 };
/** The empty cells that a row leaves out are filled in up to here, so that a short row costs little under a vast header. */
const MAX_FILLED = 1000;
/** A row may be an id with all its other cells empty and left out. */
const ROW_NUMBER = /^[\w.:-]+$/;

export function* readTable(text: string, columns: Columns): Generator<TableRow> {
  if (!/[^\s,;|"]/.test(text)) return;
  const layout = findLayout(text, columns);
  let line = 1;
  let lineEnd = text.indexOf(layout.newline);
  for (const record of recordsOf(text, layout, layout.bodyStart)) {
    for (; lineEnd >= 0 && lineEnd < record.start; line++) lineEnd = text.indexOf(layout.newline, lineEnd + 1);
    const row = rowOf(record, layout, line);
    if (row) yield row;
  }
}

function rowOf({ cells, places, strayQuote, start }: TableRecord, layout: Layout, line: number): TableRow | undefined {
  const { header, delimiter } = layout;
  const refuse = (message: string): TableRow => ({ line, error: new ShobdoError('malformed', message, { line }) });
  if (strayQuote && !layout.isUnquoted && (strayQuote === 'unclosed' || cells.length !== header.length)) {
    return refuse(
      'a quotation mark in this row is not closed, or not doubled inside a quoted cell. Put quotation marks around the cell, and double those inside it.',
    );
  }
  const width = cells.findLastIndex((cell) => cell.trim()) + 1;
  const repeatsHeader = header.length > 1 && header.every((name, i) => name === cells[i]?.trim());
  if (width === 0 || repeatsHeader) return undefined;
  if (width > header.length) {
    return refuse(
      `the row has ${width} cells and the header has ${header.length}. Put quotation marks around text that holds the separator.`,
    );
  }
  if (cells.length === 1 && !layout.startsWithText && !ROW_NUMBER.test(cells[0])) {
    return refuse('this line has no separator, so it is no row. Put quotation marks around text that has line breaks.');
  }
  // Some programs leave out the empty cells at the end of a row.
  const names = header.slice(0, Math.max(cells.length, MAX_FILLED));
  return {
    line,
    start,
    header,
    delimiter,
    cells,
    places,
    row: Object.fromEntries(names.map((name, i) => [name, cells[i] ?? ''])),
  };
}

/** The header is the record near the top that names the text column and the most of our other columns. */
function findLayout(text: string, columns: Columns): Layout {
  const top = text.slice(0, TOP.characters);
  const keys = FIELDS.map((field) => columnKey(columnName(field, columns)));
  const textKeys = columns.textColumn ? [columnKey(columns.textColumn)] : ['text', 'tokens'];
  const newline = /^[^\r\n]*\r+[^\r\n]/.test(top) ? '\r' : '\n';
  const layouts = DELIMITERS.flatMap((delimiter) => topLayouts(top, { delimiter, newline }));
  layouts.sort((a, b) => a.above - b.above);
  const count = ({ header }: Layout, wanted: string[]): number =>
    header.filter((name) => name.length < 200 && wanted.includes(columnKey(name))).length;
  const layout = layouts.filter((one) => count(one, textKeys) > 0).sort((a, b) => count(b, keys) - count(a, keys))[0];
  if (!layout) throw noHeader(layouts, columnName('text', columns));
  for (const field of FIELDS) {
    const name = columnName(field, columns);
    const found = count(layout, [columnKey(name)]);
    if (found > 1)
      throw new ShobdoError('malformed', `the header has ${found} columns called "${name}". Rename all but one.`);
    if (found === 0 && name !== field) {
      throw new ShobdoError(
        'missing-column',
        `no column is called "${name}". The header has: ${layout.header.join(', ')}.`,
        { field },
      );
    }
  }
  const width = layout.header.length;
  const startsWithText = textKeys.includes(columnKey(layout.header[0]));
  const dialect = { ...layout, width, startsWithText, delimiter: width > 1 ? layout.delimiter : NO_DELIMITER };
  // A program that quotes even the header quotes every text.
  return {
    ...dialect,
    isUnquoted: !top.slice(0, layout.bodyStart).trimEnd().endsWith('"') && isUnquoted(text, dialect),
  };
}

/** A layout for each record at the top, with that record as the header. */
function topLayouts(top: string, dialect: Dialect): Layout[] {
  const layouts: Layout[] = [];
  for (const { cells, end } of recordsOf(top, dialect)) {
    const header = cells.map((cell) => cell.trim());
    if (layouts.push({ ...dialect, above: layouts.length, bodyStart: end, header }) === TOP.records) break;
  }
  return layouts;
}

function noHeader(layouts: readonly Layout[], name: string): ShobdoError {
  const headers = layouts.map(({ header }) => header.filter(Boolean)).filter((names) => names.length > 0);
  const likeliest = headers.find((names) => names.length > 1) ?? headers[0] ?? [];
  const names = likeliest.slice(0, 20).map((cell) => cell.slice(0, 40));
  return new ShobdoError('missing-column', `no column is called "${name}". The first row has: ${names.join(', ')}.`, {
    field: 'text',
  });
}
