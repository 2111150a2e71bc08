/** Starts the server for a UNL file and opens a block's graph. The server's standard features do the rest. */
import * as vscode from 'vscode';
import { UNL_LANGUAGE } from '../protocol/unl';
import { command } from './commands';
import type { Feature } from './context';

export const isUnl = ({ languageId }: vscode.TextDocument): boolean => languageId === UNL_LANGUAGE;

export const unl: Feature = (shobdo) => {
  const { server, active } = shobdo;
  const notice = (document: vscode.TextDocument): void => {
    if (isUnl(document)) void server.client.start();
  };
  vscode.workspace.textDocuments.forEach(notice);
  return [
    vscode.workspace.onDidOpenTextDocument(notice),
    command('showUnlGraph', (block?: { line?: number; character: number }) => {
      // The button in the editor's title passes the file instead of a block's position.
      if (active.editor && block?.line !== undefined) {
        active.editor.selection = new vscode.Selection(block.line, block.character, block.line, block.character);
      }
      shobdo.showTab('unl');
    }),
  ];
};
