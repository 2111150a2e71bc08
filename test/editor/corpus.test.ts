import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stories } from '../core/corpus/corpus';
import { Workbench } from './harness/workbench';

let w, panel;

const openTab = (name) => panel.getByRole('tab', { name }).click();
const status = () => panel.locator('.about [role=status]').innerText();

beforeAll(async () => {
  const files = {
    ...Object.fromEntries(stories(4).map(([field, text], i) => [`news/${field}/${i}.txt`, text])),
    'news/drafts/a.txt': 'উইকেট',
    'news/broken.txt': Buffer.from([0xc3, 0x28]),
    'mixed.bn': 'উইকেটের পতন হলো।\n\nসুদের হার আর ঋণ বাড়ল।',
  };
  w = await Workbench.launch({ files, settings: { 'files.exclude': { '**/drafts': true } } });
  panel = w.webview;
  await w.open('mixed.bn');
});

afterAll(() => w?.close());

test('an indexed folder is searched, follows its files and has topics', async () => {
  await w.start('shobdo.indexCorpus', 'news');
  await expect.poll(status).toContain('16 documents');
  expect(await panel.locator('.problems').textContent()).toContain('broken.txt');

  await panel.getByRole('searchbox').fill('মাঝি');
  await panel.getByRole('searchbox').press('Enter');
  await panel.getByText('Not in this corpus').waitFor();
  await w.write('news/river.txt', 'ঘাটে মাঝির নৌকা।');
  await panel.getByRole('cell', { name: 'মাঝির' }).click();
  const selected = ({ window }) => window.visibleTextEditors.map((editor) => editor.document.getText(editor.selection));
  await expect.poll(() => w.evaluate(selected)).toContain('মাঝির');

  await openTab('Topics');
  await panel.getByRole('button', { name: '3', exact: true }).click();
  await expect.poll(status).toContain('3 topics');
});

test("a built dictionary becomes the project's, and gives the outline its passages", async () => {
  await w.start('shobdo.buildFields', 'news');
  await panel.getByRole('table', { name: 'Field tree' }).getByText('market').click();
  expect(JSON.parse(readFileSync(w.path('shobdo.json'), 'utf8')).fields).toBe('shobdo.fields.json');
  await panel.getByRole('table', { name: 'Field terms' }).getByText('লভ্যাংশ').waitFor();
  const outline = async ({ commands, Uri }, path) =>
    (await commands.executeCommand('vscode.executeDocumentSymbolProvider', Uri.file(path))).map(({ name }) => name);
  await w.execute('workbench.action.focusFirstEditorGroup');
  await w.open('mixed.bn');
  await expect.poll(() => w.evaluate(outline, w.path('mixed.bn'))).toEqual(['sports/cricket', 'business/bank']);
});
