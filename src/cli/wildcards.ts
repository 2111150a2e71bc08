/** The shells of Windows leave it to each program to expand `*` and `?`. */
import { existsSync } from 'node:fs';
import { isAbsolute, normalize, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { inNaturalOrder } from '../io/sources';

/** The paths that a pattern stands for. A path that exists, or that matches nothing, stands for itself. */
export function expandWildcards(pattern: string): string[] {
  if (existsSync(pattern) || !/[*?]/.test(pattern)) return [pattern];
  // Brackets and the other signs of a glob are common in the names of files.
  const glob = pattern
    .replaceAll(sep, '/')
    .replace(/\*+/g, '*')
    .replace(/[^*?]+/g, escapePath);
  const found = globSync(glob, {
    absolute: isAbsolute(pattern),
    caseSensitiveMatch: sep === '/',
    onlyFiles: false,
    expandDirectories: false,
    ignore: ['**/~$*', '**/node_modules', '**/__MACOSX'],
  }).map((path) => ({ path: normalize(path.replace(/\/$/, '')) }));
  return found.length > 0 ? inNaturalOrder(found).map(({ path }) => path) : [pattern];
}
