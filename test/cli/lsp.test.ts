/** The built server on its standard streams, driven by an editor that knows only standard LSP. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../server/client';
import { shobdo, start, STORY } from './shobdo';

const TYPO = 'বৃষ্টির পরিমান কম।';
const POLL = { timeout: 10_000 };

async function editor(options = {}) {
  const child = start('lsp --stdio');
  onTestFinished(() => void child.kill());
  const workspace = (uriOf) => ({ rootUri: uriOf('') });
  const client = await connect({
    child,
    workspace,
    capabilities: {},
    initializationOptions: null,
    ...options,
  } as never);
  const rules = ({ uri }) => client.diagnostics[uri]?.map(({ code }) => code);
  return {
    ...client,
    rules,
    marks: (document) => expect.poll(() => rules(document), POLL),
    /** Checks run in the order of their causes, so all earlier ones have had their turn once this one is in. */
    async settled() {
      const witness = client.open(TYPO, `untitled:${crypto.randomUUID()}`);
      await expect.poll(() => rules(witness), POLL).toBeDefined();
    },
  };
}

test.each([
  ['initializationOptions', { initializationOptions: { analyse: 'onSave' } }],
  ['a section of initializationOptions', { initializationOptions: { shobdo: { analyse: 'onSave' } } }],
  ['an answer', { capabilities: { workspace: { configuration: true } }, settings: { analyse: 'onSave' } }],
  [
    'initializationOptions and an empty answer',
    {
      capabilities: { workspace: { configuration: true } },
      settings: null,
      initializationOptions: { analyse: 'onSave' },
    },
  ],
])('with onSave from %s, a file is checked when it is opened and saved', async (_, options) => {
  const { open, marks, rules, settled } = await editor(options);
  const story = open(TYPO, 'a.txt', 'text');
  await marks(story).toEqual(['spelling']);
  story.replace(story.rangeOf('পরিমান'), 'পরিমাণ');
  await settled();
  expect(rules(story)).toEqual(['spelling']);
  await story.save();
  story.replace(story.rangeOf('কম'), 'বেশি');
  await marks(story).toEqual([]);
});

test('with onCommand, a command checks a file, and settings that are sent later apply to its marks', async () => {
  const { open, marks, request, configure } = await editor({ initializationOptions: { analyse: 'onCommand' } });
  const story = open(TYPO);
  await request('workspace/executeCommand', { command: 'shobdo.checkDocument', arguments: [{ uri: story.uri }] });
  await marks(story).toEqual(['spelling']);
  story.replace(story.rangeOf('কম'), 'বেশি');
  await configure({ checks: false });
  await marks(story).toEqual([]);
});

test('advice comes as hints', async () => {
  const { open, marks, diagnostics } = await editor();
  const story = open(`${'নদী ও '.repeat(20)}মাঠ।`);
  await marks(story).toEqual(['long-sentence']);
  expect(diagnostics[story.uri][0].severity).toBe(4);
});

test('a .unl file is known by its name', async () => {
  const { open, diagnostics, request } = await editor();
  for (const languageId of ['', 'text']) {
    const { uri } = open('{unl}\nagt(eat.@entry\n{/unl}\n', `${languageId}a.UNL`, languageId);
    await expect.poll(() => diagnostics[uri]?.length, POLL).toBeGreaterThan(0);
    expect(await request('textDocument/codeLens', { textDocument: { uri } })).toHaveLength(1);
  }
});

test('a project file is noticed when it is made, hidden by a nearer one, changed and deleted', async () => {
  const { open, marks, folder, request } = await editor({ files: { 'news/a.txt': TYPO } });
  const [outer, inner] = [join(folder, 'shobdo.json'), join(folder, 'news/shobdo.json')];
  const off = '{"checks": {"spelling": "off"}}';
  const story = open(TYPO, 'news/a.txt');
  await marks(story).toEqual(['spelling']);
  writeFileSync(outer, off);
  await request('textDocument/hover', story.at('কম'));
  await marks(story).toEqual([]);
  writeFileSync(inner, '{}');
  await marks(story).toEqual(['spelling']);
  rmSync(inner);
  await marks(story).toEqual([]);
  writeFileSync(outer, '{}');
  await marks(story).toEqual(['spelling']);
});

test("a user's document is checked whatever its scheme, and a copy of one is not", async () => {
  const { open, marks, rules, settled, uriOf } = await editor({
    files: { 'quiet/shobdo.json': '{"checks": {"spelling": "off"}}' },
  });
  const cell = (name) => `${uriOf(name).replace('file:', 'vscode-notebook-cell:')}#W0sZmlsZQ%3D%3D`;
  const opened = (uris) => uris.map((uri) => open(TYPO, uri, 'markdown'));
  const copies = opened([
    'git:/a.md?HEAD',
    'fugitive:///desk/.git//0/a.md',
    'vscode-bulkeditpreview-editor:/a.md',
    'vscode-local-history:/a.md',
    'vscode-notebook-cell:/a.ipynb?HEAD#W0',
  ]);
  const [quiet, ...own] = opened([
    cell('quiet/a.ipynb'),
    cell('a.ipynb'),
    'vscode-vfs://host/a.md',
    'sftp://host/a.md',
  ]);
  for (const document of own) await marks(document).toEqual(['spelling']);
  await marks(quiet).toEqual([]);
  await settled();
  expect(copies.filter(rules)).toEqual([]);
});

test('the editor and the command line rank alike through the project file, and a flag goes before it', async () => {
  const project = JSON.stringify({ ranker: 'pagerank', top: 3, window: 2, directed: false });
  const files = { 'shobdo.json': project, 'a.txt': STORY };
  const output = (command) => shobdo(command, files).stdout;
  const flags = '--no-config --window 2 --undirected';
  const { open } = await editor({ files, initializationOptions: { ranker: 'tfidf', top: 5, window: 6 } });
  const scores = ({ keywords }) => keywords.map(({ text, score }) => [text, score]);
  const line = output('keywords a.txt -f jsonl');
  expect(scores(await open(STORY, 'a.txt').report())).toEqual(scores(JSON.parse(line)));
  expect(line).toBe(output(`keywords a.txt -f jsonl -r pagerank -n 3 ${flags}`));
  expect(output('graph a.txt -n 4')).toBe(output(`graph a.txt -n 4 -r pagerank ${flags}`));
  for (const command of ['metrics a.txt', 'graph a.txt', 'graph a.txt --key-terms 4'])
    expect(output(command)).toBe(output(`${command} ${flags}`));
  expect(output('keywords a.txt -r degree -n 10 --window 3 --directed')).toBe(
    output('keywords a.txt -r degree --no-config'),
  );
});
