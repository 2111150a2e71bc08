import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Windows takes names that differ only in letter case for the same. */
export const IGNORES_CASE = sep === '\\';

/** What is the same for all the ways to type one path. It follows no link. */
export const pathKey = (path: string): string => (IGNORES_CASE ? resolve(path).toLowerCase() : resolve(path));

/** The way from a folder to a path, with the slashes that project files and patterns have on every system. */
export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

/** Whether a path is a folder or lies below it. It goes by the names, and follows no link. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The same with links followed. The path need not exist yet. */
export function staysInside(folder: string, path: string): boolean {
  return isInside(realPath(folder), realPath(path));
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
