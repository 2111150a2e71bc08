import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND_CASES } from '../../bench/commands';
import { REQUEST_CASES } from '../../bench/requests';
import { forkServer } from '../../bench/server';
import { COMMANDS } from '../../src/cli/commands';

test('the benchmark times every command', () => {
  const lines = Object.values(COMMAND_CASES).flat();
  expect(Object.keys(COMMANDS).filter((name) => !lines.some((line) => `${line} `.startsWith(`${name} `)))).toEqual([]);
});

// The compiler sees to it that each query of the panel and of the corpus has its case.
test('the benchmark times every request', async () => {
  const { child, capabilities } = await forkServer();
  onTestFinished(() => void child.kill());
  const standard = Object.keys(capabilities)
    .flatMap((name) => /^\w+(?=Provider$)/.exec(name) ?? [])
    .map((name) => `${name === 'executeCommand' ? 'workspace' : 'textDocument'}/${name}`);
  const modules = await Promise.all(
    readdirSync('src/protocol').map((file) => import(`../../src/protocol/${file.slice(0, -3)}.ts`)),
  );
  const own = modules.flatMap(Object.entries).flatMap(([name, type]) => (name.endsWith('Request') ? type.method : []));
  expect([...standard, ...own]).toEqual(expect.arrayContaining(['textDocument/hover', 'shobdo/keywords']));

  const timed = Object.values(REQUEST_CASES).flatMap((cases) => Object.keys(cases).map((name) => name.split(' ')[0]));
  expect([...standard, ...own].filter((method) => !timed.includes(method))).toEqual([]);
});
