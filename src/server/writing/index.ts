/** Writing help: diagnostics with their fixes, Convert to Cholito, and Rename with inflection. */
import { LSPErrorCodes, ResponseError, type TextDocumentPositionParams } from 'vscode-languageserver';
import { cholitoEdits } from '../../core/writing/cholito';
import { nameToRename, renameEdits, RenameError } from '../../core/writing/rename';
import { CheckNotification, CholitoRequest, DifficultyRequest, FixUnicodeRequest } from '../../protocol/writing';
import type { AnalysedDocument } from '../analysed-document';
import type { Feature } from '../context';
import { runJob } from '../workers/run';
import { Checker } from './checker';
import { FIX_ALL, fixAllAction, quickFixes, textEdits, unicodeEdits } from './fixes';

export const writing: Feature = (server) => {
  const { connection, documents } = server;
  const checker = new Checker(server);
  documents.open.onDidChangeContent(({ document }) => checker.schedule(document.uri));
  documents.open.onDidClose(({ document }) => checker.forget(document.uri));
  server.onDidGoStale(() => documents.open.keys().forEach((uri) => checker.schedule(uri)));
  connection.onNotification(CheckNotification, ({ uri, hardWords }) =>
    checker.schedule(uri, { asked: true, hardWords }),
  );

  server.codeActions.push(async (params) => {
    const { uri } = params.textDocument;
    if (params.context.only?.some((kind) => `${FIX_ALL}.`.startsWith(`${kind}.`))) {
      const document = await documents.analysed(uri);
      return document ? fixAllAction(document, FIX_ALL) : [];
    }
    const checked = checker.current(uri);
    return checked ? quickFixes(checked, params) : [];
  });

  connection.onRequest(DifficultyRequest, (params, cancellation) => runJob('gradeFolder', params, cancellation));

  connection.onRequest(FixUnicodeRequest, async ({ uri }) => {
    const document = await documents.whole(uri);
    return document ? unicodeEdits(document) : [];
  });

  connection.onRequest(CholitoRequest, async ({ uri, scope }) => {
    const document = await documents.whole(uri);
    if (!document) return [];
    const spans = scope?.flatMap((range) => [document.spanIn(range)].filter(Boolean)) ?? [undefined];
    const edits = spans.flatMap((span) => cholitoEdits(document.analysis, document.text, span));
    // Two selections may touch one word.
    return textEdits(document, [...new Map(edits.map((edit) => [edit.range[0], edit])).values()]);
  });

  /** Answers null away from a Bangla word, so that another extension's Rename can have its turn. */
  async function atWord<T>(
    { textDocument, position }: TextDocumentPositionParams,
    answer: (document: AnalysedDocument, token: number) => T,
  ): Promise<T | null> {
    const document = await documents.whole(textDocument.uri);
    const token = document?.tokenAt(position) ?? -1;
    try {
      return document && token >= 0 ? answer(document, token) : null;
    } catch (error) {
      throw error instanceof RenameError ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  }
  connection.onPrepareRename((params) =>
    atWord(params, (document, token) => ({
      range: document.spanPositions([token, token]),
      placeholder: nameToRename(document.analysis, token),
    })),
  );
  connection.onRenameRequest((params) =>
    atWord(params, (document, token) => {
      const edits = renameEdits(document.analysis, document.text, token, params.newName);
      return { changes: { [document.source.uri]: textEdits(document, edits) } };
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
