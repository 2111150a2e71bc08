/** Times the first highlight in a new window, on Node and on the web by turns: npm run bench:web -- [ROUNDS] */
import { readFileSync } from 'node:fs';
import { setup } from '../test/editor/harness/install';
import { Workbench } from '../test/editor/harness/workbench';

const SAMPLE = 'river.bn';
const MAX_RATIO = 2;
/** The workbench goes on starting for some seconds after it shows, which is no time of Shobdo's. */
const SETTLING_MILLISECONDS = 3000;

async function firstHighlight(web: boolean): Promise<number> {
  const code = await Workbench.launch({ web, files: { [SAMPLE]: readFileSync(`samples/${SAMPLE}`) } });
  try {
    await code.page.waitForTimeout(SETTLING_MILLISECONDS);
    const start = performance.now();
    await Promise.all([
      code.open(SAMPLE),
      code.page.waitForFunction(() => document.querySelector('.view-line [class*=TextEditorDecorationType]')),
    ]);
    return performance.now() - start;
  } finally {
    await code.close();
  }
}

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

const uninstall = await setup();
const times = { node: [] as number[], web: [] as number[] };
try {
  for (let round = Number(process.argv[2] ?? 5); round > 0; round--) {
    times.node.push(await firstHighlight(false));
    times.web.push(await firstHighlight(true));
  }
} finally {
  uninstall();
}
for (const [host, all] of Object.entries(times))
  console.log(`${host}: ${Math.round(median(all))} ms, the median of ${all.map(Math.round).join(', ')}`);
// The two times of a round are neighbours, so a busy machine slows both.
const ratio = median(times.web.map((time, round) => time / times.node[round]));
console.log(`web / node: ${ratio.toFixed(2)}, and the target is at most ${MAX_RATIO}`);
