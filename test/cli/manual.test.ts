import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../folder';
import { CLI } from './shobdo';

const examples = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .flatMap((page) =>
    Array.from(readFileSync(join('docs', page), 'utf8').matchAll(/^```sh\r?\n([^]*?)^```/gm), ([, script]) => [
      page,
      script,
    ]),
  )
  .filter(([, script]) => /(?:^|\| )shobdo /m.test(script));

// The examples are written for a POSIX shell. Exit code 1 is that of `check` when it finds a problem.
it.skipIf(process.platform === 'win32').each(examples)('an example of %s runs', (_, script) => {
  const cwd = folderWith({});
  cpSync('samples', join(cwd, 'samples'), { recursive: true });
  const preamble = 'set -e; shobdo() { "$NODE" "$CLI" "$@" || [ "$?$1" = 1check ]; }\n';
  const env = { ...process.env, NODE: process.execPath, CLI };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', preamble + script], { cwd, env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('shobdo:')]);
  expect(stdout).not.toBe('');
});
