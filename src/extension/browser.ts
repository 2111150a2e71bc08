/** The extension in a browser, where the language server is a web worker. */
import type * as vscode from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient } from 'vscode-languageclient/browser';
import { downloadServer } from '../host/browser';
import { activateWith } from './activate';
import { modelsOf } from './files';

export { deactivate } from './activate';

export function activate(extension: vscode.ExtensionContext): void {
  activateWith(extension, (options) => {
    let download: ReturnType<typeof downloadServer> | undefined;
    let worker: Worker | undefined;

    /** A client whose start has failed can never start again, so the download comes first, and can be tried again. */
    class Client extends LanguageClient {
      override async start(): Promise<void> {
        await (download ??= downloadServer(modelsOf(extension))).catch((error: unknown) => {
          download = undefined;
          throw error;
        });
        return super.start();
      }
    }

    const connect = async (): Promise<{ reader: BrowserMessageReader; writer: BrowserMessageWriter }> => {
      worker?.terminate();
      worker = (await download!)();
      return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
    };
    return {
      client: new Client('shobdo', 'Shobdo', connect, options),
      killer() {
        const running = worker;
        return () => running?.terminate();
      },
    };
  });
}
