import * as vscode from 'vscode';
import {
  ErrorCodes,
  RevealOutputChannelOn,
  State,
  type BaseLanguageClient,
  type LanguageClientOptions,
  type Middleware,
  type RequestParam,
  type RequestType,
  type ResponseError,
} from 'vscode-languageclient';
import { serveHost } from '../host/remote';
import { StaleNotification, type ExtensionOptions } from '../protocol/editor';
import { UNL_LANGUAGE } from '../protocol/unl';
import { editorFiles, modelsOf } from './files';
import { PROJECT_FILES, PROSE_FILES } from './prose-files';

/** A server gets this many milliseconds to end by itself. */
const PATIENCE = 1000;
const MESSAGES: Partial<Record<number, string>> = {
  [ErrorCodes.PendingResponseRejected]: 'Shobdo’s language server stopped before it had finished. Try again.',
  [ErrorCodes.ConnectionInactive]: 'Shobdo’s language server is not running. Run “Shobdo: Restart Language Server”.',
};

/** Makes the client of a server. `killer` gives a function that ends the server that is running now, however busy. */
export type Platform = (options: LanguageClientOptions) => { client: BaseLanguageClient; killer: () => () => void };

/** The language server. It starts with the first request, and its client restarts it if it dies. */
export class Server {
  private readonly staleness = new vscode.EventEmitter<void>();
  private readonly starts = new vscode.EventEmitter<void>();
  /** Fires when earlier answers may no longer hold: after a start, or a change of settings or project file. */
  readonly onDidGoStale = this.staleness.event;
  /** Fires for each new server, which knows nothing but the open documents. */
  readonly onDidStart = this.starts.event;
  /** A feature may put itself between VS Code and a standard request here. */
  readonly middleware: Middleware = {};
  readonly client: BaseLanguageClient;
  private readonly killer: () => () => void;

  constructor(extension: vscode.ExtensionContext, platform: Platform) {
    ({ client: this.client, killer: this.killer } = platform({
      documentSelector: [...PROSE_FILES, PROJECT_FILES, { language: UNL_LANGUAGE }],
      initializationOptions: { drawsAdvice: true, servesFiles: true } satisfies ExtensionOptions,
      middleware: this.middleware,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
    }));
    const endWatches = serveHost(this.client, { files: editorFiles, readModel: modelsOf(extension) });
    this.client.onNotification(StaleNotification, () => this.staleness.fire());
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) endWatches();
      if (newState !== State.Running) return;
      // The client says this before it has sent the open documents, and `start` resolves after.
      this.client.start().then(() => [this.starts, this.staleness].forEach((event) => event.fire()), console.error);
    });
  }

  /** Edits that are still on their way reach the server first. The message of a failure is fit to show. */
  async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    params: NoInfer<RequestParam<Params>>,
    cancellation?: vscode.CancellationToken,
  ): Promise<Result> {
    try {
      return await this.client.sendRequest(type, params, cancellation);
    } catch (cause) {
      const { code, message } = cause as ResponseError;
      throw new Error(MESSAGES[code] ?? message, { cause });
    }
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (!this.client.isRunning()) return;
    // The client would kill a busy server only later, and then take its end for a crash of the next one.
    const kill = this.killer();
    const timer = setTimeout(kill, PATIENCE);
    await this.client.stop(3 * PATIENCE).catch(() => undefined);
    clearTimeout(timer);
  }
}
