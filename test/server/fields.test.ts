import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from './client';

const TEXT = 'পদ্মা সেতুর কাজ শেষ।\nউইকেটের পতন হলো।';
const dictionary = (field) =>
  JSON.stringify({
    terms: [
      { text: 'পদ্মা সেতু', level: 3, field },
      { text: 'উইকেট', level: 1, field: 'games/cricket' },
    ],
  });
const project = (content) => connect({ files: { 'shobdo.json': '{"fields": "f.json"}', 'f.json': content } });
const hover = async (client, story, word) =>
  (await client.request('textDocument/hover', story.at(word))).contents.value;
const outline = async (client, story) =>
  (await client.request('textDocument/documentSymbol', { textDocument: { uri: story.uri } }))?.map(
    ({ name, range }) => [name, story.text(range)],
  );

test('without a project, a hover has the fields of news', async () => {
  const client = await connect();
  expect(await hover(client, client.open(TEXT), 'উইকেটের')).toContain('**Field\\: sports\\/cricket** · level 1');
});

test("the hover and the outline follow the project's dictionary", async () => {
  const client = await project(dictionary('roads'));
  const story = client.open(TEXT);
  expect(await hover(client, story, 'পদ্মা')).toContain('Field of পদ্মা সেতু\\: roads** · level 3');
  expect(await outline(client, story)).toEqual([
    ['roads', 'পদ্মা সেতুর কাজ শেষ।'],
    ['games/cricket', 'উইকেটের পতন হলো।'],
  ]);
  writeFileSync(join(client.folder, 'f.json'), dictionary('bridges'));
  await expect.poll(() => hover(client, story, 'পদ্মা'), { timeout: 10_000 }).toContain('bridges');
});

test('a damaged dictionary gives no field, and a problem that says why', async () => {
  const client = await project('{"version": 2}');
  const story = client.open(TEXT);
  expect(await hover(client, story, 'উইকেটের')).not.toContain('Field');
  expect(await outline(client, story)).toBeUndefined();
  expect(client.diagnostics[client.uriOf('f.json')]).toMatchObject([
    { message: expect.stringContaining('newer format') },
  ]);
});

test.each([
  ['উইকেটের', 'উইকেট'],
  ['পদ্মা সেতুতে', 'পদ্মা সেতু'],
  ['সেতুর', 'পদ্মা সেতু'],
  ['উইক', 'উইকেট'],
])('a search for %s finds the term %s', async (search, text) => {
  const client = await project(dictionary('roads'));
  const query = { uri: client.open(TEXT).uri, name: 'fieldTerms', params: { field: '', search, limit: 9 } };
  expect((await client.request('shobdo/corpus/query', query)).answer.terms).toMatchObject([{ text }]);
});
