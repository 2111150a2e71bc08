import { expect, onTestFinished, test } from 'vitest';
import { Workbench } from './harness/workbench';

test('without WebGL the panel says so, draws a still graph and keeps its table and metrics', async () => {
  const w = await Workbench.launch({ webgl: false, settings: { 'shobdo.ranker': 'pagerank' } });
  onTestFinished(() => w.close());
  const panel = w.webview;
  await w.open('river.bn', 'নদীর ঘাটে নৌকা আছে। নদীতে মাঝি জাল ফেলে।');
  await w.execute('shobdo.showWordGraph');

  await panel.getByText('WebGL is not available').waitFor();
  await panel.locator('.network').getByText('নদী', { exact: true }).click();
  await expect.poll(() => w.evaluate(({ window }) => window.visibleTextEditors[0].selection.end.character)).toBe(4);
  await panel.getByRole('tab', { name: 'Keywords' }).click();
  await panel.locator('.keywords').getByText('নদী').waitFor();
  await panel.getByRole('tab', { name: 'Metrics' }).click();
  await expect.poll(() => panel.locator('dt:text-is("Words") + dd').innerText()).toBe('8');
});
