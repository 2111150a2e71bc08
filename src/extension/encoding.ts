/** Bijoy files are mostly saved as "ANSI", which is Windows-1252. That encoding cannot hold Unicode Bangla. */
import * as vscode from 'vscode';
import { isDamaged } from '../core/text/bijoy/detect';
import { wholeOf } from './ranges';

/** Reverting a document and reading it again each add one step to its undo history. */
const MAX_RELOADS = 2;

/** The documents whose text is being reloaded and put back, which is no edit of the user's. */
export const switching = new WeakMap<vscode.TextDocument, Promise<void>>();

export const holdsBangla = ({ encoding }: vscode.TextDocument): boolean => /^(?:utf|gb18030)/.test(encoding);

/** Whether Bijoy letters in a document's text became U+FFFD, or the letters of some other code page. */
export function isMisread(document: vscode.TextDocument, text: string): boolean {
  const isOtherCodePage = !document.isUntitled && !/^(?:utf|windows1252)/.test(document.encoding);
  return isDamaged(text) || (isOtherCodePage && /\P{ASCII}/u.test(text));
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Refuses if reopening cannot bring back the misread letters, or would lose the user's changes. */
export async function checkReopening(document: vscode.TextDocument): Promise<void> {
  if (document.isUntitled || isUtf8(await vscode.workspace.fs.readFile(document.uri))) {
    throw new Error(
      'This Bijoy text has lost some letters (\uFFFD), so it cannot be converted. Use the original file.',
    );
  }
  if (document.isDirty) {
    throw new Error('Saving would lose the Bijoy letters that were misread. Undo your changes, then convert again.');
  }
}

export async function reopenAsWindows1252(document: vscode.TextDocument): Promise<void> {
  await checkReopening(document);
  await reopen(document, 'windows1252');
}

/** Makes the editor save its document as UTF-8, with the same text and the same undo history. */
export async function switchToUtf8(editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  if (!switching.has(document) && !holdsBangla(document)) {
    switching.set(
      document,
      reloadAsUtf8(editor).finally(() => switching.delete(document)),
    );
  }
  await switching.get(document);
}

/**
 * An extension can set an encoding only by reading the file again, which needs a document without unsaved changes, and
 * which misreads an ANSI file. Undo takes those steps back and leaves the encoding, so no later Undo can return to them.
 */
async function reloadAsUtf8({ document, viewColumn }: vscode.TextEditor): Promise<void> {
  if (document.isUntitled) return reopen(document, 'utf8');
  const text = document.getText();
  const editor = await vscode.window.showTextDocument(document, viewColumn);
  const { selections } = editor;
  const isChanged = (): boolean => document.getText() !== text;
  try {
    if (document.isDirty) await runOn(document, 'workbench.action.files.revert');
    await reopen(document, 'utf8');
  } finally {
    for (let i = 0; i < MAX_RELOADS && isChanged(); i++) await runOn(document, 'undo');
    if (isChanged()) await replaceText(document, text);
    editor.selections = selections;
  }
}

/** These commands act on whichever editor is active, so they are not run once the user has moved on. */
export async function runOn(document: vscode.TextDocument, command: string): Promise<void> {
  if (vscode.window.activeTextEditor?.document === document) await vscode.commands.executeCommand(command);
}

async function replaceText(document: vscode.TextDocument, text: string): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, wholeOf(document), text);
  await vscode.workspace.applyEdit(edit);
}

export async function reopen(document: vscode.TextDocument, encoding: string): Promise<void> {
  await vscode.workspace.openTextDocument(document.uri, { encoding });
  if (document.encoding !== encoding) throw new Error(`VS Code could not reopen this file as ${encoding}.`);
}
