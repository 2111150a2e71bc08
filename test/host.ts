import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pack } from '../src/core/packed';
import { nodeHost } from '../src/host/node';
import { uriOf } from '../src/host/node-files';
import { COMPILERS } from '../training/compile';
import { readModel } from '../training/data';

const compiled = new Map();

function bytesOf(path) {
  const [, name] = /^dist\/(\w+)\.bin$/.exec(path) ?? [];
  if (!name) return readFileSync(new URL(`../${path}`, import.meta.url));
  if (!compiled.has(name)) compiled.set(name, pack(COMPILERS[name](readModel)));
  return compiled.get(name);
}

/** Node's host with the models as they stand in `models/`, so that it needs no build. It cannot start a thread. */
export const host = { ...nodeHost(''), readModel: async (path) => bytesOf(path) };
export const { files } = host;

export const uriAt = (...steps) => uriOf(resolve(...steps));
export const fileAt = (...steps) => ({ uri: uriAt(...steps), path: resolve(...steps) });
