/** An extension that exists only in test profiles. It lets a test call the VS Code API. */
import * as vscode from 'vscode';
import { createMessageConnection, createServerPipeTransport } from 'vscode-languageserver/node';
import { VIRTUAL_SCHEME } from './host';
import { VirtualFiles } from './virtual-files';

/** Messages between the window and the extension host keep their order, so a round trip lets earlier ones arrive. */
const catchUp = (): Thenable<unknown> => vscode.commands.executeCommand('noop');

export function activate(): void {
  vscode.workspace.registerFileSystemProvider(VIRTUAL_SCHEME, new VirtualFiles(), { isCaseSensitive: true });
  const connection = createMessageConnection(...createServerPipeTransport(process.env.SHOBDO_TEST_PIPE!));
  connection.onRequest('evaluate', async ({ source, argument }: { source: string; argument: unknown }) => {
    // The `__name` helper is what tsx wraps around named functions.
    const run = new Function('__name', `return ${source}`)((named: unknown) => named);
    await catchUp();
    const result: unknown = await run(vscode, argument);
    await catchUp();
    return result;
  });
  connection.listen();
}
