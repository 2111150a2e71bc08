/** What the corpus's thread can do. Only that thread loads this, and it holds one index. */
import { isDeepStrictEqual } from 'node:util';
import type { Progress } from '../../core/progress';
import { CorpusIndex, type IndexListener, type IndexOptions } from '../../io/corpus/corpus-index';
import { dictionaryToRebuild } from '../../io/corpus/dictionary-file';
import { rebuild } from '../../io/corpus/rebuild';
import { createEngine } from '../../io/models';
import type { Indexed } from '../../protocol/corpus';
import type { IndexQueries } from '../../protocol/corpus-queries';
import { analyseSnapshot, type Snapshot } from '../workers/snapshot';
import { answersFor, type IndexAnswers } from './answers';

export interface Reading {
  readonly path: string;
  readonly options: IndexOptions;
}

export interface Question {
  readonly name: keyof IndexQueries;
  readonly params: object;
  readonly shown?: { readonly path: string; readonly snapshot: Snapshot };
}

/** The share of a build that goes into reading. */
const READING = 0.7;

const engine = createEngine();
let current: { index: CorpusIndex; answers: IndexAnswers };
let updates: Promise<unknown> = Promise.resolve();

function listener(report: Progress, scale = 1): IndexListener {
  return { onProgress: (_, share) => report(scale * share) };
}

async function read({ path, options }: Reading, report: Progress, scale?: number): Promise<CorpusIndex> {
  const index = new CorpusIndex(engine, [path], options);
  await index.update(listener(report, scale));
  if (index.corpus.documents.length > 0) return index;
  throw new Error(index.errors[0] ?? 'There is no document here. Files in .gitignore and files.exclude are left out.');
}

function keep(index: CorpusIndex): void {
  current = { index, answers: answersFor(engine, index) };
}

export const TASKS = {
  async index(reading: Reading, report: Progress): Promise<Indexed> {
    keep(await read(reading, report));
    return { documents: current.index.corpus.documents.length, problems: current.index.errors.length };
  },

  /** Updates take turns. Questions meanwhile get the answers of the corpus as it was. */
  update({ path, options }: Reading, report: Progress): Promise<boolean> {
    const update = updates.then(async () => {
      const isSame = isDeepStrictEqual(options, current.index.options);
      const index = isSame ? current.index : new CorpusIndex(engine, [path], options);
      const hasChanged = (await index.update(listener(report))) || !isSame;
      if (hasChanged) keep(index);
      return hasChanged;
    });
    updates = update.catch(() => undefined);
    return update;
  },

  async ask({ name, params, shown }: Question, report: Progress): Promise<unknown> {
    return current.answers[name](params as never, {
      shown: shown && { path: shown.path, analysis: await analyseSnapshot(engine, shown.snapshot) },
      progress: report,
    });
  },

  async buildFields({ path, options, out }: Reading & { out: string }, report: Progress): Promise<string> {
    dictionaryToRebuild(out);
    const index = await read({ path, options: { ...options, corrects: true } }, report, READING);
    return rebuild(out, index, {}, (share) => report(READING + (1 - READING) * share));
  },
};

export type TaskName = keyof typeof TASKS;
