/** Draws advice on style, such as a long sentence, with its message in a hover. */
import * as vscode from 'vscode';
import { AdviceNotification, CheckNotification } from '../../protocol/writing';
import { command, tell } from '../commands';
import type { Feature } from '../context';
import { mayBeBangla } from '../prose-files';
import { setting } from '../settings';

/** A long sentence is marked on its opening alone, or half of a novel would be underlined. */
const OPENING = /^\S+(?:[ \t]+\S+){0,2}/;

function openingOf(document: vscode.TextDocument, sentence: vscode.Range): vscode.Range {
  const length = OPENING.exec(document.getText(sentence))?.[0].length ?? 0;
  return sentence.with({ end: sentence.start.translate(0, length) });
}

const underlined = (borderStyle: string): vscode.TextEditorDecorationType =>
  vscode.window.createTextEditorDecorationType({
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    borderStyle,
    borderWidth: borderStyle === 'dotted' ? '0 0 1px 0' : '0 0 2px 0',
    borderColor: new vscode.ThemeColor(
      borderStyle === 'dotted' ? 'editorCodeLens.foreground' : 'editorInfo.foreground',
    ),
  });

export const advice: Feature = ({ server, reports, active }) => {
  const types = { sentence: underlined('dotted'), word: underlined('dashed') };
  const known = new WeakMap<
    vscode.TextDocument,
    { version: number } & Record<keyof typeof types, vscode.DecorationOptions[]>
  >();
  const withHardWords = new WeakSet<vscode.TextDocument>();

  // Between one check and the next, the editor moves the decorations with the text.
  const paint = (): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      const marks = known.get(editor.document);
      if (marks?.version !== editor.document.version) continue;
      editor.setDecorations(types.sentence, marks.sentence);
      editor.setDecorations(types.word, marks.word);
    }
  };
  server.client.onNotification(AdviceNotification, ({ uri, version, advice }) => {
    const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
    if (document?.version !== version) return;
    const marks = (isSentence: boolean): vscode.DecorationOptions[] =>
      advice
        .filter(({ rule }) => (rule === 'long-sentence') === isSentence)
        .map(({ rule, range, message }) => {
          const whole = server.client.protocol2CodeConverter.asRange(range);
          const hoverMessage = new vscode.MarkdownString().appendText(`${message} (${rule})`);
          return { range: isSentence ? openingOf(document, whole) : whole, hoverMessage };
        });
    known.set(document, { version, sentence: marks(true), word: marks(false) });
    paint();
  });
  const check = (document: vscode.TextDocument): Promise<void> =>
    server.client.sendNotification(CheckNotification, {
      uri: document.uri.toString(),
      hardWords: withHardWords.has(document),
    });

  // A notebook shows its Markdown cells in no editor, so nothing else would start the server for them.
  const banglaCells = (notebook: vscode.NotebookDocument): vscode.TextDocument[] =>
    notebook
      .getCells()
      .map(({ document }) => document)
      .filter(mayBeBangla);
  const startFor = (notebook: vscode.NotebookDocument): void => {
    if (banglaCells(notebook).length > 0) void server.client.start();
  };
  vscode.workspace.notebookDocuments.forEach(startFor);

  return [
    ...Object.values(types),
    vscode.workspace.onDidOpenNotebookDocument(startFor),
    vscode.workspace.onDidSaveNotebookDocument((notebook) => {
      for (const cell of banglaCells(notebook)) if (setting('analyse', cell.uri) === 'onSave') void check(cell);
    }),
    vscode.window.onDidChangeVisibleTextEditors(paint),
    server.onDidStart(() => {
      for (const document of vscode.workspace.textDocuments) if (withHardWords.has(document)) void check(document);
    }),
    reports.onDidAnalyse((document) => {
      if (reports.of(document) && setting('analyse', document.uri) !== 'onType') void check(document);
    }),
    command('toggleHardWords', async () => {
      const { document } = await active.analysed();
      if (!withHardWords.delete(document)) withHardWords.add(document);
      await check(document);
      tell(withHardWords.has(document) ? 'Hard words are marked' : 'Hard words are no longer marked');
    }),
  ];
};
