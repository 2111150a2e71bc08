import { BrowserMessageReader, BrowserMessageWriter, createMessageConnection } from 'vscode-jsonrpc/browser';
import { MODEL_FILES, type ReadModel } from '../core/models';
import type { Host } from './host';
import { remoteFiles, remoteModels, type Channel } from './remote';

/** The name of a worker that is a thread of the server, and not the server itself. */
export const THREAD_NAME = 'Shobdo thread';
const SERVER_BUNDLE = 'dist/browser/server.js';

/** An extension's files may come from another origin, from which a browser starts no worker. */
async function startWorker(readModel: ReadModel, name: string): Promise<Worker> {
  const url = URL.createObjectURL(
    new Blob([(await readModel(SERVER_BUNDLE)) as BlobPart], { type: 'text/javascript' }),
  );
  const worker = new Worker(url, { name });
  // A worker that has spoken has its code, so the copy can go.
  worker.addEventListener('message', () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

/** A client answers no request until its server is initialised, so the models that this takes are sent unasked. */
export async function startServerWorker(readModel: ReadModel): Promise<Worker> {
  const models = Promise.all(MODEL_FILES.morphology.map(async (path) => [path, await readModel(path)] as const));
  const [worker, entries] = await Promise.all([startWorker(readModel, 'Shobdo'), models]);
  worker.postMessage(new Map(entries));
  return worker;
}

/** The host of a web worker, which reaches all files through whoever started it. */
export function browserHost(parent: Channel, sentModels?: ReadonlyMap<string, Uint8Array>): Host {
  const readModel: ReadModel = async (path) => sentModels?.get(path) ?? remoteModels(parent)(path);
  return {
    files: remoteFiles(parent),
    readModel,
    cores: navigator.hardwareConcurrency,
    async startThread(onEnd) {
      const worker = await startWorker(readModel, THREAD_NAME);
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
