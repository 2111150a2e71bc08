/** Takes the pictures in `docs/images/` from the packaged extension, in a real VS Code, on the samples. */
import { readFileSync } from 'node:fs';
import { setup } from '../test/editor/harness/install';
import { Workbench } from '../test/editor/harness/workbench';

const SAMPLE = 'river.bn';
const STORY = 'ferry.bn';
const GOLD = 'তিস্তা নদী, কুড়িগ্রাম, ভাঙন, কৃষক, বন্যা, জলবায়ু পরিবর্তন';

const uninstall = await setup();
const workbench = await Workbench.launch({
  settings: { 'workbench.colorTheme': 'Default Light Modern', 'breadcrumbs.enabled': false },
  viewport: { width: 1280, height: 820 },
  scale: 1.5,
});
const { page, webview: panel } = workbench;

async function shoot(name: string, tab: string, sign: string, prepare?: () => Promise<void>): Promise<void> {
  await panel.getByRole('tab', { name: tab }).click();
  await prepare?.();
  await panel.locator(sign).first().waitFor();
  await panel.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  // The editor's highlights and scroll bars fade in and out.
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

try {
  await workbench.open(SAMPLE, readFileSync(`samples/${SAMPLE}`));
  await workbench.execute('workbench.action.closeSidebar');
  await workbench.execute('shobdo.showWordGraph');
  await shoot('graph', 'Graph', '.labels button');
  await shoot('compare', 'Compare', '.bar-chart', async () => {
    await panel.getByLabel('Gold keywords').fill(GOLD);
    await panel.locator('.bar-chart').evaluate((chart) => chart.scrollIntoView());
  });
  await workbench.set('workbench.colorTheme', 'Default Dark Modern');
  await shoot('lattice', 'Lattice', '.lattice');
  await shoot('keywords', 'Keywords', '.lines');

  await workbench.set('workbench.colorTheme', 'Default Light Modern');
  await workbench.execute('workbench.action.focusFirstEditorGroup');
  await workbench.open(STORY, readFileSync(`samples/${STORY}`));
  await workbench.execute('shobdo.showNames');
  for (const view of ['Keywords', 'Key Sentences']) await page.locator('.pane-header', { hasText: view }).click();
  await workbench.execute('shobdo.showCharacterNetwork');
  await workbench.execute('vscode.setEditorLayout', { orientation: 0, groups: [{ size: 0.33 }, { size: 0.67 }] });
  await shoot('people', 'Graph', '.labels button:text-is("রফিক")');
} finally {
  await workbench.close();
  uninstall();
}
