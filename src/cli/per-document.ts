/** The commands that give one result for each document. */
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Option } from 'commander';
import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import type { Document } from '../io/rows';
import { batchesOf, type Source } from '../io/sources';
import { Threads } from '../io/threads';
import type { Command } from './command';
import { Corpus } from './corpus';
import { documentPrinter, type Frame, type Layout } from './formats';
import { REPORT_OPTIONS, wholeNumber, type ReportOptions } from './options';
import { clearProgress, PROBLEMS_FOUND, reportError, showProgress, write, writeAll } from './terminal';

export interface DocumentOptions extends ReportOptions {
  readonly jobs?: number;
}

interface Definition<Options, Result> extends Pick<Command, 'description'> {
  readonly options: readonly Option[];
  readonly readsBijoy?: boolean;
  /** The fields of the document's line of JSON, after its `id`. */
  result(analysis: Analysis, options: Options, document: Document, engine: Engine): Result | Promise<Result>;
  /** Whether a result makes the run end with exit code 1. */
  fails?(result: Result): boolean;
  layout(options: Options & DocumentOptions): Layout<Result>;
}

/** What a batch of documents prints. */
export interface Printed {
  /** Each entry has the separator as its first piece. */
  readonly pieces: readonly string[];
  readonly errors: readonly string[];
  readonly hasFailed: boolean;
}

export interface Job extends Frame {
  readonly print: (batch: readonly Source[]) => Promise<Printed>;
}

/** What a worker needs to prepare the same job as the main thread. */
export interface JobRequest {
  readonly name: string;
  readonly options: DocumentOptions;
}

export interface DocumentCommand extends Command<DocumentOptions> {
  /** Each thread prepares the same job from the same options. */
  prepare(options: DocumentOptions): Promise<Job>;
}

export const JOBS_OPTION = wholeNumber(
  '-j, --jobs <count>',
  'the most threads to use on a large input (default: all cores)',
);

export function perDocument<Options, Result extends object>(definition: Definition<Options, Result>): DocumentCommand {
  const prepare = (options: DocumentOptions): Promise<Job> => jobOf(definition, options as Options & DocumentOptions);
  return {
    description: definition.description,
    options: [...definition.options, JOBS_OPTION, ...REPORT_OPTIONS],
    prepare,
    async run(paths, options, name) {
      const job = await prepare(options);
      const workerData: JobRequest = { name, options };
      const startWorker = (): Worker => new Worker(new URL('documents.worker.js', import.meta.url), { workerData });
      const threads = new Threads({ run: job.print, startWorker }, options.jobs ?? availableParallelism());
      await printInOrder(job, batchesOf(paths, options), threads);
    },
  };
}

async function jobOf<Options, Result>(
  definition: Definition<Options, Result>,
  options: Options & DocumentOptions,
): Promise<Job> {
  const corpus = new Corpus({ ...options, readsBijoy: definition.readsBijoy });
  const printer = await documentPrinter(options.format, definition.layout(options));
  return {
    ...printer,
    async print(batch) {
      const pieces: string[] = [];
      let hasFailed = false;
      const errors = await corpus.visitBatch(batch, async (analysis, document) => {
        const result = await definition.result(analysis, options, document, corpus.engine);
        hasFailed ||= definition.fails?.(result) ?? false;
        pieces.push(printer.separator, ...printer.entry({ id: document.id, ...result }));
      });
      return { pieces, errors, hasFailed };
    },
  };
}

async function printInOrder(frame: Frame, batches: AsyncIterable<Source[]>, threads: Threads<Printed>): Promise<void> {
  let isFirst = true;
  let count = 0;
  await write(frame.opening);
  await threads.forEach(batches, async ({ pieces, errors, hasFailed }, { length }) => {
    if (hasFailed) process.exitCode ||= PROBLEMS_FOUND;
    await writeAll(isFirst ? pieces.slice(1) : pieces);
    isFirst &&= pieces.length === 0;
    errors.forEach(reportError);
    showProgress((count += length));
  });
  clearProgress();
  await write(frame.closing);
}
