/** Serves the corpus and its field terms. Nothing more is loaded until one of them is asked for. */
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { URI, Utils } from 'vscode-uri';
import { DEFAULT_OPTIONS } from '../../core/options';
import { nameDictionary } from '../../io/project-edit';
import {
  BuildFieldsRequest,
  CloseRequest,
  CorpusQueryRequest,
  DictionaryRequest,
  IndexRequest,
  UpdateRequest,
  type CorpusParams,
  type TaskParams,
} from '../../protocol/corpus';
import { ShareDone } from '../../protocol/progress';
import type { Feature } from '../context';
import { snapshotOf } from '../workers/snapshot';
import type { FieldAnswers } from './fields';
import type { Question, Reading } from './tasks';
import { CorpusThread } from './thread';

/** The name of the dictionary of a project that names none. */
const NEW_DICTIONARY = 'shobdo.fields.json';
/** The outline lets the highlights go first, and a further keystroke cancels it. */
const OUTLINE_PAUSE = 150;

/** A URI that has the same project as the documents of a corpus. */
const within = (uri: string): string => Utils.joinPath(URI.parse(uri), '*').toString();

export const corpus: Feature = (server) => {
  const { connection, documents, projects } = server;
  let current: { uri: string; thread: CorpusThread } | undefined;

  const readingOf = async ({ uri, excluded, columns = {} }: CorpusParams): Promise<Reading> => ({
    path: URI.parse(uri).fsPath,
    options: {
      input: columns,
      analysis: { ...DEFAULT_OPTIONS, ...(await projects.rulesOf(within(uri))) },
      // One core is left for typing.
      threads: Math.max(1, availableParallelism() - 1),
      excluded: { base: URI.parse(excluded.base).fsPath, patterns: excluded.patterns },
    },
  });
  const reporter =
    ({ progress }: TaskParams) =>
    (share: number) =>
      void connection.sendProgress(ShareDone, progress, share);
  const homeOf = (uri: string): Promise<string> => projects.homeOf(within(uri));
  const dictionaryOf = async ({ uri }: CorpusParams): Promise<string> => {
    const home = await homeOf(uri);
    const projectFile = await projects.pathFor(home);
    if (!projectFile) throw new Error('Open a folder first: the dictionary is kept in it.');
    const path = (await projects.projectOf(home))?.fields ?? join(dirname(projectFile), NEW_DICTIONARY);
    await projects.checkWritable(path);
    return path;
  };

  connection.onRequest(IndexRequest, async (params, cancellation) => {
    const thread = new CorpusThread();
    try {
      const indexed = await thread.run('index', await readingOf(params), cancellation, reporter(params));
      current?.thread.close();
      current = { uri: params.uri, thread };
      return indexed;
    } catch (error) {
      thread.close();
      throw error;
    }
  });

  connection.onRequest(UpdateRequest, async (params, cancellation) => {
    const reading = await readingOf(params);
    return current?.uri === params.uri && current.thread.run('update', reading, cancellation);
  });

  connection.onRequest(CloseRequest, () => {
    current?.thread.close();
    current = undefined;
  });

  connection.onRequest(DictionaryRequest, async (params) => {
    const path = await dictionaryOf(params);
    const { otherCorpusOf } = await import('../../io/corpus/rebuild');
    return { uri: URI.file(path).toString(), otherCorpus: otherCorpusOf(path, [URI.parse(params.uri).fsPath]) };
  });

  connection.onRequest(BuildFieldsRequest, async (params, cancellation) => {
    const input = { ...(await readingOf(params)), out: await dictionaryOf(params) };
    const thread = new CorpusThread();
    const summary = await thread
      .run('buildFields', input, cancellation, reporter(params))
      .finally(() => thread.close());
    const home = await homeOf(params.uri);
    const fields = (await projects.projectOf(home))?.fields;
    if (fields) (await import('./fields')).dictionariesOf(server).forget(fields);
    else await projects.edit(home, (text) => nameDictionary(text, NEW_DICTIONARY));
    return { uri: URI.file(input.out).toString(), summary };
  });

  connection.onRequest(CorpusQueryRequest, async ({ uri, name, params }, cancellation) => {
    const fields = (await import('./fields')).fieldAnswers(server);
    if (name in fields) {
      const about = uri ?? (current ? await homeOf(current.uri) : 'untitled:');
      return { answer: await fields[name as keyof FieldAnswers](params as never, about) };
    }
    const document = uri ? await documents.reported(uri) : undefined;
    const shown = document && { path: URI.parse(uri!).fsPath, snapshot: snapshotOf(document) };
    return { answer: (await current?.thread.run('ask', { name, params, shown } as Question, cancellation)) ?? null };
  });

  connection.onDocumentSymbol(async ({ textDocument: { uri } }, cancellation) => {
    await setTimeout(OUTLINE_PAUSE);
    return cancellation.isCancellationRequested ? null : (await import('./fields')).outline(server, uri);
  });

  return { documentSymbolProvider: { label: 'Passages' } };
};
