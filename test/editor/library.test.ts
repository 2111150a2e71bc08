/** The library in a real page. It is among the editor's tests because they build the package and fetch Chromium. */
import { readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'esbuild';
import { createShobdo } from 'shobdo';
import { expect, it, onTestFinished } from 'vitest';
import { MODEL_FILES } from '../../src/core/models';
import { installPackage } from '../library/install';
import { launchChromium } from './harness/chromium';

const TEXT = '# পদ্মা সেতু\n\nতাহারা পদ্মা সেতুর নিচে **নদী** দেখছে। নদীতে নৌকা চলে।';

/** It runs in the page as well as in Node, so it uses nothing from outside. */
async function resultsOf({ shobdo, text }) {
  const document = shobdo.analyse(text, { format: 'md' });
  const results = await Promise.all([
    document.keywords(),
    document.keywords({ ranker: 'betweenness' }),
    document.summary(),
    document.check(),
    document.entities(),
    document.tokens(),
    document.metrics(),
    document.classify('news-desk'),
    shobdo.convert(text, { to: 'bijoy', format: 'md' }),
  ]);
  // Two versions of V8 may differ in the last digit of a logarithm.
  return JSON.stringify(results, (_, value) => (typeof value === 'number' ? value.toPrecision(9) : value), 1);
}

it('gives the same results in a page as in Node, and downloads a model only when it is needed', async () => {
  const project = installPackage();
  onTestFinished(() => rm(project, { recursive: true, force: true }));
  const stdin = { contents: "export * from 'shobdo';", resolveDir: project };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: 'library', write: false, logLevel: 'error' });

  const downloads = [];
  const server = createServer(async ({ url }, response) => {
    const [, model] = url.split('/assets/');
    if (model) downloads.push(model);
    else response.setHeader('content-type', 'text/html');
    response.end(model ? await readFile(join(project, 'node_modules/shobdo', model)) : '<!doctype html>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ content: outputFiles[0].text });

  const inPage = await page.evaluateHandle("library.createShobdo({ models: '/assets' })");
  expect(await inPage.evaluate((shobdo) => shobdo.lemmas('নদীর নৌকাগুলো'))).toEqual(['নদী', 'নৌকা']);
  expect([...downloads].sort()).toEqual([...MODEL_FILES.morphology].sort());
  expect(await page.evaluate(resultsOf, { shobdo: inPage, text: TEXT })).toBe(
    await resultsOf({ shobdo: await createShobdo(), text: TEXT }),
  );
  await expect(page.evaluate("library.createShobdo({ models: '/wrong' })")).rejects.toThrow('is a web page');
});
