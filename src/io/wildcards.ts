/** The shells of Windows leave it to each program to expand `*` and `?`. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { IGNORES_CASE } from './paths';
import { isFolder } from './sources';
import { inNaturalOrder } from './walk';

/** The paths that a pattern stands for. A path that exists, or that matches nothing, stands for itself. */
export function expandWildcards(pattern: string): string[] {
  const found = matchesOf(pattern);
  return found.length > 0 ? found : [pattern];
}

function matchesOf(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!/[*?]/.test(pattern) || dirname(pattern) === pattern) return [];
  // Brackets and the other signs of a glob are common in the names of files.
  const matches = picomatch(basename(pattern).replace(/[^*?\p{L}\p{M}\p{N}]/gu, '\\$&'), { nocase: IGNORES_CASE });
  return matchesOf(dirname(pattern))
    .filter(isFolder)
    .flatMap((folder) =>
      inNaturalOrder(readdirSync(folder, { withFileTypes: true }))
        .filter(({ name }) => matches(name))
        .map(({ name }) => join(folder, name)),
    );
}
