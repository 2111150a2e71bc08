import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Option } from 'commander';
import { BUNDLED_NAMES, bundledModel, isBundled, worded } from '../../core/classify/bundled';
import { classify, EVIDENCE_WORDS } from '../../core/classify/classify';
import type { Model } from '../../core/classify/model';
import { readModel } from '../../io/classify/model-file';
import { isFolder } from '../../io/sources';
import { wholeNumber } from '../options';
import { perDocument, type DocumentCommand, type DocumentOptions } from '../per-document';
import { projectIn } from '../projects';

interface Options {
  /** The name of a bundled classifier, or by the time that documents are read, the absolute path of a file. */
  readonly model: string;
  readonly evidence: number;
}

const files = new Map<string, Model>();

function modelIn(path: string): Model {
  if (!files.has(path)) files.set(path, readModel(path));
  return files.get(path)!;
}

const onDocuments = perDocument({
  description: 'Label each document with a bundled classifier or with your own',
  options: [
    new Option(
      '-m, --model <name-or-file>',
      `${BUNDLED_NAMES.join(', ')}, a name in shobdo.json, or a file`,
    ).makeOptionMandatory(),
    wholeNumber('--evidence <count>', 'how many of the words behind the answer to give', 0).default(EVIDENCE_WORDS),
  ],
  result(analysis, { model: name, evidence: count }: Options) {
    const model = isBundled(name) ? bundledModel(analysis.engine, name) : modelIn(name);
    const { labels, probabilities, ...rest } = classify(model, analysis, count);
    return {
      label: model.multiple ? undefined : (labels[0] ?? null),
      labels: model.multiple ? labels : undefined,
      ...rest,
      probabilities: Object.fromEntries(probabilities.map(({ label, probability }) => [label, probability])),
    };
  },
  layout: ({ model, format }) => ({
    columns: ['confidence', 'certainty', 'label', 'evidence'],
    rows: ({ label, labels, confidence, certainty, evidence }) => [
      {
        confidence,
        certainty,
        label: labels?.join(', ') ?? (label && format === 'table' ? worded(model, label) : label),
        evidence: evidence.map(({ text }) => text).join(', '),
      },
    ],
  }),
});

export const command: DocumentCommand = {
  ...onDocuments,
  async run(paths, options: DocumentOptions & Partial<Options>, name) {
    const chosen = { ...options, model: await locate(options.model!, paths[0], options) };
    // A damaged model is reported once, before anything is printed.
    if (!isBundled(chosen.model)) modelIn(chosen.model);
    await onDocuments.run(paths, chosen, name);
  },
};

/** A name in the project comes first, so a project may put its own classifier in the place of a bundled one. */
async function locate(model: string, input: string, options: DocumentOptions): Promise<string> {
  const project = await projectIn(isFolder(input) ? input : dirname(input), options);
  const own = project?.classifiers ?? new Map<string, string>();
  if (own.has(model) || isBundled(model)) return own.get(model) ?? model;
  if (existsSync(model)) return resolve(model);
  const names = [...BUNDLED_NAMES, ...own.keys()];
  throw new Error(`there is no classifier and no file called "${model}". The classifiers are: ${names.join(', ')}.`);
}
