/** The language server as a web worker. Its threads run this same bundle. */
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
  createMessageConnection,
} from 'vscode-languageserver/browser';
import { browserHost, THREAD_NAME } from '../host/browser';
import { serveTasks } from '../host/threads';
import { startServer } from './server';

const port = self as unknown as Worker;
const [reader, writer] = [new BrowserMessageReader(port), new BrowserMessageWriter(port)];

if (self.name === THREAD_NAME) {
  const parent = createMessageConnection(reader, writer);
  void import('./tasks').then(({ TASKS }) => serveTasks(parent, browserHost(parent), TASKS));
} else {
  const connection = createConnection(reader, writer);
  startServer(connection, browserHost(connection));
}
