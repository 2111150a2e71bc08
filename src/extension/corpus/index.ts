/** The commands that index a corpus and build its dictionary of field terms. */
import * as vscode from 'vscode';
import { counted, formatCount } from '../../core/wording';
import { BuildFieldsRequest, CloseRequest, DictionaryRequest, IndexRequest, type Indexed } from '../../protocol/corpus';
import { attempt, command, setContext, withoutLinks } from '../commands';
import type { Feature } from '../context';
import { longRequest } from '../long-request';
import { PROSE_FILES } from '../prose-files';
import { chooseCorpus, corpusParams } from './choose';
import { corpusChanges, follow } from './follow';

const LAST_CORPUS = 'lastCorpus';

export const corpus: Feature = (shobdo) => {
  const { extension, server, showTab } = shobdo;
  let current: { uri: vscode.Uri; following: vscode.Disposable } | undefined;
  let emptyOutline: vscode.Disposable | undefined;
  const setCorpus = (uri?: vscode.Uri): void => {
    current?.following.dispose();
    current = uri && { uri, following: follow(shobdo, uri) };
    setContext('hasCorpus', uri !== undefined);
    corpusChanges.fire();
  };
  const chosen = async (given: unknown, title: string): Promise<vscode.Uri | undefined> => {
    const last = extension.workspaceState.get<string>(LAST_CORPUS);
    const uri = given instanceof vscode.Uri ? given : await chooseCorpus(title, last);
    if (uri && uri.scheme !== 'file') throw new Error('A corpus must be on a disk.');
    if (uri) await extension.workspaceState.update(LAST_CORPUS, uri.toString());
    return uri;
  };

  const index = (uri: vscode.Uri): Promise<Indexed | undefined> =>
    longRequest(shobdo, 'Indexing the corpus', IndexRequest, corpusParams(uri));

  return [
    // An index lives in the server's memory.
    server.onDidStart(() => {
      const uri = current?.uri;
      if (!uri) return;
      setCorpus();
      void attempt(async () => (await index(uri)) && setCorpus(uri));
    }),

    command('indexCorpus', async (given: unknown) => {
      const uri = await chosen(given, 'Index a corpus');
      const indexed = uri && (await index(uri));
      if (!indexed) return;
      setCorpus(uri);
      // The panel stays on the tab that asked for a corpus.
      if (given !== 'panel') showTab('corpus');
      if (indexed.problems === 0) return;
      const [read, unread] = [counted(indexed.documents, 'document'), formatCount(indexed.problems)];
      void vscode.window.showWarningMessage(`Indexed ${read}. ${unread} could not be read, as the Corpus tab lists.`);
    }),

    command('searchCorpus', () => showTab('corpus', 'search')),
    command('showSimilar', () => showTab('corpus', 'similar')),
    command('showKeyness', () => showTab('corpus', 'keyness')),
    command('showCorpusGraph', () => showTab('corpus', 'graph')),
    command('showTopics', () => showTab('topics')),
    command('showFields', () => showTab('fields')),

    command('closeCorpus', async () => {
      await server.request(CloseRequest, {});
      setCorpus();
    }),

    command('buildFields', async (given: unknown) => {
      const uri = await chosen(given, 'Build a dictionary of field terms from');
      if (!uri) return;
      const target = vscode.Uri.parse(await server.request(DictionaryRequest, corpusParams(uri)));
      const { textDocuments } = vscode.workspace;
      if (textDocuments.some((open) => open.isDirty && open.uri.fsPath === target.fsPath)) {
        throw new Error(`Save ${vscode.workspace.asRelativePath(target)} first, so that your edits are kept.`);
      }
      const built = await longRequest(shobdo, 'Building field terms', BuildFieldsRequest, corpusParams(uri));
      if (!built) return;
      showTab('fields');
      const message = withoutLinks(`${vscode.workspace.asRelativePath(target)}: ${built.summary}`);
      void vscode.window
        .showInformationMessage(message, 'Open')
        .then((open) => open && vscode.window.showTextDocument(target));
    }),

    server.onDidGoStale(() => {
      corpusChanges.fire();
      // The protocol cannot say that an outline is stale, but VS Code asks again whenever the providers change.
      emptyOutline?.dispose();
      emptyOutline = vscode.languages.registerDocumentSymbolProvider(PROSE_FILES, {
        provideDocumentSymbols: () => null,
      });
    }),
    new vscode.Disposable(() => [current?.following, emptyOutline].forEach((one) => void one?.dispose())),
  ];
};
