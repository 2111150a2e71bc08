/** Starts the built language server as VS Code does, for the benchmark and for the tests that need its threads. */
import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type MessageConnection,
} from 'vscode-languageserver/node';

export interface BuiltServer {
  readonly child: ChildProcess;
  readonly connection: MessageConnection;
}

export async function forkServer(folder?: string, options?: ForkOptions): Promise<BuiltServer> {
  const child = fork('dist/server.js', ['--node-ipc'], { execArgv: [], ...options });
  const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  return initialize({ child, connection }, folder);
}

export async function initialize(server: BuiltServer, folder?: string): Promise<BuiltServer> {
  const { child, connection } = server;
  // Without this, a request to a server that has died would wait for ever.
  child.on('exit', () => connection.dispose());
  connection.listen();
  const workspaceFolders = folder ? [{ uri: pathToFileURL(folder).href, name: 'desk' }] : null;
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {}, workspaceFolders });
  await connection.sendNotification('initialized', {});
  return server;
}
