import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { chooseSteps, STEPS } from '../../training/steps';
import { folderWith } from '../folder';

const WRITTEN_BY_HAND = ['unl.dic'];

const namesOf = (steps) => steps.map(({ name }) => name);
const rebuild = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'training/models.ts', ...args], { encoding: 'utf8' });

it('has a script for each step, and one step for each model', () => {
  expect(STEPS.filter(({ script }) => !existsSync(join('training', script)))).toEqual([]);
  const files = readdirSync('models', { recursive: true }).filter((path) => path.includes('.'));
  expect([...STEPS.flatMap(({ writes }) => writes), ...WRITTEN_BY_HAND].sort()).toEqual(
    files.map((path) => path.replaceAll(sep, '/')).sort(),
  );
});

it('runs the chosen steps in the order that they depend on', () => {
  expect(chooseSteps([])).toEqual(STEPS);
  expect(namesOf(chooseSteps(['names', 'context']))).toEqual(['context', 'names']);
  expect(namesOf(chooseSteps(['lexicon'], 'question-type'))).toEqual(['lexicon', 'question-type', 'question']);
});

it.each([
  ['no folder', () => [], 'Usage: npm run models'],
  ['a missing folder', (data) => [join(data, 'absent')], 'There is no data folder at'],
  [
    'an unknown step',
    (data) => [data, '--from', 'lexikon'],
    'There is no step "lexikon". The steps are: context, lexicon',
  ],
])('starts nothing, given %s', (_, argsFor, message) => {
  expect(rebuild(...argsFor(folderWith({})))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

it('names a missing file, stops there, and says how to go on', () => {
  const { status, stdout, stderr } = rebuild(folderWith({}), '--from', 'bijoy');
  expect(status).toBe(2);
  expect(stdout).toMatch(/^\[1\/\d+\] bijoy: training\/bijoy.ts\n$/);
  expect(stderr).toMatch(/has no text\/wikipedia.jsonl.gz[^]*go on with --from bijoy/);
});
