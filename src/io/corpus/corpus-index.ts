/** Reads a corpus on several threads, and keeps up with its files. */
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Corpus, CorpusDocument } from '../../core/corpus/corpus';
import { TermTable } from '../../core/corpus/digest';
import type { Engine } from '../../core/engine';
import { STANDARD_INPUT } from '../bytes';
import { describeError } from '../input-error';
import { isInside } from '../paths';
import { batchesOf, filesOf, isFolder, type Source } from '../sources';
import { Threads } from '../threads';
import type { Found } from '../walk';
import { digestBatch, type DigestOptions } from './digests';
import { exclusionTest, type Globs } from './exclusions';

export interface IndexOptions extends Omit<DigestOptions, 'base'> {
  readonly threads: number;
  readonly excluded?: Globs;
}

export interface IndexListener {
  /** It is told before each batch how many documents are read, and what share of the bytes. It may throw to cancel. */
  readonly onProgress?: (documents: number, share: number) => void;
  readonly onError?: (message: string) => void;
}

interface IndexedFile {
  /** It changes when the file does. */
  readonly stamp: string;
  readonly size: number;
  readonly documents: CorpusDocument[];
  readonly errors: string[];
}

export class CorpusIndex {
  /** A new object after each change. */
  corpus: Corpus = { terms: new TermTable(), documents: [] };
  private files = new Map<string, IndexedFile>();

  constructor(
    private readonly engine: Engine,
    readonly paths: readonly string[],
    readonly options: IndexOptions,
  ) {}

  /** A message for each file or row that could not be read. */
  get errors(): string[] {
    return [...this.files.values()].flatMap(({ errors }) => errors);
  }

  /** Reads the files that are new or changed, and tells whether anything was. A cancelled update changes nothing. */
  async update({ onProgress, onError }: IndexListener = {}): Promise<boolean> {
    const files = new Map<string, IndexedFile>();
    const unread: string[] = [];
    for (const { path, error } of this.list()) {
      if (files.has(path)) continue;
      const file = unreadFile(path, error);
      const known = this.files.get(path);
      files.set(path, known?.stamp === file.stamp ? known : file);
      file.errors.forEach((message) => onError?.(message));
      if (files.get(path) === file && !error) unread.push(path);
    }
    if (files.size === this.files.size && [...files].every(([path, file]) => this.files.get(path) === file)) {
      return false;
    }

    const { terms } = this.corpus;
    const workerData: DigestOptions = { ...this.options, base: baseOf(this.paths) };
    const work = {
      run: (batch: readonly Source[]) => digestBatch(this.engine, batch, workerData),
      startWorker: () => new Worker(new URL('digest.worker.js', import.meta.url), { workerData }),
    };
    const size = unread.reduce((sum, path) => sum + files.get(path)!.size, 0);
    const batches = reporting(batchesOf(unread, this.options.input), size, onProgress);
    await new Threads(work, this.options.threads).forEach(batches, (digested) => {
      terms.adopt(digested.terms, digested.documents);
      for (const member of digested.documents) files.get(member.path)!.documents.push(member);
      for (const { path, message } of digested.errors) {
        files.get(path)!.errors.push(message);
        onError?.(message);
      }
    });
    this.files = files;
    this.corpus = { terms, documents: [...files.values()].flatMap(({ documents }) => documents) };
    return true;
  }

  private *list(): Generator<Found> {
    for (const path of this.paths) {
      const isExcluded = isFolder(path) ? exclusionTest(path, this.options.excluded) : undefined;
      for (const found of filesOf([path])) if (!isExcluded?.(found.path)) yield found;
    }
  }
}

function unreadFile(path: string, error: unknown): IndexedFile {
  const errors = error ? [describeError(error, path)] : [];
  try {
    const { size, ctimeMs, mtimeMs } = statSync(path);
    return { stamp: `${size} ${ctimeMs} ${mtimeMs}`, size, documents: [], errors };
  } catch {
    // Reading it will report the cause.
    return { stamp: '', size: 0, documents: [], errors };
  }
}

async function* reporting(
  batches: AsyncIterable<Source[]>,
  size: number,
  onProgress: IndexListener['onProgress'],
): AsyncGenerator<Source[]> {
  let [documents, bytes] = [0, 0];
  for await (const batch of batches) {
    onProgress?.(documents, Math.min(1, bytes / size || 0));
    yield batch;
    documents += batch.length;
    for (const source of batch) {
      if ('bytes' in source) bytes += source.bytes.length;
      else if ('row' in source) bytes += Buffer.byteLength(Object.values(source.row).join());
    }
  }
}

/** The deepest folder that holds all the paths. Its sub-folders are the fields. */
export function baseOf(paths: readonly string[]): string {
  const named = paths.filter((path) => path !== STANDARD_INPUT);
  const [first = resolve(), ...others] = named.map((path) => resolve(isFolder(path) ? path : dirname(path)));
  let base = first;
  for (const folder of others) {
    while (!isInside(base, folder) && dirname(base) !== base) base = dirname(base);
  }
  return base;
}
