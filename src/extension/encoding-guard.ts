/** Keeps a save from losing letters: those that were misread before a file was reopened, and Bangla in an ANSI file. */
import * as vscode from 'vscode';
import { isDamaged, isSourceMostlyBijoy } from '../core/text/bijoy/detect';
import { hasBangla } from '../core/text/script';
import { attempt, tell } from './commands';
import { debounced } from './debounce';
import { holdsBangla, isMisread, reopen, runOn, switching, switchToUtf8 } from './encoding';
import { wholeOf } from './ranges';

const PAUSE = 300;

interface Misreading {
  /** How the file was first read, if that was wrong. */
  readonly text?: string;
  readonly encoding?: string;
  /** The last text with all its letters, once the file has been reopened. */
  sound?: string;
  /** Whether Undo or Redo has brought the misread letters back. */
  isBack?: boolean;
}

/**
 * Reopening a file in another encoding is a step in its undo history, which an extension cannot clear. So a step back to
 * the misread text is taken forward again, and a save that comes first writes the last sound text.
 */
export function guardUndo(): vscode.Disposable[] {
  // VS Code keeps the undo history of a closed file, so these go by its address and outlive the document.
  const misreadings = new Map<string, Misreading>();
  const note = (document: vscode.TextDocument): void => {
    const text = document.getText();
    const key = document.uri.toString();
    if (isMisread(document, text) && isSourceMostlyBijoy(text))
      misreadings.set(key, { text, encoding: document.encoding });
    else if (misreadings.has(key)) misreadings.set(key, { ...misreadings.get(key), sound: text, isBack: false });
  };
  vscode.workspace.textDocuments.forEach(note);

  return [
    vscode.workspace.onDidOpenTextDocument(note),
    vscode.workspace.onDidChangeTextDocument(({ document, reason, contentChanges }) => {
      const key = document.uri.toString();
      // A switch to UTF-8 misreads the file for a moment, and Redo can lead there until the next edit.
      const isSwitching = switching.has(document);
      if (isSwitching && !misreadings.has(key)) misreadings.set(key, {});
      const misreading = misreadings.get(key);
      if (!misreading) return;
      const text = document.getText();
      if (text !== misreading.text && !isDamaged(text)) {
        if (misreading.sound !== undefined || document.encoding !== misreading.encoding) misreading.sound = text;
        misreading.isBack = false;
      } else if (!isSwitching && reason && contentChanges.length > 0 && misreading.sound !== undefined) {
        misreading.isBack = true;
        void runOn(document, reason === vscode.TextDocumentChangeReason.Undo ? 'redo' : 'undo');
        tell('That step would bring back the misread letters');
      }
    }),
    vscode.workspace.onWillSaveTextDocument((event) => {
      const { isBack, sound } = misreadings.get(event.document.uri.toString()) ?? {};
      if (isBack) event.waitUntil(Promise.resolve([vscode.TextEdit.replace(wholeOf(event.document), sound!)]));
    }),
  ];
}

const losesBangla = (document: vscode.TextDocument): boolean => !holdsBangla(document) && hasBangla(document.getText());

/** VS Code saves a letter that the encoding lacks as a question mark. So a document that gets Bangla becomes UTF-8. */
export function guardBangla(): vscode.Disposable[] {
  const check = debounced(() => {
    const editor = vscode.window.activeTextEditor;
    if (editor && losesBangla(editor.document)) void attempt(() => switchToUtf8(editor));
  }, PAUSE);
  return [
    vscode.workspace.onDidChangeTextDocument(({ document }) => holdsBangla(document) || check()),
    // The encoding cannot change during a save, so one that comes before the pause is done again.
    vscode.workspace.onDidSaveTextDocument((document) => losesBangla(document) && attempt(() => saveAsUtf8(document))),
  ];
}

async function saveAsUtf8(document: vscode.TextDocument): Promise<void> {
  await vscode.workspace.fs.writeFile(document.uri, new TextEncoder().encode(document.getText()));
  if (!document.isClosed && !document.isDirty) await reopen(document, 'utf8');
}
