/** Commands that change many words as one undoable edit. */
import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import { CholitoRequest, FixUnicodeRequest, type Rewrite } from '../../protocol/rewrites';
import { command, tell } from '../commands';
import type { Feature, Shobdo } from '../context';

export const rewrite: Feature = (shobdo) => {
  const { server } = shobdo;
  return [
    command('convertToCholito', async () => {
      const result = await applyRewrite(shobdo, ({ document, selections }) => {
        const ranges = selections
          .filter(({ isEmpty }) => !isEmpty)
          .map((range) => server.client.code2ProtocolConverter.asRange(range));
        return server.request(CholitoRequest, {
          uri: document.uri.toString(),
          scope: ranges.length > 0 ? ranges : undefined,
        });
      });
      report(result, (words) => `Converted ${words} to cholito`, 'There is no sadhu form here');
    }),
    command('fixUnicode', async () => {
      const result = await applyRewrite(shobdo, ({ document }) =>
        server.request(FixUnicodeRequest, { uri: document.uri.toString() }),
      );
      report(result, (words) => `Repaired ${words}`, 'There is no malformed Unicode to repair');
    }),
  ];
};

function report({ changed, left }: Rewrite, done: (words: string) => string, nothing: string): void {
  const message = changed + left > 0 ? done(counted(changed, 'word')) : nothing;
  if (left === 0) return tell(message);
  void vscode.window.showWarningMessage(`${message}. Left ${counted(left, 'word')} that no edit is sure to put right.`);
}

/** Asks for the edits to the active document, and makes them as one step that can be undone. */
export async function applyRewrite(
  { active, server }: Shobdo,
  ask: (editor: vscode.TextEditor) => Promise<Rewrite>,
): Promise<Rewrite> {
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
