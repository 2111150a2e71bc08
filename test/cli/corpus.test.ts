import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { stories } from '../core/corpus/corpus';
import { folderWith } from '../folder';
import { jsonl, shobdo, start } from './shobdo';

const rows = (count) => stories(count).map(([label, text], id) => ({ id: `s${id}`, label, text }));
const FOLDER = Object.fromEntries(rows(4).map(({ id, label, text }) => [`news/${label}/${id}.txt`, text]));
const TABLE = { 'news.jsonl': jsonl(...rows(4)) };
const MIXED = 'উইকেটের পতন হলো। সুদের হার আর ঋণ বাড়ল।';

it('fields build goes on past a bad file and corrects spelling, and the project applies the dictionary', () => {
  const cwd = folderWith({
    ...FOLDER,
    'news/bad.txt': Buffer.from([0xc3, 0x28]),
    'news/education/1.txt': 'পরিক্ষা হবে। পরীক্ষার দিন।',
    'shobdo.json': '{"fields": "f.json"}',
  });
  const build = shobdo('fields build news --out f.json', {}, { cwd });
  expect([build.status, build.stderr]).toEqual([2, expect.stringMatching(/bad\.txt[^]*21 terms from 17 documents/)]);
  const { terms } = JSON.parse(readFileSync(join(cwd, 'f.json'), 'utf8'));
  expect(terms).toContainEqual(expect.objectContaining({ text: 'পরীক্ষা', level: 1, field: 'education' }));
  expect(shobdo('fields apply -f jsonl', {}, { cwd, input: MIXED }).rows).toMatchObject([
    {
      label: 'business/bank',
      passages: [
        { range: [0, 16], label: 'sports/cricket' },
        { range: [17, MIXED.length], label: 'business/bank' },
      ],
    },
  ]);
});

it.each([
  ['cut.jsonl', 'cut.jsonl:9: this is not valid JSON'],
  ['half.jsonl nwes.jsonl', 'nwes.jsonl: no such file'],
  ['half.jsonl empty.csv', 'empty.csv holds no document'],
  ['alike.jsonl', 'the corpus gave no terms'],
])('fields build %s leaves a good dictionary as it is', (input, cause) => {
  const half = jsonl(...rows(4).slice(0, 8));
  const alike = jsonl(...['a', 'b'].map((label) => ({ label, text: 'নদী' })));
  const cwd = folderWith({
    ...TABLE,
    'half.jsonl': half,
    'cut.jsonl': `${half}{"text": "ঋ`,
    'empty.csv': '',
    'alike.jsonl': alike,
  });
  shobdo('fields build news.jsonl --out f.json', {}, { cwd });
  const before = readFileSync(join(cwd, 'f.json'), 'utf8');
  const { status, stderr } = shobdo(`fields build ${input} --out f.json`, {}, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(`f.json is left as it is.*${cause}`)]);
  expect(readFileSync(join(cwd, 'f.json'), 'utf8')).toBe(before);
});

it('a dictionary is the same on any number of threads', () => {
  const cwd = folderWith({ 'news.jsonl': jsonl(...rows(2500)) });
  const [one, three] = [1, 3].map((jobs) => {
    shobdo(`fields build news.jsonl --jobs ${jobs} --out ${jobs}.json`, {}, { cwd });
    return readFileSync(join(cwd, `${jobs}.json`), 'utf8');
  });
  expect(three).toBe(one);
});

it('a killed build leaves the old dictionary whole', async () => {
  const cwd = folderWith({ 'f.json': '{"terms": []}' });
  const build = start('fields build - --out f.json', cwd);
  // More than a pipe holds, so that the build is under way when the write ends.
  await new Promise((resolve) => build.stdin.write(jsonl(...rows(1000)), resolve));
  build.kill('SIGKILL');
  await once(build, 'exit');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'f.json'), 'utf8')]).toEqual([['f.json'], '{"terms": []}']);
});

it.each([
  ['fields apply news.jsonl --dictionary news.jsonl -f json', /news\.jsonl:2: .*damaged/],
  ['fields build news.jsonl --out news.jsonl', /another kind of file.*left as it is/],
  ['keyness news.jsonl --of weather', /no id, field, file or folder/],
])('%s is refused', (command, message) => {
  expect(shobdo(command, TABLE)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('keyness of a field is that of its folder against the whole', () => {
  const [byField, byFolder] = ['news --of sports/cricket', 'news/sports/cricket --against news'].map(
    (what) => shobdo(`keyness ${what} -f jsonl`, FOLDER).rows,
  );
  expect(byField.map(({ text }) => text)).toEqual(expect.arrayContaining(['উইকেট', 'বোলার']));
  expect(byFolder).toEqual(byField);
});

it('similar takes a document of the corpus or from outside', () => {
  const [inside] = shobdo('similar news.jsonl --to s0 -f jsonl', TABLE).rows;
  expect(inside.similar.map(({ id }) => id).sort()).toEqual(['s1', 's2', 's3']);
  const [outside] = shobdo('similar news.jsonl --to a.txt --by topics -n 1 -f jsonl', {
    ...TABLE,
    'a.txt': 'গোল, রেফারি',
  }).rows;
  expect(outside).toMatchObject({ id: 'a.txt', similar: [{ id: expect.stringMatching(/s[4-7]/) }] });
});

it('topics gives each document a mixture', () => {
  const documents = shobdo('topics news.jsonl --topics 4 --show documents -f jsonl', TABLE).rows;
  const ofFields = [0, 4, 8, 12].map((first) => new Set(documents.slice(first, first + 4).map(({ topic }) => topic)));
  expect(ofFields.flatMap((topics) => [...topics]).sort()).toEqual([1, 2, 3, 4]);
  expect(documents[0].mixture.reduce((a, b) => a + b)).toBeCloseTo(1);
});

it('fields come from a column of labels as a spreadsheet or pandas writes it', () => {
  const rows = "বোলার উইকেট নিলেন,['sports']\nকৃষক ধান বুনলেন,['farming']\n".repeat(5);
  const { rows: keyWords } = shobdo('keyness a.csv --of sports -f jsonl', { 'a.csv': `Text,Labels\n${rows}` });
  expect(keyWords.map(({ text }) => text)).toContain('উইকেট');
});
