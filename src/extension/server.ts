import * as vscode from 'vscode';
import {
  ErrorCodes,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
  type Middleware,
  type RequestParam,
  type RequestType,
  type ResponseError,
} from 'vscode-languageclient/node';
import { StaleNotification, type ExtensionOptions } from '../protocol/editor';
import { UNL_LANGUAGE } from '../protocol/unl';
import { PROJECT_FILES, PROSE_FILES } from './prose-files';

/** The protocol's library puts this before the message of an error. */
const PROTOCOL_PREAMBLE = /^Request \S+ failed with message: /;
/** A server gets this many milliseconds to end by itself. */
const PATIENCE = 1000;
const MESSAGES: Partial<Record<number, string>> = {
  [ErrorCodes.PendingResponseRejected]: 'Shobdo’s language server stopped before it had finished. Try again.',
  [ErrorCodes.ConnectionInactive]: 'Shobdo’s language server is not running. Run “Shobdo: Restart Language Server”.',
};

/** The language server's process. It starts with the first request, and its client restarts it if it dies. */
export class Server {
  private readonly staleness = new vscode.EventEmitter<void>();
  private readonly starts = new vscode.EventEmitter<void>();
  /** Fires when earlier answers may no longer hold: after a start, or a change of settings or project file. */
  readonly onDidGoStale = this.staleness.event;
  /** Fires for each new process, which knows nothing but the open documents. */
  readonly onDidStart = this.starts.event;
  /** A feature may put itself between VS Code and a standard request here. */
  readonly middleware: Middleware = {};
  readonly client: LanguageClient;

  constructor(extension: vscode.ExtensionContext) {
    this.client = new LanguageClient(
      'shobdo',
      'Shobdo',
      { module: extension.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
      {
        documentSelector: [...PROSE_FILES, PROJECT_FILES, { language: UNL_LANGUAGE }],
        initializationOptions: { drawsAdvice: true } satisfies ExtensionOptions,
        middleware: this.middleware,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
    this.client.onNotification(StaleNotification, () => this.staleness.fire());
    this.client.onDidChangeState(({ newState }) => {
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
      const sentence = message.replace(PROTOCOL_PREAMBLE, '').replace(/^[a-z](?=[a-z]* )/, (c) => c.toUpperCase());
      throw new Error(MESSAGES[code] ?? sentence, { cause });
    }
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (!this.client.isRunning()) return;
    // The client would kill a busy server only later, and then take its end for a crash of the next one.
    const { serverProcess } = this.client;
    const timer = setTimeout(() => serverProcess?.kill('SIGKILL'), PATIENCE);
    await this.client.stop(10 * PATIENCE).catch(() => undefined);
    clearTimeout(timer);
  }
}
