/** Reads CSV and TSV as spreadsheets save them. */
import Papa from 'papaparse';
import { InputError } from './input-error';
import { columnKey, columnName, FIELDS, type Columns, type Row } from './rows';

/** A row, or why it could not be read, with the line on which it starts. */
export type TableRow = { readonly line: number } & (Cells | { readonly error: InputError });

interface Cells extends Pick<Layout, 'header' | 'delimiter'> {
  readonly row: Row;
  /** Where the row starts in the text. */
  readonly start: number;
  readonly cells: readonly string[];
}

/** Any stretch between line ends outside quotation marks: a title, the header or a row. */
interface TableRecord {
  readonly cells: string[];
  readonly hasBadQuotes: boolean;
  readonly start: number;
  readonly end: number;
}

interface Layout {
  readonly delimiter: string;
  readonly newline: '\r' | '\n';
  /** How many records stand above the header. */
  readonly above: number;
  readonly header: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A table of one column has no delimiter, so a comma in it is text. This code point is no character. */
const NO_DELIMITER = '\uFFFF';
/** The header is looked for in this many records at the top, within this many characters. */
const TOP = { records: 100, characters: 1 << 16 };
/** A table is parsed this many characters at a time, so that its rows are never in memory all at once. */
const WINDOW = 1 << 16;
/** The empty cells that a row leaves out are filled in up to here, so that a short row costs little under a vast header. */
const MOST_FILLED = 1000;

export function* readTable(text: string, columns: Columns): Generator<TableRow> {
  if (!/[^\s,;|"]/.test(text)) return;
  const layout = findLayout(text, columns);
  let count = 0;
  let line = 1;
  for (const record of recordsOf(text, layout)) {
    const source = text.slice(record.start, record.end);
    // Lines are split at the line feed, so that a file may mix both kinds of line end.
    if (!/"\s*$/.test(source.slice(-4))) record.cells.push(record.cells.pop()!.replace(/\r$/, ''));
    const row = count++ > layout.above && rowOf(record, layout, line);
    if (row) yield row;
    for (let i = -1; (i = source.indexOf(layout.newline, i + 1)) >= 0;) line++;
  }
}

function* recordsOf(text: string, { delimiter, newline }: Layout): Generator<TableRecord> {
  for (let from = 0, size = WINDOW; ;) {
    const records: TableRecord[] = [];
    // Papa Parse drops one mark from the start without counting it, and the window may start with one of its own.
    Papa.parse<string[]>(`\uFEFF${text.slice(from, from + size)}`, {
      delimiter,
      newline,
      step({ data: cells, errors, meta }) {
        const start = records.at(-1)?.end ?? from;
        records.push({ cells, hasBadQuotes: errors.length > 0, start, end: from + meta.cursor });
      },
    });
    if (from + size >= text.length) return yield* records;
    // The window may have cut its last record short.
    from = records.pop()!.start;
    size = records.length > 0 ? WINDOW : 2 * size;
    yield* records;
  }
}

function rowOf(
  { cells, hasBadQuotes, start }: TableRecord,
  { header, delimiter }: Layout,
  line: number,
): TableRow | undefined {
  const refuse = (message: string): TableRow => ({ line, error: new InputError(message) });
  if (hasBadQuotes) {
    return refuse(
      'a quotation mark in this row is not closed, or not doubled inside a quoted cell. Later rows may have run into it.',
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
  // Some programs leave out the empty cells at the end of a row.
  const names = header.slice(0, Math.max(cells.length, MOST_FILLED));
  return {
    line,
    start,
    header,
    delimiter,
    cells,
    row: Object.fromEntries(names.map((name, i) => [name, cells[i] ?? ''])),
  };
}

/** The header is the record near the top that names the text column and the most of our other columns. */
function findLayout(text: string, columns: Columns): Layout {
  const top = text.slice(0, TOP.characters);
  const keys = FIELDS.map((field) => columnKey(columnName(field, columns)));
  const textKeys = columns.textColumn ? [columnKey(columns.textColumn)] : ['text', 'tokens'];
  // Papa Parse guesses by counting, which a line end that the top cuts in two can sway.
  const newline = /^[^\r\n]*\r+[^\r\n]/.test(top) ? '\r' : '\n';
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(top, { delimiter, newline, preview: TOP.records });
    return data.map((cells, above): Layout => ({
      delimiter,
      newline,
      above,
      header: cells.map((cell) => cell.trim()),
    }));
  }).sort((a, b) => a.above - b.above);
  const count = ({ header }: Layout, wanted: string[]): number =>
    header.filter((name) => name.length < 200 && wanted.includes(columnKey(name))).length;
  const layout = layouts.filter((one) => count(one, textKeys) > 0).sort((a, b) => count(b, keys) - count(a, keys))[0];
  if (!layout) throw noHeader(layouts, columnName('text', columns));
  for (const field of FIELDS) {
    const name = columnName(field, columns);
    const found = count(layout, [columnKey(name)]);
    if (found > 1) throw new InputError(`the header has ${found} columns called "${name}". Rename all but one.`);
    if (found === 0 && name !== field) {
      throw new InputError(`no column is called "${name}". The header has: ${layout.header.join(', ')}.`);
    }
  }
  return layout.header.length > 1 ? layout : { ...layout, delimiter: NO_DELIMITER };
}

function noHeader(layouts: readonly Layout[], name: string): InputError {
  const headers = layouts.map(({ header }) => header.filter(Boolean)).filter((names) => names.length > 0);
  const likeliest = headers.find((names) => names.length > 1) ?? headers[0] ?? [];
  const names = likeliest.slice(0, 20).map((cell) => cell.slice(0, 40));
  return new InputError(
    `no column is called "${name}". The first row has: ${names.join(', ')}. Name the column with --text-column.`,
  );
}
