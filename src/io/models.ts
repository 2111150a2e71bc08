import { transcode } from 'node:buffer';
import { readFileSync } from 'node:fs';
import type { Compiled } from '../core/compile';
import { Engine } from '../core/engine';
import { unpack } from '../core/packed';

/** The engine of the built programs, whose bundles all lie directly in `dist/`, beside the compiled models. */
export function createEngine(): Engine {
  const read = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));
  return new Engine({
    load: () => Promise.resolve(),
    // On Bangla this is several times faster than decoding UTF-8 directly.
    text: (name) => transcode(read(`../models/${name}`), 'utf8', 'utf16le').toString('utf16le'),
    compiled: <Name extends keyof Compiled>(name: Name) => unpack(read(`${name}.bin`)) as Compiled[Name],
  });
}
