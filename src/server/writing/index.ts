/** Writing help: diagnostics with their fixes, Convert to Cholito, and Rename with inflection. */
import { CheckNotification, DifficultyRequest } from '../../protocol/writing';
import type { Feature } from '../context';
import { runJob } from '../workers/run';
import { Checker } from './checker';
import { FIX_ALL, fixAllAction, quickFixes } from './fixes';
import { rewrites } from './rewrites';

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
      const document = await documents.whole(uri);
      return document ? fixAllAction(document, FIX_ALL) : [];
    }
    const checked = checker.current(uri);
    return checked ? quickFixes(checked, params, () => documents.whole(uri)) : [];
  });

  connection.onRequest(DifficultyRequest, (params, cancellation) => runJob('gradeFolder', params, cancellation));

  return rewrites(server);
};
