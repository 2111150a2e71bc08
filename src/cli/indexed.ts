/** For the commands that need a whole corpus at once. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isInField, type Corpus, type CorpusDocument } from '../core/corpus/corpus';
import { fieldPath } from '../core/corpus/fields/tree';
import type { Engine } from '../core/engine';
import { baseOf, CorpusIndex } from '../io/corpus/corpus-index';
import { InputError } from '../io/input-error';
import { createEngine } from '../io/models';
import { isInside, pathKey } from '../io/paths';
import { isFolder } from '../io/sources';
import { INPUT_OPTIONS, REPORT_OPTIONS, type ReadOptions } from './options';
import { JOBS_OPTION } from './per-document';
import { Settings } from './settings';
import { clearProgress, reportError, showProgress } from './terminal';

export interface IndexFlags extends ReadOptions {
  readonly jobs?: number;
}

export const INDEX_OPTIONS = [JOBS_OPTION, ...INPUT_OPTIONS];
export const INDEX_REPORT_OPTIONS = [JOBS_OPTION, ...REPORT_OPTIONS];

export class Indexer {
  readonly engine: Engine = createEngine();

  /** The project of the corpus at `paths` sets the rules for all that is read. */
  constructor(
    private readonly paths: readonly string[],
    private readonly flags: IndexFlags,
  ) {}

  async read(paths = this.paths): Promise<Corpus> {
    return (await this.index({ paths })).corpus;
  }

  /** Reports what cannot be read, and goes on with the rest. */
  async index({ paths = this.paths, corrects = false } = {}): Promise<CorpusIndex> {
    const analysis = await new Settings(this.flags).of(join(baseOf(this.paths), '*'));
    const threads = this.flags.jobs ?? availableParallelism();
    const index = new CorpusIndex(this.engine, paths, { input: this.flags, analysis, threads, corrects });
    await index.update({
      onProgress: showProgress,
      onError: reportError,
    });
    clearProgress();
    if (index.corpus.documents.length > 0) return index;
    const remark = paths.some(isFolder) ? ' Files in .gitignore are left out.' : '';
    throw new InputError(`no document could be read from ${paths.join(', ')}.${remark}`);
  }

  /** The documents at other paths, numbered with the terms of a corpus. */
  async readBeside({ terms }: Corpus, paths: readonly string[]): Promise<readonly CorpusDocument[]> {
    const other = await this.read(paths);
    terms.adopt(other.terms.entries, other.documents);
    return other.documents;
  }
}

/** The documents that a name picks out: one by its id, or else those of a field, or else those of a file or folder. */
export function documentsCalled({ documents }: Corpus, name: string): CorpusDocument[] {
  const field = fieldPath(name);
  const tests: ((member: CorpusDocument) => boolean)[] = [
    ({ id }) => String(id) === name,
    (member) => field !== '' && isInField(member, field),
    ({ path }) => isInside(name, path),
  ];
  return tests.map((test) => documents.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** The same for one document, by whatever path it was reached. */
export const placeOf = ({ path, line }: CorpusDocument): string => `${pathKey(path)}:${line}`;
