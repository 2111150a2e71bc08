import { rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/core/options';
import { CorpusIndex } from '../../../src/io/corpus/corpus-index';
import { engine } from '../../engine';
import { folderWith } from '../../folder';
import { fileAt, host, uriAt } from '../../host';

async function indexed(files, { paths = ['.'], patterns = [] } = {}) {
  const base = folderWith({ '.git/HEAD': '', ...files });
  const options = { input: {}, analysis: DEFAULT_OPTIONS, threads: 1, excluded: { base: uriAt(base), patterns } };
  const index = new CorpusIndex(
    engine,
    host,
    paths.map((path) => fileAt(base, path)),
    options,
  );
  await index.update();
  const names = () => index.corpus.documents.map(({ path }) => relative(base, path).replaceAll(sep, '/'));
  return { base, index, names, fields: index.corpus.documents.map(({ field }) => field) };
}

const texts = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'নদী']));

it('fields come from labels, or else from sub-folders', async () => {
  const rows = [{ label: ' Sports \\ cricket' }, { labels: ['world', 'usa'] }, { label: 7 }, { label: '' }];
  const { fields } = await indexed({
    ...texts('a.txt sports/football/b.txt'),
    'z/rows.jsonl': rows.map((row) => JSON.stringify({ text: 'নদী', ...row })).join('\n'),
  });
  expect(fields).toEqual(['', 'sports/football', 'Sports/cricket', 'world', '7', 'z']);
});

it('several folders are fields themselves', async () => {
  expect((await indexed(texts('n/a/1.txt n/b/c/2.txt'), { paths: ['n/a', 'n/b'] })).fields).toEqual(['a', 'b/c']);
});

it('.gitignore and excluded patterns leave files out', async () => {
  const { names } = await indexed(
    {
      ...texts('n/a.txt n/a.draft.txt n/old/b.txt n/c/keep.draft.txt n/c/d.txt n/c/e.txt n/copies/f.txt'),
      '.gitignore': '\uFEFF*.draft.txt\r\nold/\r\n',
      'n/c/.gitignore': '!keep.draft.txt\n/d.txt',
    },
    { paths: ['n'], patterns: ['**/copies'] },
  );
  expect(names()).toEqual(['n/a.txt', 'n/c/e.txt', 'n/c/keep.draft.txt']);
});

it.each(['data/', 'data/*', '*'])('a folder that the user chose is read though %s is ignored', async (rule) => {
  expect((await indexed({ ...texts('data/a.txt'), '.gitignore': rule }, { paths: ['data'] })).names()).toHaveLength(1);
});

it('an unreadable file is reported until it is mended, and only changed files are read again', async () => {
  const { base, index, names } = await indexed({ ...texts('a.txt c.txt'), 'b.txt': Buffer.from([0xc3, 0x28]) });
  const [first] = index.corpus.documents;
  const unread = { code: 'wrong-encoding', data: { path: join(base, 'b.txt') } };
  expect([names(), index.errors]).toMatchObject([['a.txt', 'c.txt'], [unread]]);
  expect(await index.update()).toBe(false);

  writeFileSync(join(base, 'b.txt'), 'মাঝি');
  rmSync(join(base, 'c.txt'));
  expect(await index.update()).toBe(true);
  expect([names(), index.errors]).toEqual([['a.txt', 'b.txt'], []]);
  expect(index.corpus.documents[0]).toBe(first);
});

it('a cancelled update changes nothing', async () => {
  const { base, index, names } = await indexed(texts('a.txt'));
  writeFileSync(join(base, 'b.txt'), 'মাঝি');
  const onProgress = () => {
    throw new Error('Cancelled.');
  };
  await expect(index.update({ onProgress })).rejects.toThrow('Cancelled.');
  expect(names()).toEqual(['a.txt']);
  await index.update();
  expect(names()).toEqual(['a.txt', 'b.txt']);
});
