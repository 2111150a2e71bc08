/** UNL files: the Bangla above each block, diagnostics, completion and the panel's graph. */
import { CodeLensRefreshRequest, type CodeLens } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Deconverter } from '../../core/unl/deconverter';
import { checkLength } from '../../io/limits';
import { SHOW_UNL_GRAPH, type UnlGraph } from '../../protocol/unl';
import type { Feature, Server } from '../context';
import { isCopy } from '../copies';
import { diagnostic } from '../diagnostics';
import { positionsOf } from '../positions';
import { isUnl } from './language';

/** Problems wait this many milliseconds for the typing to pause. */
const TYPING_PAUSE = 200;
const MAX_DIAGNOSTICS = 1000;

interface UnlDocument {
  readonly source: TextDocument;
  readonly deconverter: Deconverter;
  /** The project's entries that the deconverter was made with. */
  readonly words?: readonly string[];
}

/** Each document has a deconverter of its own, which remembers its blocks from one edit to the next. */
const known = new WeakMap<TextDocument, UnlDocument>();

async function unlDocument({ documents, projects, engine }: Server, uri: string): Promise<UnlDocument | undefined> {
  const source = documents.open.get(uri);
  if (!source || !isUnl(source)) return undefined;
  checkLength(source.getText().length);
  const [{ Deconverter }, { unlWords: words }] = await Promise.all([
    import('../../core/unl/deconverter'),
    projects.rulesOf(uri),
    engine.load('unl'),
  ]);
  const before = known.get(source);
  if (!before || before.words !== words)
    known.set(source, { source, words, deconverter: new Deconverter(engine, words) });
  return known.get(source);
}

/** The graph of the block at an offset, or null if the document has no block. */
export async function unlGraph(server: Server, uri: string, offset: number): Promise<UnlGraph | null> {
  const document = await unlDocument(server, uri);
  return document ? (await import('./graph')).graphAt(document.source.getText(), offset, document.deconverter) : null;
}

export const unl: Feature = (server) => {
  const { connection, documents, client } = server;
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  const log = (error: Error): void => connection.console.error(error.message);

  async function publish(uri: string): Promise<void> {
    const document = await unlDocument(server, uri);
    if (!document || !timers.has(uri)) return;
    const { source, deconverter } = document;
    const problems = deconverter.deconvert(source.getText()).problems.slice(0, MAX_DIAGNOSTICS);
    const diagnostics = problems.map(({ range, severity, message }) =>
      diagnostic(positionsOf(source, range), message, severity),
    );
    await connection.sendDiagnostics({ uri, version: source.version, diagnostics });
  }
  const schedule = (document: TextDocument): void => {
    const { uri } = document;
    if (!isUnl(document) || isCopy(uri)) return;
    clearTimeout(timers.get(uri));
    const run = (): void => void publish(uri).catch(log);
    timers.set(uri, setTimeout(run, TYPING_PAUSE));
  };
  documents.open.onDidChangeContent(({ document }) => schedule(document));
  documents.open.onDidClose(({ document: { uri } }) => {
    clearTimeout(timers.get(uri));
    if (timers.delete(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  server.onDidGoStale(() => {
    documents.open.all().forEach(schedule);
    if (timers.size > 0 && client.workspace?.codeLens?.refreshSupport)
      connection.sendRequest(CodeLensRefreshRequest.type).catch(log);
  });

  connection.onCodeLens(async ({ textDocument }): Promise<CodeLens[]> => {
    const document = await unlDocument(server, textDocument.uri);
    if (!document) return [];
    const { source, deconverter } = document;
    return deconverter.deconvert(source.getText()).sentences.map(({ range: [start], text }) => {
      const range = positionsOf(source, [start, start]);
      const title = text ?? 'No sentence: this block has an error';
      return { range, command: { title, command: SHOW_UNL_GRAPH, arguments: [range.start] } };
    });
  });
  connection.onCompletion(async ({ textDocument, position }) => {
    const document = await unlDocument(server, textDocument.uri);
    return (
      document && (await import('./completion')).completions(document.source, position, document.deconverter.dictionary)
    );
  });
  return { codeLensProvider: {}, completionProvider: { triggerCharacters: ['@'] } };
};
