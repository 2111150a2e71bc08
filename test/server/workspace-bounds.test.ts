/** A workspace may come from a stranger. Nothing in it makes the server read or write a file outside it. */
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { AdoptRequest } from '../../src/protocol/classify';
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

test.each([
  ['shobdo.other', (uri) => [{ uri, action: 'pin', term: 'মাছ' }], 'no command "shobdo.other"'],
  ['shobdo.showUnlGraph', () => [{ line: 0, character: 0 }], 'no command'],
  ['shobdo.changeTerms', () => undefined, 'takes one argument'],
  ['shobdo.changeTerms', () => [null], 'wrong argument'],
  ['shobdo.changeTerms', () => [{ action: 'pin', term: 'মাছ' }], '"uri"'],
  ['shobdo.changeTerms', () => [{ uri: 'story.txt', action: 'pin', term: 'মাছ' }], '"uri"'],
  ['shobdo.changeTerms', (uri) => [{ uri, action: 'delete', term: 'মাছ' }], '"action"'],
  ['shobdo.changeTerms', (uri) => [{ uri, action: 'pin', term: ' ' }], '"term"'],
  ['shobdo.changeTerms', (uri) => [{ uri, action: 'merge', term: 'মাছ', into: 3 }], '"into"'],
  ['shobdo.changeTerms', (uri) => [{ uri, action: 'ignore', term: 'মাছ' }], '"rule"'],
  ['shobdo.changeTerms', (uri) => [{ uri, action: 'switchOff', term: 'grammar' }], '"term"'],
])('a wrong request for %s is an error, and writes nothing (%#)', async (command, argumentsFor, cause) => {
  const client = await connect();
  const request = client.request('workspace/executeCommand', {
    command,
    arguments: argumentsFor(client.open(RIVER).uri),
  });
  await expect(request).rejects.toMatchObject({ code: -32602, message: expect.stringContaining(cause) });
  expect(contentsOf(client.folder)).toEqual({});
});

test.each([
  ['no workspace folder and no file', () => ({}), 'untitled:Untitled-1', 'Open a folder'],
  [
    'a folder that it cannot read',
    () => ({ rootUri: 'vscode-vfs://host/desk' }),
    'vscode-vfs://host/desk/a.txt',
    'Open a folder',
  ],
  ['a file beside the folder', (uriOf) => ({ rootUri: uriOf('desk') }), 'story.txt', 'outside the workspace'],
])('with %s, a pin is refused', async (_, workspace, name, cause) => {
  const client = await connect({ workspace });
  await expect(pin(client, client.open(RIVER, name))).rejects.toThrow(cause);
  expect(contentsOf(client.folder)).toEqual({});
});

test('with no folder open, a pin goes beside the open file and nowhere else', async () => {
  const [client, outside] = [await connect({ workspace: () => ({}) }), folderWith({})];
  expect(await pin(client, client.open(RIVER))).toBe(client.uriOf('shobdo.json'));
  const closed = { uri: URI.file(join(outside, 'story.txt')).toString() };
  await expect(pin(client, closed)).rejects.toThrow('outside the workspace');
  expect(contentsOf(outside)).toEqual({});
});

test('a project file above the workspace is followed, but not changed', async () => {
  const files = { 'shobdo.json': '{"ban": ["নদী"]}' };
  const client = await connect({ files, workspace: (uriOf) => ({ rootUri: uriOf('desk') }) });
  const story = client.open(RIVER, 'desk/story.txt');
  expect(await story.keywords()).not.toContain('নদী');
  await expect(pin(client, story)).rejects.toThrow('outside the workspace');
  expect(contentsOf(client.folder)).toEqual(files);
});

test('a document of another scheme writes in the workspace, whatever path it has', async () => {
  const [client, outside] = [await connect({ workspace: (uriOf) => ({ rootUri: uriOf('') }) }), folderWith({})];
  const { path } = URI.file(join(outside, 'story.txt'));
  for (const scheme of ['untitled', 'vscode-notebook-cell', 'sftp'])
    expect(await pin(client, client.open(RIVER, `${scheme}:${path}`))).toBe(client.uriOf('shobdo.json'));
  expect(contentsOf(outside)).toEqual({});
});

test('a classifier outside the workspace gets no project file', async () => {
  const [client, outside] = [await connect(), folderWith({})];
  const uri = URI.file(join(outside, 'own.classifier.json')).toString();
  await expect(client.request(AdoptRequest, { uri })).rejects.toThrow('outside the workspace');
  expect(contentsOf(outside)).toEqual({});
});
