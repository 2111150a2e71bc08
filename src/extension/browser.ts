/** The extension in a browser, where the language server is a web worker. */
import type * as vscode from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient } from 'vscode-languageclient/browser';
import { startServerWorker } from '../host/browser';
import { activateWith } from './activate';
import { modelsOf } from './files';

export { deactivate } from './activate';

export function activate(extension: vscode.ExtensionContext): void {
  activateWith(extension, (options) => {
    let worker: Worker | undefined;
    const start = async (): Promise<{ reader: BrowserMessageReader; writer: BrowserMessageWriter }> => {
      worker?.terminate();
      worker = await startServerWorker(modelsOf(extension));
      return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
    };
    return {
      client: new LanguageClient('shobdo', 'Shobdo', start, options),
      killer() {
        const running = worker;
        return () => running?.terminate();
      },
    };
  });
}
