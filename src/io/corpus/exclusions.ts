/** Which files under a corpus's folder are no part of it. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch/posix';
import { bytesOf } from '../../host/bytes';
import type { FileSystem, Found } from '../../host/host';
import { ancestorsOf, childOf, ignoresCase, parentOf, pathFrom, uriKey, type FileRef, type Uri } from '../../host/uris';
import { filesOf } from '../sources';

/** Patterns such as those of the editor's `files.exclude`, and the folder that they start from. */
export interface Globs {
  readonly base: Uri;
  readonly patterns: readonly string[];
}

/** The rules in force in a folder, the nearest first. Each tells whether a path is left out, or does not say. */
type Rules = readonly ((uri: Uri, isFolder: boolean) => boolean | undefined)[];

/** The files of one input of a corpus. */
export async function corpusFiles(
  files: FileSystem,
  input: FileRef,
  globs?: Globs,
  ...kinds: [wanted?: string[], unreadable?: string[]]
): Promise<Found[]> {
  const found = await filesOf(files, [input], ...kinds);
  if (found[0].uri === input.uri) return found;
  const isLeftOut = await exclusionTest(files, input.uri, globs);
  const verdicts = await Promise.all(found.map(({ uri }) => isLeftOut(uri, false)));
  return found.filter((_, i) => !verdicts[i]);
}

/**
 * Tests a file against the globs and every `.gitignore` up to the top of the repository. The user chose the folder
 * itself, so rules that would leave all of it out, as those for a folder of data often do, are passed over.
 */
async function exclusionTest(
  files: FileSystem,
  root: Uri,
  globs?: Globs,
): Promise<(uri: Uri, isFolder: boolean) => Promise<boolean>> {
  const isRepository = async (folder: Uri): Promise<boolean> => Boolean(await files.stat(childOf(folder, '.git')));
  const gitignoreOf = async (folder: Uri): Promise<Rules> =>
    (await Promise.all(['.gitignore', '.git/info/exclude'].map((name) => rulesOf(files, folder, name)))).flat();

  // Outside a repository, all the folders above count.
  const outer = [...(await gitignoreOf(root))];
  const ancestors = ancestorsOf(root);
  for (let i = 1; i < ancestors.length && !(await isRepository(ancestors[i - 1])); i++) {
    const sparesRoot = (rule: Rules[number]): boolean =>
      !ancestors.slice(0, i).some((step) => rule(step, true)) && !rule(childOf(root, '*'), false);
    outer.push(...(await gitignoreOf(ancestors[i])).filter(sparesRoot));
  }
  const matches = picomatch(globs?.patterns.map((pattern) => pattern.replace(/\/$/, '')) ?? [], {
    dot: true,
    nocase: ignoresCase(root),
  });
  const known = new Map([[uriKey(root), Promise.resolve<Rules | undefined>(outer)]]);

  /** Undefined for a folder that is left out. */
  const readRules = async (folder: Uri): Promise<Rules | undefined> => {
    if (await isLeftOut(folder, true)) return undefined;
    // The rules of a repository do not reach into another that lies in it.
    const inherited = (await isRepository(folder)) ? [] : await rulesIn(parentOf(folder));
    return [...(await gitignoreOf(folder)), ...inherited!];
  };
  const rulesIn = (folder: Uri): Promise<Rules | undefined> => {
    const key = uriKey(folder);
    return known.get(key) ?? known.set(key, readRules(folder)).get(key)!;
  };
  const isLeftOut = async (uri: Uri, isFolder: boolean): Promise<boolean> => {
    const rules = await rulesIn(parentOf(uri));
    if (!rules || (globs && matches(pathFrom(globs.base, uri)))) return true;
    return rules.map((rule) => rule(uri, isFolder)).find((verdict) => verdict !== undefined) ?? false;
  };
  return isLeftOut;
}

async function rulesOf(files: FileSystem, folder: Uri, name: string): Promise<Rules> {
  // Most folders have none, and git too goes on without one that it cannot read.
  const bytes = await bytesOf(files.read(childOf(folder, name))).catch(() => undefined);
  if (!bytes) return [];
  const patterns = legacyHookDecode(bytes, 'utf-8');
  // Git ignores letter case where the file system does.
  const ignorecase = Boolean(await files.stat(childOf(folder, name.toUpperCase())));
  const byDepth: Ignore[] = [];
  return [
    (uri, isFolder) => {
      const way = pathFrom(folder, uri);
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
