/** The classifiers that a document has: the bundled ones, and those that its project names. */
import { basename, dirname } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { pathFrom } from '../../io/paths';
import { nameClassifier } from '../../io/project-edit';
import { PROJECT_FILE } from '../../io/project-find';
import type { Labelling } from '../../protocol/classify';
import type { Answer } from '../../protocol/panel';
import type { AnalysedDocument } from '../analysed-document';
import type { Server } from '../context';
import { runJob } from '../workers/run';
import { snapshotOf } from '../workers/snapshot';

/** The bundled classifiers that judge a whole document. */
const OF_DOCUMENTS = ['news-desk', 'satire'] as const;

export async function classifiersOf(
  { projects }: Server,
  { source }: AnalysedDocument,
): Promise<Answer<'classifiers'>> {
  const { BUNDLED } = await import('../../core/classify/bundled');
  const own = await projects.classifiersOf(source.uri);
  return [
    ...Array.from(own, ([name, file]) => ({
      name,
      title: name,
      description: `Your own, from ${basename(file)}.`,
      isOnRequest: false,
    })),
    ...OF_DOCUMENTS.filter((name) => !own.has(name)).map((name) => {
      const { title, description } = BUNDLED[name];
      return { name, title, description, isOnRequest: name === 'satire' };
    }),
  ];
}

export async function labelling(
  { projects }: Server,
  document: AnalysedDocument,
  name: string,
  cancellation: CancellationToken,
): Promise<Labelling> {
  const snapshot = snapshotOf(document);
  const file = (await projects.classifiersOf(document.source.uri)).get(name);
  return runJob('labelling', { snapshot, params: { name, file } }, cancellation);
}

/** Names a classifier in its project after its file: desks.classifier.json is "desks". */
export async function adopt({ projects }: Server, uri: string): Promise<string> {
  const file = URI.parse(uri).fsPath;
  const way = pathFrom(dirname((await projects.pathFor(uri))!), file);
  const stem = basename(file).replace(/(?<=.)(?:\.classifier)?\.json$/i, '');
  const taken = (await projects.classifiersOf(uri)).get(stem);
  if (taken && taken !== file) throw new Error(`${PROJECT_FILE} has another classifier called "${stem}" already.`);
  await projects.edit(uri, (text) => nameClassifier(text, stem, way));
  return stem;
}
