/** What runs on a worker thread. A long job writes its share done into memory that the server's thread watches. */
import { statSync } from 'node:fs';
import type { Analysis } from '../../core/analysis';
import { bundledModel, worded, type BundledName } from '../../core/classify/bundled';
import { classify, describeVerdict } from '../../core/classify/classify';
import { toxicLines } from '../../core/classify/comments';
import { fingerprintOf } from '../../core/classify/examples';
import type { Model } from '../../core/classify/model';
import { formatModel } from '../../core/classify/model-file';
import { questionsOf, type Question } from '../../core/classify/questions';
import { authorJudge, describeComparison } from '../../core/classify/style/authors';
import { describeStyle, styleProfile } from '../../core/classify/style/profile';
import { describeTraining, train } from '../../core/classify/train';
import type { Engine } from '../../core/engine';
import { readAuthors, readLabelled } from '../../io/classify/labelled';
import { readModel } from '../../io/classify/model-file';
import type { Attribution, Labelling, TextParams, Training, TrainParams } from '../../protocol/classify';
import type { Answer } from '../../protocol/panel';
import { formatOf } from '../formats';
import { onSnapshot } from '../workers/snapshot';

export interface Watched {
  readonly done: Float64Array;
}

const reporter =
  ({ done }: Watched) =>
  (share: number): void =>
    void (done[0] = share);

const own = new Map<string, { changed: number | undefined; model: Model }>();

/** A user's model is read again when its file has changed. */
function modelIn(path: string): Model {
  const changed = statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  if (!own.has(path) || own.get(path)!.changed !== changed) own.set(path, { changed, model: readModel(path) });
  return own.get(path)!.model;
}

function labelling(analysis: Analysis, { name, file }: { name: string; file?: string }): Labelling {
  const verdict = classify(file ? modelIn(file) : bundledModel(analysis.engine, name as BundledName), analysis);
  const shown = {
    ...verdict,
    labels: verdict.labels.map((label) => worded(name, label)),
    probabilities: verdict.probabilities.map(({ label, probability }) => ({ label: worded(name, label), probability })),
  };
  return { ...shown, summary: describeVerdict(shown) };
}

function style(analysis: Analysis): Answer<'style'> {
  const profile = styleProfile(analysis);
  return {
    metrics: describeStyle(profile),
    functionWords: profile.functionWords,
    fingerprint: fingerprintOf(analysis),
  };
}

async function authors(analysis: Analysis, params: Watched & { folder: string }): Promise<Omit<Attribution, 'uri'>> {
  const comparison = authorJudge(await readAuthors(analysis.engine, params.folder, {}), reporter(params))(analysis);
  return { ...comparison, fingerprint: fingerprintOf(analysis), notes: describeComparison(comparison) };
}

async function questions(engine: Engine, params: Watched & TextParams): Promise<Question[]> {
  const readProse = await formatOf(params).load();
  return questionsOf(engine.analyse(readProse(params.text)), reporter(params));
}

/** It leaves the writing to the server, since a job may be ended at any moment. */
async function training(
  engine: Engine,
  params: Watched & TrainParams,
): Promise<Omit<Training, 'file'> & { model: string }> {
  const { examples, multiple, skipped } = await readLabelled(engine, [params.path], params.columns);
  const { model, report } = train(examples, { multiple, onProgress: reporter(params) });
  return { model: formatModel(model), report, notes: describeTraining(report, skipped) };
}

export const CLASSIFY_JOBS = {
  labelling: onSnapshot(labelling),
  style: onSnapshot(style),
  authors: onSnapshot(authors),
  toxicLines: (engine: Engine, params: Watched & TextParams) => toxicLines(engine, params.text, reporter(params)),
  questions,
  training,
};
