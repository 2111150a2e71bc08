/** Converts the selection, or else the whole document, between Bijoy and Unicode as one undoable edit. */
import * as vscode from 'vscode';
import { isSourceMostlyBijoy } from '../core/text/bijoy/detect';
import { counted, formatCount } from '../core/wording';
import { ConvertBijoyRequest, type Converted, type ConvertParams } from '../protocol/bijoy';
import { bijoyNoticed, offerToReopen } from './bijoy-notice';
import { attempt, command, tell, withoutLinks } from './commands';
import type { Feature } from './context';
import { holdsBangla, isMisread, switchToUtf8 } from './encoding';
import { guardBangla, guardUndo } from './encoding-guard';
import { wholeOf } from './ranges';
import type { Server } from './server';

const MAX_WORDS_SHOWN = 12;

export const bijoy: Feature = ({ active, server }) => {
  const editor = (): vscode.TextEditor => {
    if (!active.editor) throw new Error('Open the file to convert first.');
    return active.editor;
  };
  return [
    command('convertFromBijoy', () => fromBijoy(server, editor())),
    command('convertToBijoy', () => convert(server, editor(), 'bijoy')),
    ...guardUndo(),
    ...guardBangla(),
  ];
};

const selectedIn = ({ selections }: vscode.TextEditor): vscode.Range[] => selections.filter(({ isEmpty }) => !isEmpty);

async function fromBijoy(server: Server, editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  const whole = document.getText();
  const selected = selectedIn(editor);
  const ranges = selected.length > 0 ? selected : [wholeOf(document)];
  // Converting a sound part of a damaged file would lead the user to save the damage.
  const isFileDamaged = isMisread(document, whole) && isSourceMostlyBijoy(whole);
  if (isFileDamaged || ranges.some((range) => isMisread(document, document.getText(range)))) {
    void attempt(() => offerToReopen(document));
  } else {
    await convert(server, editor, 'unicode');
  }
}

async function convert(server: Server, editor: vscode.TextEditor, to: ConvertParams['to']): Promise<void> {
  const { document } = editor;
  const text = document.getText();
  const scope = selectedIn(editor).map(({ start, end }) => [document.offsetAt(start), document.offsetAt(end)] as const);
  const converted = await server.request(ConvertBijoyRequest, {
    uri: document.uri.toString(),
    languageId: document.languageId,
    text,
    to,
    scope: scope.length > 0 ? scope : undefined,
    isRecoded: !holdsBangla(document),
  });
  const { edit } = converted;
  if (!edit) throw new Error(`There is no ${to === 'bijoy' ? 'Unicode Bangla' : 'Bijoy text'} here to convert.`);
  bijoyNoticed.add(document);
  await switchToUtf8(editor);
  if (document.getText() !== text) throw new Error('The text changed while it was being converted. Convert it again.');
  const range = new vscode.Range(document.positionAt(edit.range[0]), document.positionAt(edit.range[1]));
  if (!(await editor.edit((builder) => builder.replace(range, edit.text))))
    throw new Error('This file cannot be edited.');
  void attempt(() => report(converted, to));
}

async function report({ words, left }: Converted, to: ConvertParams['to']): Promise<void> {
  const done = `Converted ${counted(words, 'word')} to ${to === 'bijoy' ? 'Bijoy' : 'Unicode'}`;
  if (left.length === 0) return tell(to === 'bijoy' ? `${done}, for a font such as SutonnyMJ` : done);
  const more = left.length - MAX_WORDS_SHOWN;
  const list = left.slice(0, MAX_WORDS_SHOWN).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
  const rest = to === 'bijoy' ? 'Set these in another font, or they will show as Bangla' : 'These stay as they are';
  const buttons = more > 0 ? ['Show All'] : [];
  if (!(await vscode.window.showInformationMessage(withoutLinks(`${done}. ${rest}: ${list}`), ...buttons))) return;
  const listing = await vscode.workspace.openTextDocument({ content: left.join('\n') });
  await vscode.window.showTextDocument(listing, vscode.ViewColumn.Beside);
}
