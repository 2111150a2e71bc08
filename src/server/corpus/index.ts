/** Serves the corpus and its field terms. Nothing more is loaded until one of them is asked for. */
import { ShobdoError } from '../../core/errors';
import { DEFAULT_OPTIONS } from '../../core/options';
import { Thread } from '../../host/threads';
import { canonical, childOf, nameOf, parentOf, type FileRef } from '../../host/uris';
import { writeFileAtomic } from '../../io/kept-file';
import { nameDictionary } from '../../io/project-edit';
import {
  BuildFieldsRequest,
  CloseRequest,
  CorpusQueryRequest,
  DictionaryRequest,
  IndexRequest,
  UpdateRequest,
  type CorpusParams,
} from '../../protocol/corpus';
import type { Feature } from '../context';
import { following, inputAt } from '../long-request';
import { snapshotOf } from '../snapshot';
import type { TASKS } from '../tasks';
import type { FieldAnswers } from './fields';
import type { Question, Reading } from './tasks';

/** The name of the dictionary of a project that names none. */
const NEW_DICTIONARY = 'shobdo.fields.json';
/** The outline lets the highlights go first, and a further keystroke cancels it. */
const OUTLINE_PAUSE = 150;

/** A URI that has the same project as the documents of a corpus. */
const within = (uri: string): string => childOf(uri, '*');

export const corpus: Feature = (server) => {
  const { connection, documents, projects, host } = server;
  let current: { uri: string; thread: Thread<typeof TASKS> } | undefined;

  const readingOf = async ({ uri, excluded, columns = {} }: CorpusParams): Promise<Reading> => ({
    input: await inputAt(server, uri),
    options: {
      input: columns,
      analysis: { ...DEFAULT_OPTIONS, ...(await projects.rulesOf(within(uri))) },
      // One core is left for typing.
      threads: Math.max(1, host.cores - 1),
      excluded,
    },
  });
  const homeOf = (uri: string): Promise<string> => projects.homeOf(within(uri));
  const dictionaryOf = async ({ uri }: CorpusParams): Promise<FileRef> => {
    const home = await homeOf(uri);
    const projectFile = await projects.fileFor(home);
    if (!projectFile) throw new ShobdoError('outside-workspace', 'Open a folder first: the dictionary is kept in it.');
    const file = (await projects.projectOf(home))?.fields ?? childOf(parentOf(projectFile), NEW_DICTIONARY);
    await projects.checkWritable(file);
    return { uri: file, path: nameOf(file) };
  };

  connection.onRequest(IndexRequest, async (params, cancellation) => {
    const thread = new Thread<typeof TASKS>(host);
    try {
      const indexed = await thread.run('index', await readingOf(params), following(server, cancellation, params));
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
    return current?.uri === params.uri && current.thread.run('update', reading, following(server, cancellation));
  });

  connection.onRequest(CloseRequest, () => {
    current?.thread.close();
    current = undefined;
  });

  connection.onRequest(DictionaryRequest, async (params) => {
    const out = await dictionaryOf(params);
    const { otherCorpusOf } = await import('../../io/corpus/rebuild');
    return { uri: out.uri, otherCorpus: await otherCorpusOf(host.files, out, [await inputAt(server, params.uri)]) };
  });

  connection.onRequest(BuildFieldsRequest, async (params, cancellation) => {
    const input = { ...(await readingOf(params)), out: await dictionaryOf(params) };
    const thread = new Thread<typeof TASKS>(host);
    const { text, summary } = await thread
      .run('buildFields', input, following(server, cancellation, params))
      .finally(() => thread.close());
    await writeFileAtomic(host.files, input.out, text);
    const home = await homeOf(params.uri);
    const fields = (await projects.projectOf(home))?.fields;
    if (fields) (await import('./fields')).dictionariesOf(server).forget(fields);
    else await projects.edit(home, (text) => nameDictionary(text, NEW_DICTIONARY));
    return { uri: input.out.uri, summary };
  });

  connection.onRequest(CorpusQueryRequest, async ({ uri, name, params }, cancellation) => {
    const fields = (await import('./fields')).fieldAnswers(server);
    if (name in fields) {
      const about = uri ?? (current ? await homeOf(current.uri) : 'untitled:');
      return { answer: await fields[name as keyof FieldAnswers](params as never, about) };
    }
    const document = uri ? await documents.reported(uri) : undefined;
    const shown = document && { uri: canonical(uri!), snapshot: snapshotOf(document) };
    return {
      answer:
        (await current?.thread.run('ask', { name, params, shown } as Question, following(server, cancellation))) ??
        null,
    };
  });

  connection.onDocumentSymbol(async ({ textDocument: { uri } }, cancellation) => {
    await new Promise((resolve) => setTimeout(resolve, OUTLINE_PAUSE));
    return cancellation.isCancellationRequested ? null : (await import('./fields')).outline(server, uri);
  });

  return { documentSymbolProvider: { label: 'Passages' } };
};
