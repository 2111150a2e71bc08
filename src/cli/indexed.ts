/** For the commands that need a whole corpus at once. */
import { isInField, type Corpus, type CorpusDocument } from '../core/corpus/corpus';
import { fieldPath } from '../core/corpus/fields/tree';
import type { Engine } from '../core/engine';
import { ShobdoError } from '../core/errors';
import { isInside, uriKey, type FileRef } from '../host/uris';
import { baseOf, CorpusIndex } from '../io/corpus/corpus-index';
import { isFolder } from '../io/sources';
import { fileAt, files } from './files';
import { host } from './host';
import { INPUT_OPTIONS, REPORT_OPTIONS, type ReadOptions } from './options';
import { JOBS_OPTION } from './per-document';
import { clearProgress, showDocuments } from './progress';
import { Settings } from './settings';
import { reportFaults } from './terminal';

export interface IndexFlags extends ReadOptions {
  readonly jobs?: number;
}

export const INDEX_OPTIONS = [JOBS_OPTION, ...INPUT_OPTIONS];
export const INDEX_REPORT_OPTIONS = [JOBS_OPTION, ...REPORT_OPTIONS];

export class Indexer {
  /** The project of the corpus at `inputs` sets the rules for all that is read. */
  constructor(
    readonly engine: Engine,
    private readonly inputs: readonly FileRef[],
    private readonly flags: IndexFlags,
  ) {}

  async read(inputs = this.inputs): Promise<Corpus> {
    return (await this.index({ inputs })).corpus;
  }

  /** Reports what cannot be read, and goes on with the rest. */
  async index({ inputs = this.inputs, corrects = false } = {}): Promise<CorpusIndex> {
    const analysis = await new Settings(this.flags).in(await baseOf(files, this.inputs));
    const threads = this.flags.jobs ?? host.cores;
    const index = new CorpusIndex(this.engine, host, inputs, { input: this.flags, analysis, threads, corrects });
    await index.update({
      onProgress: showDocuments,
      onFaults: reportFaults,
    });
    clearProgress();
    if (index.corpus.documents.length > 0) return index;
    const areFolders = await Promise.all(inputs.map(({ uri }) => isFolder(files, uri)));
    const remark = areFolders.includes(true) ? ' Files in .gitignore are left out.' : '';
    throw new ShobdoError(
      'too-little-data',
      `no document could be read from ${inputs.map(({ path }) => path).join(', ')}.${remark}`,
    );
  }

  /** The documents at another path, numbered with the terms of a corpus. */
  async readBeside({ terms }: Corpus, path: string): Promise<readonly CorpusDocument[]> {
    const other = await this.read([fileAt(path)]);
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
    ({ uri }) => isInside(fileAt(name).uri, uri),
  ];
  return tests.map((test) => documents.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** The same for one document, by whatever path it was reached. */
export const placeOf = ({ uri, line }: CorpusDocument): string => `${uriKey(uri)}:${line}`;
