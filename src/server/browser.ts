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

if (self.name === THREAD_NAME) {
  const parent = createMessageConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port));
  void import('./tasks').then(({ TASKS }) => serveTasks(parent, browserHost(parent), TASKS));
} else {
  // The first message holds the models that the engine starts with. The reader takes all later ones.
  port.onmessage = ({ data: models }: MessageEvent<Map<string, Uint8Array>>) => {
    const connection = createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port));
    startServer(connection, browserHost(connection, models));
  };
}
