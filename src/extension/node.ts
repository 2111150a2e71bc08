/** The extension on Node, where the language server is a process. */
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { activateWith } from './activate';

export { deactivate } from './activate';

export function activate(extension: vscode.ExtensionContext): void {
  activateWith(extension, (options) => {
    const server = { module: extension.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
    const client = new LanguageClient('shobdo', 'Shobdo', server, options);
    return {
      client,
      killer() {
        const { serverProcess } = client;
        return () => void serverProcess?.kill('SIGKILL');
      },
    };
  });
}
