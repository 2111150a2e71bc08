/** The palette, quick picks and file dialogs, which are one widget. */
import type { ElementHandle, Locator, Page } from 'playwright-core';

/** The widget keeps its last content while it is hidden. */
const widgetOf = (page: Page): Locator => page.locator('.quick-input-widget:visible');

/** A list is redrawn when late items arrive, which would swallow a click. Keys are not lost. */
export async function chooseItem(page: Page, label: string): Promise<void> {
  const widget = widgetOf(page);
  const named = page.locator('.label-name').getByText(label, { exact: true });
  const rows = widget.locator('.monaco-list-row', { has: named });
  const input = widget.locator('.quick-input-box input');
  await rows.first().waitFor();
  while (!(await rows.first().getAttribute('class'))!.split(' ').includes('focused')) await input.press('ArrowDown');
  await input.press('Enter');
}

/** The input of a file dialog, once the dialog has put a path with some text in it. */
export async function dialogInput(page: Page, text: string): Promise<Locator> {
  const input = widgetOf(page).locator('.quick-input-box input');
  const element = (await input.elementHandle()) as ElementHandle<HTMLInputElement>;
  await page.waitForFunction(([{ value }, text]) => value.includes(text), [element, text] as const);
  await widgetOf(page).locator('.monaco-progress-container.active').waitFor({ state: 'detached' });
  return input;
}
