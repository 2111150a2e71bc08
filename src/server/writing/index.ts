/** Writing help: diagnostics with their fixes, Convert to Cholito, and Rename with inflection. */
import * as v from 'valibot';
import { CHECK_COMMAND, CheckNotification, DifficultyRequest } from '../../protocol/writing';
import { DOCUMENT_URI } from '../commands';
import type { Feature } from '../context';
import { following, inputAt } from '../long-request';
import { Checker } from './checker';
import { FIX_ALL, fixAllAction, quickFixes } from './fixes';
import { rename } from './rename';
import { rewrites } from './rewrites';

export const writing: Feature = (server) => {
  const { connection, documents } = server;
  const checker = new Checker(server);
  documents.open.onDidOpen(({ document }) => checker.schedule(document.uri, 'onSave'));
  documents.open.onDidSave(({ document }) => checker.schedule(document.uri, 'onSave'));
  documents.open.onDidChangeContent(({ document }) => checker.schedule(document.uri, 'onType'));
  documents.open.onDidClose(({ document }) => checker.forget(document.uri));
  server.onDidGoStale(() => documents.open.keys().forEach((uri) => checker.renew(uri)));
  connection.onNotification(CheckNotification, ({ uri, hardWords }) => checker.schedule(uri, 'onCommand', hardWords));
  server.commands.add(CHECK_COMMAND, v.object({ uri: DOCUMENT_URI }), ({ uri }) => checker.schedule(uri, 'onCommand'));

  server.codeActions.push(async (params) => {
    const { uri } = params.textDocument;
    if (params.context.only?.some((kind) => `${FIX_ALL}.`.startsWith(`${kind}.`))) {
      const document = await documents.whole(uri);
      return document ? fixAllAction(document, FIX_ALL) : [];
    }
    const checked = checker.current(uri);
    return checked ? quickFixes(checked, params, () => documents.whole(uri)) : [];
  });

  connection.onRequest(DifficultyRequest, async ({ folder }, cancellation) =>
    server.threads.run('gradeFolder', await inputAt(server, folder), following(server, cancellation)),
  );

  rewrites(server);
  return rename(server);
};
