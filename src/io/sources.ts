/** Turns the paths that a user gives into batches of unread documents, which any thread can then read. */
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { JSON_LINES, ROW_FILES, TABLES } from '../core/row-files';
import { PROSE_FORMATS } from '../core/text/prose/formats';
import { CHUNK_BYTES, chunksOf, linesOf, peek, readBytes, STANDARD_INPUT, type Chunks } from './bytes';
import { decodeText, encodingOf } from './decode';
import { describeError, InputError } from './input-error';
import { listInput } from './own-output';
import type { Columns, Row } from './rows';
import { walk, type Found } from './walk';

export interface InputOptions extends Columns {
  readonly encoding?: string;
  /** An extension, without its dot, that stands in for each file's own. */
  readonly inputFormat?: string;
  /** Lets a Bijoy document through, where it would be refused. */
  readonly readsBijoy?: boolean;
}

/** One document as plain data, or the message that stands in its place. */
export type Source = { readonly path: string; readonly line?: number } & (
  | { readonly kind: 'file'; readonly extension: string; readonly bytes: Uint8Array }
  | { readonly kind: 'json'; readonly line: number; readonly bytes: Uint8Array; readonly encoding: string }
  | { readonly kind: 'row'; readonly line: number; readonly row: Row }
  | { readonly kind: 'error'; readonly message: string }
);

const JSON_LINES_START = /^\s*\{\s*"/;
/** An array of objects, or an object that is spread over several lines. */
const JSON_START = /^\s*(?:\[\s*\{\s*|\{[\r\n]\s*)"/;
export const EXTENSIONS = [...PROSE_FORMATS.flatMap(({ extensions }) => extensions), '.docx', ...ROW_FILES];
/** These are documents too, so a folder that has them must say that they were not read. */
const UNREADABLE = ['.pdf', '.doc', '.rtf', '.odt'];
const ROWS_IN_BATCH = 64;

/** The documents in input order. Small files share a batch, and a long table is spread over many. */
export function batchesOf(paths: readonly string[], options: InputOptions): AsyncGenerator<Source[]> {
  // All are listed at once, before any output can reach them.
  return batchesOfFiles([...filesOf(paths)], options);
}

async function* batchesOfFiles(found: readonly Found[], options: InputOptions): AsyncGenerator<Source[]> {
  let files: Source[] = [];
  let size = 0;
  for (const { path, error } of found) {
    for await (const batch of error ? [[failure(error, path)]] : batchesOfFile(path, options)) {
      const [first] = batch;
      if (first?.kind === 'file' && (size += first.bytes.length + 1000) < CHUNK_BYTES) {
        files.push(first);
      } else {
        yield files.concat(batch);
        files = [];
        size = 0;
      }
    }
  }
  if (files.length > 0) yield files;
}

/** The files that were named, and those with the wanted extensions in the folders that were, but for the run's output. */
export function* filesOf(paths: readonly string[], wanted = EXTENSIONS, unreadable = UNREADABLE): Generator<Found> {
  for (const path of paths) {
    if (!isFolder(path)) {
      yield { path };
      continue;
    }
    let isEmpty = true;
    for (const found of walk(path, new Set([...wanted, ...unreadable]))) {
      if (!listInput(found.path)) continue;
      isEmpty = false;
      yield found;
    }
    if (isEmpty) yield { path, error: new InputError(`the folder has no file that ends in ${wanted.join(', ')}.`) };
  }
}

export function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(path).isDirectory();
  } catch {
    // Reading it as a file will report the cause.
    return false;
  }
}

export interface OpenFile {
  /** The extension that says how to read it. */
  readonly extension: string;
  readonly encoding?: string;
  /** Its bytes, if reading them has begun. */
  readonly chunks?: Chunks;
}

export async function openFile(path: string, { inputFormat, encoding }: InputOptions): Promise<OpenFile> {
  const extension = inputFormat ? `.${inputFormat}` : extname(path).toLowerCase();
  const isLines = JSON_LINES.includes(extension);
  if (EXTENSIONS.includes(extension) && !isLines) return { extension, encoding };
  const [start, chunks] = await peek(chunksOf(path), 12);
  encoding = encodingOf(start, encoding);
  // A pipe has no extension to go by, and no prose starts with a brace and a quotation mark.
  const opening = legacyHookDecode(start.subarray(0, 100), encoding);
  if (JSON_START.test(opening)) return { extension: '.json', encoding, chunks };
  return { extension: isLines || JSON_LINES_START.test(opening) ? '.jsonl' : extension, encoding, chunks };
}

async function* batchesOfFile(path: string, options: InputOptions): AsyncGenerator<Source[]> {
  try {
    const { extension, encoding = 'utf-8', chunks } = await openFile(path, options);
    if (extension === '.jsonl') {
      for await (const lines of linesOf(chunks!, encoding)) {
        yield lines.map(({ line, bytes }) => ({ kind: 'json', path, line, bytes, encoding }));
      }
      return;
    }
    const bytes = await readBytes(path, chunks);
    if (TABLES.includes(extension)) yield* tableBatches(path, decodeText(bytes, encoding), options);
    else if (extension === '.json') yield* objectBatches(path, decodeText(bytes, encoding));
    else yield [{ kind: 'file', path, extension, bytes }];
  } catch (error) {
    yield [failure(error, path)];
  }
}

async function* tableBatches(path: string, text: string, columns: Columns): AsyncGenerator<Source[]> {
  let batch: Source[] = [];
  for (const one of (await import('./table')).readTable(text, columns)) {
    const { line } = one;
    batch.push('row' in one ? { kind: 'row', path, line, row: one.row } : failure(one.error, path, line));
    if (batch.length < ROWS_IN_BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

async function* objectBatches(path: string, text: string): AsyncGenerator<Source[]> {
  for (const { start, end, line } of (await import('./json-objects')).jsonObjects(text)) {
    yield [{ kind: 'json', path, line, bytes: Buffer.from(text.slice(start, end)), encoding: 'utf-8' }];
  }
}

function failure(error: unknown, path: string, line?: number): Source {
  return { kind: 'error', path, message: describeError(error, path, line) };
}
