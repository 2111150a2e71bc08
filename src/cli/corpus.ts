/** Hands a command its documents, each with the settings of its project. */
import type { Analysis } from '../core/analysis';
import { visitDocuments } from '../io/documents';
import { createEngine } from '../io/models';
import type { Document } from '../io/rows';
import { batchesOf, type Source } from '../io/sources';
import type { ReadOptions } from './options';
import { Settings } from './settings';
import { clearProgress, reportError, showProgress } from './terminal';

export type Visitor = (analysis: Analysis, document: Document) => unknown;

export class Corpus {
  readonly engine = createEngine();
  readonly settings: Settings;

  constructor(private readonly options: ReadOptions) {
    this.settings = new Settings(options);
  }

  /** Visits every document in input order, and reports those that cannot be read. */
  async forEach(paths: readonly string[], visit: Visitor): Promise<void> {
    let count = 0;
    for await (const batch of batchesOf(paths, this.options)) {
      (await this.visitBatch(batch, visit)).forEach(reportError);
      showProgress((count += batch.length));
    }
    clearProgress();
  }

  /** Gives a message for each document that failed. */
  visitBatch(batch: readonly Source[], visit: Visitor): Promise<string[]> {
    const scan = async ({ prose, path }: Document): Promise<Analysis> =>
      this.engine.analyse(prose, await this.settings.of(path));
    return visitDocuments(batch, this.options, scan, visit);
  }
}
