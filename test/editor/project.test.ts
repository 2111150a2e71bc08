/** What needs both the editor and the project file: Choose Ranker, messages, and the cells of a notebook. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Workbench } from './harness/workbench';

const RIVER = 'নদীর পানি বাড়ছে। গ্রামের মানুষ নদীতে মাছ ধরে। নৌকা নদী পার হয়।';
const NOTEBOOK = {
  nbformat: 4,
  nbformat_minor: 2,
  metadata: {},
  cells: [{ cell_type: 'markdown', metadata: {}, source: ['আজ বৃষ্টির পরিমান কম।'] }],
};

let code: Workbench;
beforeAll(async () => {
  const files = {
    'shobdo.json': '{ "ranker": "tfidf", "top": 3 }',
    'a.ipynb': JSON.stringify(NOTEBOOK),
    'a.bn': RIVER,
  };
  code = await Workbench.launch({ files });
});
afterAll(() => code.close());

test("a notebook's Markdown cell is checked", async () => {
  await code.evaluate(
    async ({ commands, Uri }, path) => void (await commands.executeCommand('vscode.open', Uri.file(path))),
    code.path('a.ipynb'),
  );
  const marks = () =>
    code.evaluate(({ languages }) =>
      languages.getDiagnostics().flatMap(([uri, all]) => all.map((one) => `${uri.scheme} ${one.code}`)),
    );
  await expect.poll(marks).toEqual(['vscode-notebook-cell spelling']);
});

test('Choose Ranker changes the project file that sets the ranker', async () => {
  await code.open('a.bn');
  await expect.poll(() => code.status()).toBe('3 keywords');
  await code.execute('shobdo.keywords.focus');
  const header = code.page.locator('.pane-header', { hasText: 'Keywords' });
  await header.getByText('tfidf').waitFor();
  await code.palette('Shobdo: Choose Ranker');
  await code.pick('degree');
  await header.getByText('degree').waitFor();
  expect(readFileSync(code.path('shobdo.json'), 'utf8')).toBe('{ "ranker": "degree", "top": 3, "version": 1 }');
});

test('a change that does nothing is a warning', async () => {
  await code.select('মাছ', { isEmpty: true });
  await code.execute('shobdo.unpin');
  await expect.poll(() => code.notifications()).toEqual(['Nothing was changed: “মাছ” is not pinned in shobdo.json.']);
});
