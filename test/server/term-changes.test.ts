/** What a change of terms does, and what the user is told about it. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from './client';

const STORY = 'পদ্মা সেতুর টোল বেড়েছে। শুক্রবার (৭ জুলাই) দুপুরে সেতুতে গাড়ির চাপ ছিল। পদ্মা সেতুতে বৃষ্টির পরিমান কম।';
const MERGE = { 'পদ্মা সেতু': ['সেতু'] };
const [WARNING, INFO] = [2, 3];

async function desk(project = undefined, settings = {}) {
  const client = await connect({ files: project ? { 'shobdo.json': JSON.stringify(project, null, 2) } : {}, settings });
  const story = client.open(STORY);
  const path = join(client.folder, 'shobdo.json');
  return {
    client,
    story,
    path,
    saved: () => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined),
    async change(action, term, more = {}) {
      const command = { command: 'shobdo.changeTerms', arguments: [{ uri: story.uri, action, term, ...more }] };
      await client.request('workspace/executeCommand', command);
      const { type, message } = client.messages.pop();
      return [type, message];
    },
    async titles(text) {
      const params = { textDocument: { uri: story.uri }, range: story.rangeOf(text), context: { diagnostics: [] } };
      return (await client.request('textDocument/codeAction', params)).map(({ title }) => title);
    },
  };
}

test('a pin follows a merge, so Unpin and Ban reach it', async () => {
  const { change, story, saved, titles } = await desk();
  await change('pin', 'সেতু');
  await change('merge', 'সেতু', { into: 'পদ্মা সেতু' });
  expect((await story.report()).keywords[0]).toMatchObject({ text: 'পদ্মা সেতু', count: 3, pinned: true });
  expect(await titles('পদ্মা সেতুর')).toContain('Unpin “পদ্মা সেতু”');
  await change('unpin', 'পদ্মা সেতু');
  expect((await story.report()).keywords.filter(({ pinned }) => pinned)).toEqual([]);
  await change('pin', 'সেতু');
  await change('ban', 'পদ্মা সেতু');
  expect(saved()).toMatchObject({ pin: [], ban: ['পদ্মা সেতু'] });
  expect((await story.keywords()).join()).not.toContain('সেতু');
});

test('a ban follows a merge, which says so, and can be lifted from any term of a chain', async () => {
  const { change, story, titles } = await desk({ ban: ['সাঁকো'], merge: { সেতু: ['ব্রিজ'], ব্রিজ: ['সাঁকো'] } });
  expect(await change('merge', 'সেতু', { into: 'পদ্মা সেতু' })).toEqual([
    WARNING,
    'Merged “সেতু” into “পদ্মা সেতু” in shobdo.json. It is banned, so it is no keyword.',
  ]);
  expect(await titles('পদ্মা সেতুর')).toContain('Allow “পদ্মা সেতু” as a keyword again');
  await change('unban', 'পদ্মা সেতু');
  expect(await story.keywords()).toContain('পদ্মা সেতু');
});

test.each([
  [{}, ['pin', 'টোল'], INFO, 'Pinned “টোল” in shobdo.json. It is keyword 1 of this document.'],
  [{ merge: MERGE }, ['pin', 'সেতু'], INFO, 'Pinned “সেতু” (counted as “পদ্মা সেতু”) in shobdo.json. It is keyword 1'],
  [{}, ['pin', 'পাহাড়'], WARNING, 'Pinned “পাহাড়” in shobdo.json. It was not found in this document.'],
  [{ top: 1, pin: ['গাড়ি'] }, ['pin', 'টোল'], WARNING, 'It is not among the keywords of this document.'],
  [{ pin: ['টোল'], ban: ['টোলের'] }, ['unpin', 'টোল'], WARNING, 'It is banned'],
  [{}, ['ban', 'টোল'], INFO, 'Banned “টোল” in shobdo.json.'],
  [{}, ['ignore', 'পরিমান', { rule: 'spelling' }], INFO, 'Allowed “পরিমান” for spelling in shobdo.json.'],
  [{}, ['switchOff', 'spelling'], INFO, 'Turned off “spelling” in shobdo.json.'],
] as const)('in %j, %j tells its result', async (project, [action, term, more], type, message) => {
  const { change } = await desk(project);
  expect(await change(action, term, more)).toEqual([type, expect.stringContaining(message)]);
});

test.each([
  [undefined, ['unpin', 'টোল'], 'is not pinned'],
  [{}, ['unban', 'টোল'], 'is not banned'],
  [{ pin: ['টোলের'] }, ['pin', 'টোল'], 'is pinned already'],
  [{ ban: ['সেতু'], merge: MERGE }, ['ban', 'পদ্মা সেতু'], 'is banned already'],
  [{ merge: MERGE }, ['merge', 'সেতু', { into: 'পদ্মা সেতু' }], 'are one term already'],
  [undefined, ['merge', 'সেতু', { into: 'সেতুর' }], 'are one term already'],
  [{ ignore: { spelling: ['পরিমান'] } }, ['ignore', 'পরিমান', { rule: 'spelling' }], 'already'],
  [{ checks: { spelling: 'off' } }, ['switchOff', 'spelling'], 'is off already'],
] as const)('in %j, %j changes nothing and says why', async (project, [action, term, more], cause) => {
  const { change, saved } = await desk(project);
  expect(await change(action, term, more)).toEqual([WARNING, expect.stringMatching(`^Nothing was changed.*${cause}`)]);
  expect(saved()).toEqual(project);
});

test('a file with a mistake is changed only by what corrects it', async () => {
  const { change, saved, path } = await desk({ stopwords: [] });
  await expect(change('pin', 'টোল')).rejects.toThrow('line 2, at "stopwords": There is no such setting');
  await expect(change('switchOff', 'spelling')).rejects.toThrow('was not changed');
  expect(saved()).toEqual({ stopwords: [] });
  writeFileSync(path, '{"pin": ["টোল"], "ban": ["টোল"]}');
  expect(await change('unban', 'টোল')).toEqual([INFO, expect.stringContaining('keyword 1')]);
});

test('words with punctuation between them are not offered as a term, and are refused as one', async () => {
  const { client, story, change, saved, titles } = await desk();
  const selected = '(৭ জুলাই) দুপুরে';
  expect(await titles(selected)).toEqual([]);
  const term = await client.request('shobdo/term', { uri: story.uri, range: story.rangeOf(selected) });
  for (const text of [term, '!?']) await expect(change('pin', text)).rejects.toThrow(`“${text}” is not a term`);
  expect(saved()).toBeUndefined();
});

test('a change to an open project file is in force, but not saved', async () => {
  const { client, change } = await desk({});
  client.open('{}', 'shobdo.json', 'jsonc');
  expect(await change('pin', 'টোল')).toEqual([
    INFO,
    'Pinned “টোল” in shobdo.json, which is not saved yet. It is keyword 1 of this document.',
  ]);
});

test("the project's ranking goes before the editor's, and a new ranker is written where it counts", async () => {
  const { client, story, saved, path } = await desk({ ranker: 'tfidf' }, { ranker: 'degree', top: 2 });
  const choose = () => client.request('shobdo/changeRanker', { uri: story.uri, ranker: 'pagerank' });
  expect(await story.report()).toMatchObject({ ranker: 'tfidf', keywords: { length: 2 } });
  expect(await choose()).toBe('The ranker is pagerank in shobdo.json.');
  expect([saved().ranker, (await story.report()).ranker]).toEqual(['pagerank', 'pagerank']);
  writeFileSync(path, '{}');
  await expect.poll(async () => (await story.report()).ranker, { timeout: 10_000 }).toBe('degree');
  expect([await choose(), saved()]).toEqual([null, {}]);
});
