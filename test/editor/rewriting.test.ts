import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Workbench } from './harness/workbench';

let code;
beforeAll(async () => (code = await Workbench.launch({ settings: { 'shobdo.highlights': false } })));
afterAll(() => code?.close());
afterEach(() => code.closeAll());

test('Rename previews the doubtful occurrences unticked, and changes those that are ticked', async () => {
  await code.open('city.txt', 'সে ঢাকায় থাকে।\nঢাকার পথে ভিড়।\nঢাকাই শাড়ি ভালো।\nসে ঢাকা বিশ্ববিদ্যালয়ে পড়ে।');
  await expect.poll(() => code.status()).toContain('keyword');
  await code.select('ঢাকায়', { isEmpty: true });
  await code.press('F2');
  await code.page.locator('.rename-box input:focus').fill('খুলনা');
  await code.page.keyboard.press('Enter');

  const panel = code.page.locator('.bulk-edit-panel');
  const boxes = panel.locator('.textedit .edit-checkbox');
  const ticks = () => boxes.evaluateAll((all) => all.map((box) => box.checked).sort());
  await expect.poll(ticks).toEqual([false, false, true, true]);
  await code.execute('refactorPreview.groupByType');
  await panel.getByText('Part of the name “ঢাকা বিশ্ববিদ্যালয়”').first().waitFor();
  await code.execute('refactorPreview.groupByFile');
  await panel.locator('.textedit', { hasText: 'পড়ে' }).locator('.edit-checkbox').check();
  await code.execute('refactorPreview.apply');
  await expect
    .poll(() => code.text())
    .toBe('সে খুলনায় থাকে।\nখুলনার পথে ভিড়।\nঢাকাই শাড়ি ভালো।\nসে খুলনা বিশ্ববিদ্যালয়ে পড়ে।');
});

test('Convert to Cholito leads to the words that it left', async () => {
  await code.open('left.txt', 'তাহারা শুনিতেছিল।\nতুমি তাহা নাই বা করিলে।\nআমি তাহাকে দেখি তো নাই।');
  await code.execute('shobdo.convertToCholito');
  await expect
    .poll(() => code.notifications())
    .toContain('Converted 5 words to cholito. Left 2 words that no edit is sure to put right.');
  await code.answer('Show Where');
  await expect
    .poll(() => code.page.locator('.peekview-widget .referenceMatch .highlight').allInnerTexts())
    .toEqual(['নাই', 'নাই']);
});
