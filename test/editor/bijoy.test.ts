import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Workbench } from './harness/workbench';

const BIJOY = 'Avgvi †mvbvi evsjv, Avwg †Zvgvq fv‡jvevwm|';
const UNICODE = 'আমার সোনার বাংলা, আমি তোমায় ভালোবাসি।';
const ansi = (text) => Buffer.from(text.replaceAll('†', '\x86').replaceAll('‡', '\x87'), 'latin1');

let code;
beforeAll(async () => (code = await Workbench.launch()));
afterAll(() => code.close());
afterEach(() => code.closeAll());

const text = () => expect.poll(() => code.text());
const encoding = () => expect.poll(() => code.evaluate(({ window }) => window.activeTextEditor.document.encoding));
const onDisk = (name) => readFileSync(code.path(name));

async function reopened(name, content = BIJOY) {
  await code.open(name, ansi(content));
  await code.answer('Reopen as Windows-1252');
  await text().toBe(content);
}

/** Saves straight after a command, as Auto Save can, and gives the file. */
async function savedAfter(command, name) {
  await code.evaluate(async ({ commands }, command) => {
    await commands.executeCommand(command);
    await commands.executeCommand('workbench.action.files.save');
  }, command);
  return onDisk(name);
}

test('no number of undos after a conversion loses a letter, and redo brings the conversion back', async () => {
  await reopened('whole.txt');
  await code.execute('shobdo.convertFromBijoy');
  await text().toBe(UNICODE);
  for (let undos = 1; undos <= 4; undos++) {
    expect(String(await savedAfter('undo', 'whole.txt'))).toBe(BIJOY);
    await text().toBe(BIJOY);
  }
  expect(String(await savedAfter('redo', 'whole.txt'))).toBe(UNICODE);
});

test('undo after reopening leaves the ANSI file as it was', async () => {
  await reopened('reopened.txt');
  expect(await savedAfter('undo', 'reopened.txt')).toEqual(ansi(BIJOY));
  await text().toBe(BIJOY);
});

test('unsaved changes and a converted selection are undone one by one', async () => {
  await reopened('edited.txt');
  await code.select(BIJOY, { isEmpty: true });
  await code.page.keyboard.insertText('evsjv,');
  await text().toBe(`evsjv,${BIJOY}`);
  await code.select('†mvbvi');
  await code.execute('shobdo.convertFromBijoy');
  await text().toBe(`evsjv,${BIJOY.replace('†mvbvi', 'সোনার')}`);
  for (const expected of [`evsjv,${BIJOY}`, BIJOY, BIJOY, BIJOY]) {
    expect(String(await savedAfter('undo', 'edited.txt'))).toBe(expected);
    await text().toBe(expected);
  }
});

test('Auto Save writes no misread text', async () => {
  await reopened('auto.txt');
  await code.set('files.autoSaveDelay', 1);
  await code.set('files.autoSave', 'afterDelay');
  await code.execute('shobdo.convertFromBijoy');
  await expect.poll(() => String(onDisk('auto.txt'))).toBe(UNICODE);
  for (let undos = 1; undos <= 3; undos++) await code.execute('undo');
  await text().toBe(BIJOY);
  await expect.poll(() => String(onDisk('auto.txt'))).toBe(BIJOY);
  await code.set('files.autoSave', 'off');
});

test('an ANSI document that gets Bangla from any edit is saved as UTF-8', async () => {
  await reopened('pasted.txt');
  await code.select(BIJOY, { isEmpty: true });
  await code.page.keyboard.insertText('নদী ');
  await encoding().toBe('utf8');
  await text().toBe(`নদী ${BIJOY}`);
  expect(String(await savedAfter('noop', 'pasted.txt'))).toBe(`নদী ${BIJOY}`);

  await code.execute('redo');
  expect(String(await savedAfter('redo', 'pasted.txt'))).toContain(BIJOY);

  await reopened('hasty.txt');
  await code.evaluate(async ({ window: { activeTextEditor: editor }, Position }) => {
    await editor.edit((edit) => edit.insert(new Position(0, 0), 'নদী '));
    await editor.document.save();
  });
  await encoding().toBe('utf8');
  expect([String(onDisk('hasty.txt')), await code.text()]).toEqual([`নদী ${BIJOY}`, `নদী ${BIJOY}`]);
});

test('a converted page declares UTF-8, and the way back names the words that need another font', async () => {
  const page = (charset, words) => `<head><meta charset="${charset}"></head><p>${words} GDP</p>`;
  await reopened('page.html', page('windows-1252', BIJOY));
  expect(String(await savedAfter('shobdo.convertFromBijoy', 'page.html'))).toBe(page('utf-8', UNICODE));
  await code.execute('shobdo.convertToBijoy');
  // VS Code shows no toast for a message that follows several others closely.
  await code.execute('notifications.showList');
  await expect
    .poll(() => code.page.locator('.notifications-center .notification-list-item-message').allInnerTexts())
    .toContain('Converted 6 words to Bijoy. Set these in another font, or they will show as Bangla: GDP');
});
