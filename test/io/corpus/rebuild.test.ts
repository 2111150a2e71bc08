import { expect, it } from 'vitest';
import { otherCorpusOf } from '../../../src/io/corpus/rebuild';
import { folderWith } from '../../folder';
import { fileAt, files } from '../../host';

it.each([
  ['the same corpus', { built: 'x', builtFrom: ['../news'] }, undefined],
  ['another corpus', { built: 'x', builtFrom: ['../poems'] }, ['../poems']],
  ['a corpus that the file does not name', { built: 'x' }, []],
  ['no corpus', {}, undefined],
])('terms from %s', async (_, record, other) => {
  const folder = folderWith({ 'terms/f.json': JSON.stringify({ version: 1, terms: [], ...record }) });
  expect(await otherCorpusOf(files, fileAt(folder, 'terms/f.json'), [fileAt(folder, 'news')])).toEqual(other);
});
