import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Workbench } from './harness/workbench';

let w;
const lenses = () => w.page.locator('.codelens-decoration a').allInnerTexts();
const problems = () =>
  w.evaluate(({ languages }) => languages.getDiagnostics().flatMap(([, all]) => all.map(({ message }) => message)));

const eating = (food) => `{unl}\nagt(eat.@entry, i)\nobj(eat, ${food})\n{/unl}\n`;

beforeAll(async () => (w = await Workbench.launch()));
afterAll(() => w?.close());
afterEach(() => w.closeAll());

test("shows the Bangla above a block, and takes the project's words", async () => {
  await w.open('kale.unl', eating('kale'));
  await expect.poll(lenses).toEqual(['আমি kale খাই।']);
  await expect.poll(problems).toEqual([expect.stringContaining('“kale” is not in the dictionary')]);
  await w.write('shobdo.json', JSON.stringify({ unlWords: ['[শাক] {} "kale" (N)'] }));
  await expect.poll(lenses).toEqual(['আমি শাক খাই।']);
  await expect.poll(problems).toEqual([]);
});

test('completes as the user types, while the sentence and the graph follow', async () => {
  await w.open('rice.unl', eating('rice'));
  await expect.poll(lenses).toEqual(['আমি ভাত খাই।']);
  await w.page.locator('.codelens-decoration a').click();
  await w.webview.getByRole('button', { name: /ভাত/ }).waitFor();
  await w.select('rice', { isEmpty: true });
  await w.press('End');
  await w.press('Enter');
  const complete = async (typed, hint) => {
    await w.page.keyboard.type(typed);
    await w.page.locator('.suggest-widget .focused', { hasText: hint }).waitFor();
    await w.page.keyboard.press('Enter');
  };
  await complete('tim', 'time');
  await w.page.keyboard.type('eat.');
  await complete('@futu', 'future tense');
  await w.page.keyboard.press('Tab');
  await complete('tomorr', 'আগামীকাল');
  await expect.poll(lenses).toEqual(['আমি আগামীকাল ভাত খাব।']);
  await w.webview.getByRole('button', { name: /tomorrow/ }).click();
  const selected = () =>
    w.evaluate(
      ({ window }) => window.visibleTextEditors.map(({ document, selection }) => document.getText(selection))[0],
    );
  await expect.poll(selected).toBe('tomorrow(icl>how)');
});
