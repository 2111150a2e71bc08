/** Looks at the top of each file of rows, so that an editor can ask which column is which. */
import Papa from 'papaparse';
import { ROW_FILES, TABLES } from '../../core/row-files';
import type { FileSystem } from '../../host/host';
import { extensionOf, type FileRef } from '../../host/uris';
import { readBytes } from '../bytes';
import { corpusFiles, type Globs } from '../corpus/exclusions';
import { decodeText } from '../decode';
import { columnKey, parseRow } from '../rows';
import { batchesOf, isFolder } from '../sources';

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

export async function columnsOf(files: FileSystem, input: FileRef, excluded?: Globs): Promise<FoundColumns> {
  const tables = (await corpusFiles(files, input, excluded, ROW_FILES, [])).filter(({ failure }) => !failure);
  // Reading the corpus says what is wrong with a file that cannot be read.
  const headers = await Promise.all(tables.slice(0, MAX_TABLES).map((table) => namesIn(files, table).catch(() => [])));
  const names = [...new Set(headers.flat())];
  const lacks = (field: AskedField): boolean =>
    names.length > 0 && !names.some((name) => KNOWN_NAMES[field].includes(columnKey(name)));
  return { names, missing: (['text', 'label'] as const).filter(lacks), isFolder: await isFolder(files, input.uri) };
}

/** A file that has no columns gives none. */
async function namesIn(files: FileSystem, table: FileRef): Promise<string[]> {
  for await (const batch of batchesOf(files, [table], {})) {
    for (const source of batch) {
      if (source.kind === 'row') return Object.keys(source.row);
      const line = source.kind === 'json' && decodeText(source.bytes, source.encoding).trim();
      if (line) return Object.keys(parseRow(line));
    }
  }
  if (!TABLES.includes(extensionOf(table.uri))) return [];
  // Without a text column the reader finds no header, so it is taken to be the first record of several cells.
  const { data } = Papa.parse<string[]>(decodeText(await readBytes(files, table.uri)), {
    preview: TOP_RECORDS,
    skipEmptyLines: 'greedy',
  });
  const records = data.map((cells) => cells.flatMap((cell) => cell.trim() || []));
  return records.find((cells) => cells.length > 1) ?? records[0] ?? [];
}
