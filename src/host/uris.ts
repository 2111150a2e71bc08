/** Files are named by URIs, as strings that can cross between threads. Nothing here touches a file or follows a link. */
import { URI, Utils } from 'vscode-uri';

export type Uri = string;

export interface FileRef {
  readonly uri: Uri;
  /** What messages and ids call the file, such as the path that the user typed. */
  readonly path: string;
}

/** Windows takes names that differ only in letter case for the same. Its files have a drive letter or a host. */
export const ignoresCase = (uri: Uri): boolean => /^file:\/\/(?:\/[a-z](?::|%3A)|[^/])/i.test(uri);

/** The one way to spell a URI. Editors differ in which signs they escape. */
export const canonical = (uri: Uri): Uri => Utils.resolvePath(URI.parse(uri)).toString();

/** What is the same for all the ways to name one file. */
export const uriKey = (uri: Uri): string => (ignoresCase(uri) ? canonical(uri).toLowerCase() : canonical(uri));

export const nameOf = (uri: Uri): string => Utils.basename(URI.parse(uri));
export const extensionOf = (uri: Uri): string => Utils.extname(URI.parse(uri)).toLowerCase();
export const parentOf = (uri: Uri): Uri => Utils.dirname(URI.parse(uri)).toString();
export const childOf = (folder: Uri, way: string): Uri => Utils.resolvePath(URI.parse(folder), way).toString();

/** A folder and all those above it. */
export function ancestorsOf(folder: Uri): Uri[] {
  return parentOf(folder) === folder ? [folder] : [folder, ...ancestorsOf(parentOf(folder))];
}

/** A file by its whole path, where the user has given it no name. */
export function fileOf(uri: Uri): FileRef {
  const { scheme, fsPath, path } = URI.parse(uri);
  return { uri, path: scheme === 'file' ? fsPath : path };
}

/** The way from a folder to a file, with the slashes that project files and patterns have on every system. */
export function pathFrom(folder: Uri, uri: Uri): string {
  const [from, to] = [folder, uri].map((one) => {
    const { scheme, authority, path } = URI.parse(one);
    return [`${scheme}://${authority.toLowerCase()}`, ...path.split('/').filter(Boolean)];
  });
  const key = (step = ''): string => (ignoresCase(folder) ? step.toLowerCase() : step);
  let shared = 0;
  while (shared < from.length && key(from[shared]) === key(to[shared])) shared++;
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** Whether a file is a folder or lies below it. */
export const isInside = (folder: Uri, uri: Uri): boolean => pathFrom(folder, uri).split('/')[0] !== '..';
