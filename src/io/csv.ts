/** The one writer of CSV. */
import Papa from 'papaparse';

export type Cell = string | number | boolean | null;

/** Without this mark Excel reads UTF-8 in the system's code page, and Bangla comes out as Latin letters. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet takes for the start of a formula, with the full-width forms (OWASP, "CSV Injection"). */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A whole file. The first row is the header. */
export function csvFile(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + csvRows(rows);
}

/** Further rows of a file. Text that would be a formula gets an apostrophe in front. */
export function csvRows(rows: readonly (readonly Cell[])[]): string {
  // A spreadsheet that splits at semicolons would find the start of a cell in the middle of unquoted text.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return rows.length > 0 ? `${Papa.unparse([...rows], { escapeFormulae: FORMULA, quotes })}\r\n` : '';
}
