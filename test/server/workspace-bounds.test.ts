/** A workspace may come from a stranger. Nothing in it makes the server read or write a file outside it. */
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../folder';
import { connect } from './client';

const RIVER = 'নদীর পানি বাড়ছে। গ্রামের মানুষ নদীতে মাছ ধরে।';
const dictionary = (field) => JSON.stringify({ version: 1, terms: [{ text: 'নদী', field, level: 1 }] });
const OUTSIDE = { 'private.json': dictionary('private'), 'shobdo.json': '{}' };
const KEYS = {
  tags: (name) => name,
  fields: (name) => name,
  unlWords: (name) => [name],
  classifiers: (name) => ({ own: name }),
};

const pin = (client, { uri }) =>
  client.request('workspace/executeCommand', {
    command: 'shobdo.changeTerms',
    arguments: [{ uri, action: 'pin', term: 'মাছ' }],
  });
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test.each(Object.keys(KEYS))('"%s" cannot name a file outside, by any kind of path or link', async (key) => {
  const [client, outside] = [await connect(), folderWith(OUTSIDE)];
  const secret = join(outside, 'private.json');
  symlinkSync(secret, join(client.folder, 'link.json'));
  symlinkSync(outside, join(client.folder, 'linked'), 'junction');
  const way = relative(client.folder, secret);
  const ways = [way.replaceAll('\\', '/'), way.replaceAll('/', '\\'), `inner/../${way}`];
  for (const name of [secret, ...ways, 'link.json', 'linked/private.json', 'linked/new/new.json']) {
    client.open(JSON.stringify({ [key]: KEYS[key](name) }), 'shobdo.json', 'jsonc');
    await client.open(RIVER).report();
    const messages = client.diagnostics[client.uriOf('shobdo.json')].map(({ message }) => message);
    expect(messages).toEqual([expect.toSatisfy((text) => text.includes(name) && /outside|absolute/.test(text))]);
  }
});

test('files that become links after the project was read are no longer used', async () => {
  const project = JSON.stringify({ fields: 'fields.json', classifiers: { own: 'own.json' } });
  const client = await connect({ files: { 'shobdo.json': project, 'fields.json': dictionary('rivers') } });
  const story = client.open(RIVER);
  const hover = async () => (await client.request('textDocument/hover', story.at('নদীর'))).contents.value;
  const classifiers = async () =>
    (await client.request('shobdo/panel', { uri: story.uri, name: 'classifiers', params: {} })).answer.map(
      ({ name }) => name,
    );
  expect([await hover(), await classifiers()]).toEqual([
    expect.stringContaining('rivers'),
    expect.arrayContaining(['own']),
  ]);

  const secret = join(folderWith(OUTSIDE), 'private.json');
  rmSync(join(client.folder, 'fields.json'));
  for (const name of ['fields.json', 'own.json']) symlinkSync(secret, join(client.folder, name));
  expect(await hover()).not.toMatch(/rivers|private/);
  expect(await classifiers()).not.toContain('own');
});

test('a pin or a new dictionary is not written through a link', async () => {
  const [client, outside] = [await connect(), folderWith(OUTSIDE)];
  symlinkSync(join(outside, 'shobdo.json'), join(client.folder, 'shobdo.json'));
  symlinkSync(join(outside, 'private.json'), join(client.folder, 'shobdo.fields.json'));
  symlinkSync(outside, join(client.folder, 'linked'), 'junction');
  for (const name of ['story.txt', 'linked/story.txt']) {
    await expect(pin(client, client.open(RIVER, name))).rejects.toThrow('outside the workspace');
  }
  const corpus = { uri: client.uriOf(''), progress: '', excluded: { base: client.uriOf(''), patterns: [] } };
  await expect(client.request('shobdo/corpus/buildFields', corpus)).rejects.toThrow('outside the workspace');
  expect(contentsOf(outside)).toEqual(OUTSIDE);
});

test('a link to nowhere creates no file outside, and one within the workspace is followed', async () => {
  const [client, outside] = [await connect(), folderWith({})];
  const [project, shared] = ['shobdo.json', 'shared.json'].map((name) => join(client.folder, name));
  const story = client.open(RIVER);
  symlinkSync(join(outside, 'new.json'), project, 'file');
  await pin(client, story);
  expect(contentsOf(outside)).toEqual({});

  renameSync(project, shared);
  symlinkSync(shared, project);
  await client.request('workspace/executeCommand', {
    command: 'shobdo.changeTerms',
    arguments: [{ uri: story.uri, action: 'ban', term: 'নদী' }],
  });
  expect(JSON.parse(readFileSync(shared, 'utf8'))).toMatchObject({ pin: ['মাছ'], ban: ['নদী'] });
});
