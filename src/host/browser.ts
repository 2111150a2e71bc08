import { BrowserMessageReader, BrowserMessageWriter, createMessageConnection } from 'vscode-jsonrpc/browser';
import type { Host } from './host';
import { remoteFiles, remoteModels, type Channel } from './remote';

/** The name of a worker that is a thread of the server, and not the server itself. */
export const THREAD_NAME = 'Shobdo thread';
export const SERVER_BUNDLE = 'dist/browser/server.js';

/** An extension's files may come from another origin, from which a browser starts no worker. */
export function workerFrom(code: Uint8Array, name: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([code as BlobPart], { type: 'text/javascript' })), { name });
}

/** The host of a web worker, which reaches all files through whoever started it. */
export function browserHost(parent: Channel): Host {
  const readModel = remoteModels(parent);
  return {
    files: remoteFiles(parent),
    readModel,
    cores: navigator.hardwareConcurrency,
    async startThread(onEnd) {
      const worker = workerFrom(await readModel(SERVER_BUNDLE), THREAD_NAME);
      worker.addEventListener('error', ({ message }) => onEnd(message));
      const connection = createMessageConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker));
      return { connection, terminate: () => worker.terminate() };
    },
    // A timer would wait four milliseconds.
    nextTurn: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(null);
      }),
  };
}
