/** Which files under a corpus's folder are no part of it. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch';
import { IGNORES_CASE, pathFrom, pathKey } from '../paths';

/** Patterns such as those of the editor's `files.exclude`, and the folder that they start from. */
export interface Globs {
  readonly base: string;
  readonly patterns: readonly string[];
}

/** The rules in force in a folder, the nearest first. Each tells whether a path is left out, or does not say. */
type Rules = readonly ((path: string, isFolder: boolean) => boolean | undefined)[];

/**
 * Tests a file against the globs and every `.gitignore` up to the top of the repository. The user chose the folder
 * itself, so rules that would leave all of it out, as those for a folder of data often do, are passed over.
 */
export function exclusionTest(folder: string, globs?: Globs): (path: string) => boolean {
  const root = resolve(folder);
  const above = foldersAbove(root);
  const outer = above.flatMap((parent, i) => {
    const wayDown = [root, ...above.slice(0, i)];
    return gitignoreOf(parent).filter(
      (rule) => !wayDown.some((step) => rule(step, true)) && !rule(join(root, '*'), false),
    );
  });
  const matches = picomatch(globs?.patterns.map((pattern) => pattern.replace(/\/$/, '')) ?? [], {
    dot: true,
    nocase: IGNORES_CASE,
  });
  const known = new Map<string, Rules | undefined>([[pathKey(root), [...gitignoreOf(root), ...outer]]]);

  /** Undefined for a folder that is left out. */
  const rulesIn = (path: string): Rules | undefined => {
    const key = pathKey(path);
    if (!known.has(key)) {
      // The rules of a repository do not reach into another that lies in it.
      const inherited = isRepository(path) ? [] : rulesIn(dirname(path));
      known.set(key, isLeftOut(path, true) ? undefined : [...gitignoreOf(path), ...inherited!]);
    }
    return known.get(key);
  };
  const isLeftOut = (path: string, isFolder: boolean): boolean => {
    const rules = rulesIn(dirname(path));
    if (!rules || (globs && matches(pathFrom(globs.base, path)))) return true;
    return rules.map((rule) => rule(path, isFolder)).find((verdict) => verdict !== undefined) ?? false;
  };
  return (path) => pathKey(path) !== pathKey(root) && isLeftOut(resolve(path), false);
}

const isRepository = (folder: string): boolean => existsSync(join(folder, '.git'));

/** The folders above one, up to the top of its repository. Outside a repository they all count. */
function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder || isRepository(folder) ? [] : [parent, ...foldersAbove(parent)];
}

function gitignoreOf(folder: string): Rules {
  return ['.gitignore', '.git/info/exclude'].flatMap((name) => rulesOf(folder, name));
}

function rulesOf(folder: string, name: string): Rules {
  let patterns: string;
  try {
    patterns = legacyHookDecode(readFileSync(join(folder, name)), 'utf-8');
  } catch {
    // Most folders have none, and git too goes on without one that it cannot read.
    return [];
  }
  // Git ignores letter case where the file system does.
  const ignorecase = existsSync(join(folder, name.toUpperCase()));
  const byDepth: Ignore[] = [];
  return [
    (path, isFolder) => {
      const way = pathFrom(folder, path);
      const depth = way.split('/').length;
      // The folders on the way are judged already, and a nearer file may have let in one that these patterns leave out.
      byDepth[depth] ??= ignore({ allowRelativePaths: true, ignorecase })
        .add(patterns)
        .add(Array.from({ length: depth - 1 }, (_, i) => `!/${'*/'.repeat(i + 1)}`));
      const { ignored, unignored } = byDepth[depth].test(way + (isFolder ? '/' : ''));
      return ignored || (unignored ? false : undefined);
    },
  ];
}
