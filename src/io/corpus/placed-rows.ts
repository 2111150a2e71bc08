/** The rows of a text, each with the way from its cells back to the text. */
import { TABLES } from '../../core/row-files';
import type { Range } from '../../core/text/range';
import { extensionOf, type FileRef } from '../../host/uris';
import { jsonObjects, jsonStrings } from '../json-objects';
import { rangeInFile } from '../records';
import { columnKey, type Columns } from '../rows';
import type { Source } from '../sources';
import { readTable } from '../table';

export interface PlacedRow {
  readonly source: Source;
  readonly range: Range;
  /** Where a range of a cell stands among the quotation marks and escapes of the text, if the row has such a cell. */
  rangeInCell(column: string, range: Range): Range | undefined;
}

const FIRST_LINE_IS_OBJECT = /^\s*\{.*\}[ \t]*(?:[\r\n]|$)/;
/** Each of these is one UTF-16 code unit of a JSON string. */
const JSON_UNIT = /\\u....|\\.|[^]/g;

export function placedRows(file: FileRef, text: string, columns: Columns): Iterable<PlacedRow> {
  return TABLES.includes(extensionOf(file.uri)) ? tableRows(file, text, columns) : jsonRows(file, text);
}

function* tableRows(file: FileRef, text: string, columns: Columns): Generator<PlacedRow> {
  for (const one of readTable(text, columns)) {
    if ('error' in one) continue;
    const { line, row, header, cells, places } = one;
    yield {
      source: { kind: 'row', ...file, line, row },
      range: [places[0].range[0], places.at(-1)!.range[1]],
      rangeInCell(column, range) {
        const i = header.findIndex((name) => columnKey(name) === columnKey(column));
        return places[i] && rangeInFile(cells[i], places[i], range);
      },
    };
  }
}

function* jsonRows(file: FileRef, text: string): Generator<PlacedRow> {
  // Lines are taken one by one, so that a broken one does not hide those after it.
  for (const { start, end, line } of FIRST_LINE_IS_OBJECT.test(text) ? linesIn(text) : jsonObjects(text)) {
    const json = text.slice(start, end);
    yield {
      source: { kind: 'json', ...file, line, bytes: new TextEncoder().encode(json), encoding: 'utf-8' },
      range: [start, end],
      rangeInCell(column, [from, to]) {
        const cell = [...jsonStrings(json)].findLast(({ field }) => columnKey(field) === columnKey(column));
        if (!cell) return undefined;
        const units = [...json.slice(cell.start + 1, cell.end).matchAll(JSON_UNIT)];
        return [start + cell.start + 1 + units[from].index, start + cell.start + 1 + units[to].index];
      },
    };
  }
}

function* linesIn(text: string): Generator<{ start: number; end: number; line: number }> {
  let line = 1;
  for (const { 1: json, index: start } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    yield { start, end: start + json.length, line: line++ };
  }
}
