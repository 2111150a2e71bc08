/** Commands that change many words as one undoable edit. */
import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import { CholitoRequest, FixUnicodeRequest, type Rewrite } from '../../protocol/rewrites';
import { attempt, command, tell } from '../commands';
import type { Feature, Shobdo } from '../context';

export const rewrite: Feature = (shobdo) => {
  const { server } = shobdo;
  return [
    command('convertToCholito', async () => {
      const { uri } = (await shobdo.active.analysed()).document;
      const result = await applyRewrite(shobdo, ({ document, selections }) => {
        const ranges = selections
          .filter(({ isEmpty }) => !isEmpty)
          .map((range) => server.client.code2ProtocolConverter.asRange(range));
        return server.request(CholitoRequest, {
          uri: document.uri.toString(),
          scope: ranges.length > 0 ? ranges : undefined,
        });
      });
      const places = result.places.map((range) => server.client.protocol2CodeConverter.asRange(range));
      const show = (): unknown =>
        vscode.commands.executeCommand(
          'editor.action.showReferences',
          uri,
          places[0].start,
          places.map((range) => new vscode.Location(uri, range)),
        );
      report(result, (words) => `Converted ${words} to cholito`, 'There is no sadhu form here', show);
    }),
    command('fixUnicode', async () => {
      const result = await applyRewrite(shobdo, ({ document }) =>
        server.request(FixUnicodeRequest, { uri: document.uri.toString() }),
      );
      report(result, (words) => `Repaired ${words}`, 'There is no malformed Unicode to repair');
    }),
  ];
};

/** `show` leads to the words that were left. */
function report(
  { changed, left }: Rewrite,
  done: (words: string) => string,
  nothing: string,
  show?: () => unknown,
): void {
  const message = changed + left > 0 ? done(counted(changed, 'word')) : nothing;
  if (left === 0) return tell(message);
  const warning = `${message}. Left ${counted(left, 'word')} that no edit is sure to put right.`;
  void vscode.window
    .showWarningMessage(warning, ...(show ? ['Show Where'] : []))
    .then((choice) => (choice && show ? attempt(show) : undefined));
}

/** Asks for the edits to the active document, and makes them as one step that can be undone. */
export async function applyRewrite<Result extends Rewrite>(
  { active, server }: Shobdo,
  ask: (editor: vscode.TextEditor) => Promise<Result>,
): Promise<Result> {
  const { document } = await active.analysed();
  const { editor } = active;
  if (editor?.document !== document) throw new Error('Show the file in an editor first.');
  const { version } = document;
  const result = await ask(editor);
  const { edits } = result;
  if (document.version !== version) throw new Error('The text changed in the meantime. Run the command again.');
  const isApplied = await editor.edit((builder) => {
    for (const { range, newText } of edits)
      builder.replace(server.client.protocol2CodeConverter.asRange(range), newText);
  });
  if (!isApplied && edits.length > 0) throw new Error('This file cannot be edited.');
  return result;
}
