import { join } from 'node:path';
import { expect, it } from 'vitest';
import { otherCorpusOf } from '../../../src/io/corpus/rebuild';
import { folderWith } from '../../folder';

it.each([
  ['the same corpus', { built: 'x', builtFrom: ['../news'] }, undefined],
  ['another corpus', { built: 'x', builtFrom: ['../poems'] }, ['../poems']],
  ['a corpus that the file does not name', { built: 'x' }, []],
  ['no corpus', {}, undefined],
])('terms from %s', (_, record, other) => {
  const folder = folderWith({ 'terms/f.json': JSON.stringify({ version: 1, terms: [], ...record }) });
  expect(otherCorpusOf(join(folder, 'terms/f.json'), [join(folder, 'news')])).toEqual(other);
});
