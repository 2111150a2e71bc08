/** Starts the built language server as VS Code does, for the benchmark and for the tests that need its threads. */
import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type InitializeResult,
  type MessageConnection,
  type ServerCapabilities,
} from 'vscode-languageserver/node';

export interface BuiltServer {
  readonly child: ChildProcess;
  readonly connection: MessageConnection;
  readonly capabilities: ServerCapabilities;
}

export async function forkServer(folder?: string, options?: ForkOptions): Promise<BuiltServer> {
  const child = fork('dist/server.js', ['--node-ipc'], { execArgv: [], ...options });
  return initialize(child, createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child)), folder);
}

export async function initialize(
  child: ChildProcess,
  connection: MessageConnection,
  folder?: string,
): Promise<BuiltServer> {
  // Without this, a request to a server that has died would wait for ever.
  child.on('exit', () => connection.dispose());
  connection.listen();
  const workspaceFolders = folder ? [{ uri: pathToFileURL(folder).href, name: 'desk' }] : null;
  const params = { processId: null, rootUri: null, capabilities: {}, workspaceFolders };
  const { capabilities } = await connection.sendRequest<InitializeResult>('initialize', params);
  await connection.sendNotification('initialized', {});
  return { child, connection, capabilities };
}
