/**
 * Keeps a run of the command line from reading what it writes. Its own outputs are known by their inodes. What another
 * program such as `tee` writes for it is not, so each input is also read only as it stood before any output.
 */
import { fstatSync, statSync, type BigIntStats } from 'node:fs';
import { InputError } from './input-error';

export const STANDARD_INPUT = '-';

const IS_OUTPUT = 'this file is also the output, so it is not read. Write the output to another file.';
const HAS_CHANGED = 'this file changed during the run and may hold its output, so it is not read.';

/** Undefined in the language server, whose files may change at any time. */
let outputs: Set<string | undefined> | undefined;
const listed = new Map<string, { readonly size: bigint; readonly mtimeNs: bigint }>();

/** Starts the guard, before anything is written. `out` is a file that the run will write by name. */
export function guardOutputs(paths: readonly string[], out?: string): void {
  outputs = new Set([1, 2, out].flatMap((file) => inodeOf(statsOf(file)) ?? []));
  paths.forEach(listInput);
}

/** Notes how a file stands now. It gives false for one of the run's outputs. */
export function listInput(path: string): boolean {
  const stats = outputs && statsOf(path);
  if (stats?.isFile() && !listed.has(path)) listed.set(path, { size: stats.size, mtimeNs: stats.mtimeNs });
  return !outputs?.has(inodeOf(stats));
}

/** How many bytes of a file may be read: those that it had when it was listed. */
export function readableBytes(path: string): number {
  const stats = outputs && statsOf(path);
  if (outputs?.has(inodeOf(stats))) throw new InputError(IS_OUTPUT);
  if (!stats?.isFile()) return Infinity;
  const { size, mtimeNs } = listed.get(path) ?? stats;
  if (size > 0 && (size !== stats.size || mtimeNs !== stats.mtimeNs)) throw new InputError(HAS_CHANGED);
  return Number(size);
}

/** The inodes of Windows need all 64 bits. */
function statsOf(file: string | number | undefined): BigIntStats | undefined {
  if (file === STANDARD_INPUT) file = 0;
  try {
    return typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file ?? '', { bigint: true });
  } catch {
    // Reading the file will report the cause.
    return undefined;
  }
}

/** A terminal or a socket is rightly both input and output, and some network drives give every file the inode 0. */
function inodeOf(stats: BigIntStats | undefined): string | undefined {
  return stats?.ino && (stats.isFile() || stats.isFIFO()) ? `${stats.dev}:${stats.ino}` : undefined;
}
