/** Looks at the top of each file of rows, so that an editor can ask which column is which. */
import { extname } from 'node:path';
import Papa from 'papaparse';
import { ROW_FILES, TABLES } from '../../core/row-files';
import { readBytes } from '../bytes';
import { exclusionTest, type Globs } from '../corpus/exclusions';
import { decodeText } from '../decode';
import { columnKey, parseRow } from '../rows';
import { batchesOf, filesOf, isFolder } from '../sources';

/** The names that need no question. */
const KNOWN_NAMES = { text: ['text', 'tokens'], label: ['label', 'labels'] };
const TOP_RECORDS = 20;
/** The tables of a folder mostly have the same columns, so a few stand for all. */
const MAX_TABLES = 5;

export type AskedField = keyof typeof KNOWN_NAMES;

export interface FoundColumns {
  readonly names: string[];
  /** The fields that no column is called after. */
  readonly missing: AskedField[];
  /** A folder may have other documents than its tables, and sub-folders for labels. */
  readonly isFolder: boolean;
}

export async function columnsOf(path: string, excluded?: Globs): Promise<FoundColumns> {
  const isExcluded = isFolder(path) ? exclusionTest(path, excluded) : undefined;
  const tables = [...filesOf([path], ROW_FILES, [])].filter((found) => !found.error && !isExcluded?.(found.path));
  // Reading the corpus says what is wrong with a file that cannot be read.
  const headers = await Promise.all(tables.slice(0, MAX_TABLES).map((table) => namesIn(table.path).catch(() => [])));
  const names = [...new Set(headers.flat())];
  const lacks = (field: AskedField): boolean =>
    names.length > 0 && !names.some((name) => KNOWN_NAMES[field].includes(columnKey(name)));
  return { names, missing: (['text', 'label'] as const).filter(lacks), isFolder: isFolder(path) };
}

/** A file that has no columns gives none. */
async function namesIn(path: string): Promise<string[]> {
  for await (const batch of batchesOf([path], {})) {
    for (const source of batch) {
      if (source.kind === 'row') return Object.keys(source.row);
      const line = source.kind === 'json' && decodeText(source.bytes, source.encoding).trim();
      if (line) return Object.keys(parseRow(line));
    }
  }
  if (!TABLES.includes(extname(path).toLowerCase())) return [];
  // Without a text column the reader finds no header, so it is taken to be the first record of several cells.
  const { data } = Papa.parse<string[]>(decodeText(await readBytes(path)), {
    preview: TOP_RECORDS,
    skipEmptyLines: 'greedy',
  });
  const records = data.map((cells) => cells.flatMap((cell) => cell.trim() || []));
  return records.find((cells) => cells.length > 1) ?? records[0] ?? [];
}
