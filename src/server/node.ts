/** The language server as a process. */
import type { Connection } from 'vscode-languageserver';
import { nodeHost } from '../host/node';
import { nodeFiles } from '../host/node-files';
import { withRemoteFiles } from '../host/remote';
import { keepHeapSmall } from './heap';
import { startServer } from './server';

export function startNodeServer(connection: Connection): void {
  keepHeapSmall();
  startServer(connection, nodeHost('server.worker.js', withRemoteFiles(nodeFiles, connection)));
}
