import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { extname, join } from 'node:path';

/** Hidden files, Word's lock files and installed packages are nobody's documents. */
const PASSED_OVER = /^(?:\.|~\$|node_modules$|__MACOSX$)/;
const RUN_OF_DIGITS = /\d+/g;

export interface Found {
  readonly path: string;
  /** Why a folder could not be listed. */
  readonly error?: unknown;
}

/** The files under a folder that have one of the extensions, by name. Links are followed, and no folder is seen twice. */
export function* walk(folder: string, extensions: ReadonlySet<string>, seen = new Set<string>()): Generator<Found> {
  let entries;
  try {
    const real = realpathSync.native(folder);
    if (seen.has(real)) return;
    seen.add(real);
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    yield { path: folder, error };
    return;
  }
  for (const entry of inNaturalOrder(entries)) {
    const path = join(folder, entry.name);
    const isWanted = extensions.has(extname(path).toLowerCase());
    let target;
    try {
      target = entry.isSymbolicLink() ? statSync(path) : entry;
    } catch (error) {
      if (isWanted) yield { path, error };
    }
    if (target?.isDirectory()) yield* walk(path, extensions, seen);
    else if (target?.isFile() && isWanted) yield { path };
  }
}

/** The entries that may be documents. The order must not depend on the locale, and 2.txt belongs before 10.txt. */
export function inNaturalOrder(entries: readonly Dirent[]): Dirent[] {
  return entries
    .filter(({ name }) => !PASSED_OVER.test(name))
    .map((entry) => ({ entry, key: `${entry.name.replace(RUN_OF_DIGITS, (n) => n.padStart(20, '0'))}/${entry.name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ entry }) => entry);
}
