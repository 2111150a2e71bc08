/** Files over a connection: from the editor to the server, and from the server to its threads. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import {
  ErrorCodes,
  ResponseError,
  type Disposable,
  type GenericNotificationHandler,
  type GenericRequestHandler,
} from 'vscode-jsonrpc';
import { failureOf, ShobdoError, type Failure } from '../core/errors';
import type { ReadModel } from '../core/models';
import { bytesOf } from './bytes';
import type { FileSystem, Host } from './host';
import type { Uri } from './uris';

/** What the connections of JSON-RPC, of a language server and of its client have in common. */
export interface Channel {
  sendRequest<Result>(method: string, params: unknown): Promise<Result>;
  sendNotification(method: string, params: unknown): Promise<void>;
  onRequest(method: string, handler: GenericRequestHandler<unknown, unknown>): Disposable;
  onNotification(method: string, handler: GenericNotificationHandler): Disposable;
}

const CALL = 'shobdo/host/call';
const CHANGED = 'shobdo/host/changed';

/** Answers with a failure as its data, which `rethrow` turns back into the error. */
export function refuse(error: unknown): never {
  const failure = failureOf(error);
  throw new ResponseError(ErrorCodes.InternalError, failure.message, failure);
}

export function rethrow(error: unknown): never {
  const { data } = error as ResponseError<Failure | undefined>;
  throw data ? ShobdoError.from(data) : error;
}

type Watches = Map<number, () => void>;
type Calls = Omit<FileSystem, 'read' | 'watch'> & {
  readModel: ReadModel;
  read: (uri: Uri) => Promise<string>;
  watch: (uri: Uri, id: number) => void;
  unwatch: (id: number) => void;
};

function callsOf(channel: Channel, { files, readModel }: Pick<Host, 'files' | 'readModel'>, watches: Watches): Calls {
  return {
    ...files,
    readModel,
    // The connection between two processes carries only JSON.
    read: async (uri) => toBase64(await bytesOf(files.read(uri))),
    watch: (uri, id) =>
      void watches.set(
        id,
        files.watch(uri, () => void channel.sendNotification(CHANGED, { id })),
      ),
    unwatch: (id) => void (watches.get(id)?.(), watches.delete(id)),
  };
}

/** Serves the other end. The function that it returns ends the watches that were asked for. */
export function serveHost(channel: Channel, host: Pick<Host, 'files' | 'readModel'>): () => void {
  const watches: Watches = new Map();
  const calls = callsOf(channel, host, watches);
  channel.onRequest(CALL, ({ name, args }: { name: keyof Calls; args: never[] }) =>
    Promise.resolve((calls[name] as (...args: never[]) => unknown)(...args)).catch(refuse),
  );
  return () => [...watches.keys()].forEach(calls.unwatch);
}

const caller =
  <Name extends keyof Calls>(channel: Channel, name: Name) =>
  async (...args: Parameters<Calls[Name]>): Promise<Awaited<ReturnType<Calls[Name]>>> =>
    ((await channel.sendRequest(CALL, { name, args }).catch(rethrow)) ?? undefined) as never;

export const remoteModels = (channel: Channel): ReadModel => caller(channel, 'readModel');

export function remoteFiles(channel: Channel): FileSystem {
  const listeners = new Map<number, () => void>();
  let count = 0;
  channel.onNotification(CHANGED, ({ id }: { id: number }) => listeners.get(id)?.());
  return {
    stat: caller(channel, 'stat'),
    walk: caller(channel, 'walk'),
    write: caller(channel, 'write'),
    checkWritable: caller(channel, 'checkWritable'),
    staysInside: caller(channel, 'staysInside'),
    async *read(uri) {
      yield fromBase64(await caller(channel, 'read')(uri));
    },
    watch(uri, listener) {
      const id = count++;
      listeners.set(id, listener);
      // A file system that cannot watch still serves its files.
      caller(channel, 'watch')(uri, id).catch(() => undefined);
      return () => void (listeners.delete(id) && caller(channel, 'unwatch')(id).catch(() => undefined));
    },
  };
}

/** The disk for its own files, and the other end for those of any other scheme. */
export function withRemoteFiles(disk: FileSystem, channel: Channel): FileSystem {
  const remote = remoteFiles(channel);
  const of = (uri: Uri): FileSystem => (uri.startsWith('file:') ? disk : remote);
  return {
    stat: (uri) => of(uri).stat(uri),
    read: (uri) => of(uri).read(uri),
    walk: (folder, extensions) => of(folder.uri).walk(folder, extensions),
    write: (uri, text) => of(uri).write(uri, text),
    checkWritable: (uri) => of(uri).checkWritable(uri),
    staysInside: (folder, uri) => of(uri).staysInside(folder, uri),
    watch: (uri, listener) => of(uri).watch(uri, listener),
  };
}
