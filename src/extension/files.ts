/** The workspace's files and the extension's models, for a server that cannot reach them itself. */
import * as vscode from 'vscode';
import { failureOf, ShobdoError } from '../core/errors';
import type { ReadModel } from '../core/models';
import { isDocument, isPassedOver, type FileSystem, type Found } from '../host/host';
import { ancestorsOf, childOf, isInside, nameOf, parentOf, pathFrom, type FileRef, type Uri } from '../host/uris';

const { fs } = vscode.workspace;
const { FileType } = vscode;
const parse = (uri: Uri): vscode.Uri => vscode.Uri.parse(uri);
const CAUSES: Readonly<Record<string, string>> = {
  FileNotFound: 'no such file or directory',
  FileIsADirectory: 'this is a folder.',
  NoPermissions: 'permission denied',
};

function refuse({ code, message }: vscode.FileSystemError): never {
  throw new ShobdoError('file-system', CAUSES[code] ?? message);
}

const statOf = (uri: Uri): Thenable<vscode.FileStat | undefined> =>
  fs.stat(parse(uri)).then(undefined, () => undefined);

/** The editor does not say where a link leads, so a link to a folder is not followed. */
async function walk(folder: FileRef, extensions: readonly string[]): Promise<Found[]> {
  try {
    const entries = await fs.readDirectory(parse(folder.uri)).then(undefined, refuse);
    const lists = entries.map(async ([name, type]) => {
      const file = { uri: childOf(folder.uri, name), path: folder.path ? `${folder.path}/${name}` : name };
      if (type === FileType.Directory) return isPassedOver(name) ? [] : walk(file, extensions);
      return type & FileType.File && isDocument(name, extensions) ? [file] : [];
    });
    return (await Promise.all(lists)).flat();
  } catch (error) {
    return [{ ...folder, failure: failureOf(error, folder) }];
  }
}

export const editorFiles: FileSystem = {
  async stat(uri) {
    const stat = await statOf(uri);
    if (!stat) return undefined;
    const type = stat.type & FileType.File ? 'file' : stat.type & FileType.Directory ? 'folder' : 'other';
    return { type, size: stat.size, version: `${stat.size} ${stat.mtime}` };
  },

  async *read(uri) {
    yield await fs.readFile(parse(uri)).then(undefined, refuse);
  },

  walk,

  /** The editor writes through a draft where the file system can. */
  write: async (uri, text) => fs.writeFile(parse(uri), new TextEncoder().encode(text)).then(undefined, refuse),

  async checkWritable(uri) {
    const isLocked = ((await statOf(uri))?.permissions ?? 0) & vscode.FilePermission.Readonly;
    if (isLocked || fs.isWritableFileSystem(parse(uri).scheme) === false) {
      throw new ShobdoError('file-system', 'this file is read-only.');
    }
  },

  async staysInside(folder, uri) {
    if (!isInside(folder, uri)) return false;
    const steps = ancestorsOf(uri).slice(0, pathFrom(folder, uri).split('/').length);
    return (await Promise.all(steps.map(statOf))).every((stat) => !stat || !(stat.type & FileType.SymbolicLink));
  },

  watch(uri, listener) {
    // A name may hold the signs of a glob, so its folder is watched.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(parse(parentOf(uri)), '*'));
    for (const on of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
      on((changed) => nameOf(changed.toString()) === nameOf(uri) && listener());
    }
    return () => void watcher.dispose();
  },
};

/** A file's name without its extension. */
export const stemOf = (uri: vscode.Uri): string => nameOf(uri.toString()).replace(/(?<=.)\.[^.]*$/, '');

/** Only a server in a browser asks for models. They come sooner by `fetch` than by `workspace.fs`, and can be cached. */
export function modelsOf({ extensionUri }: vscode.ExtensionContext): ReadModel {
  return async (path) => {
    try {
      const response = await fetch(vscode.Uri.joinPath(extensionUri, path).toString(true));
      if (!response.ok) throw new Error(`status ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw new ShobdoError('file-system', `Shobdo could not download its file ${path} (${(error as Error).message}).`);
    }
  };
}
