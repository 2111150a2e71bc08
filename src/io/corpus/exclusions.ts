/** Which files under a corpus's folder are no part of it. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch';
import { decodeText } from '../decode';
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
  const above = foldersAbove(root).flatMap(gitignoreOf);
  const outer = above.filter((rule) => !rule(root, true) && !rule(join(root, '*'), false));
  const matches = picomatch(globs?.patterns.map((pattern) => pattern.replace(/\/$/, '')) ?? [], {
    dot: true,
    nocase: IGNORES_CASE,
  });
  const known = new Map<string, Rules | undefined>([[pathKey(root), [...gitignoreOf(root), ...outer]]]);

  /** Undefined for a folder that is left out. */
  const rulesIn = (path: string): Rules | undefined => {
    const key = pathKey(path);
    if (!known.has(key)) {
      known.set(key, isLeftOut(path, true) ? undefined : [...gitignoreOf(path), ...rulesIn(dirname(path))!]);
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

/** The folders above one, up to the top of its repository. Outside a repository they all count. */
function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder || existsSync(join(folder, '.git')) ? [] : [parent, ...foldersAbove(parent)];
}

function gitignoreOf(folder: string): Rules {
  let patterns: Ignore;
  try {
    patterns = ignore({ allowRelativePaths: true }).add(decodeText(readFileSync(join(folder, '.gitignore'))));
  } catch {
    // Most folders have none, and git too goes on without one that it cannot read.
    return [];
  }
  return [
    (path, isFolder) => {
      const { ignored, unignored } = patterns.test(pathFrom(folder, path) + (isFolder ? '/' : ''));
      return ignored || (unignored ? false : undefined);
    },
  ];
}
