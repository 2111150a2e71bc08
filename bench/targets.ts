/** The speed of finding keywords, as ratios to a baseline, to an empty process and to one core. */
import { keywordsOf } from '../src/core/keywords/keywords';
import type { RankerName } from '../src/core/keywords/rankers';
import { formatCount } from '../src/core/wording';
import { sourceEngine } from '../training/data';
import { baselineKeywords } from './baseline.js';
import { Editor } from './editor';
import { jsonl, written } from './inputs';
import { race, runNode, timeNode, type Cost } from './measure';
import { figure, report, type Target } from './report';
import type { Texts } from './texts';

const KEYSTROKES = 60;
const RANKERS = ['pagerank', 'blend'] as const;

const keywords = (file: string, ranker: RankerName): string[] => [
  'dist/cli.js',
  'keywords',
  file,
  `--ranker=${ranker}`,
  '--format=jsonl',
];

function reportRatio(name: string, a: Cost, b: Cost, target?: Target): void {
  const [times, cpus, peaks] = (['time', 'cpu', 'peak'] as const).map((key) => `${figure(a[key])} / ${figure(b[key])}`);
  report(name, a.time / b.time, '×', target, `${times} ms, CPU ${cpus} ms, peak ${peaks} MB`);
}

export function stories(texts: Texts, folder: string): void {
  const file = written(folder, 'stories.jsonl', jsonl(texts.stories));
  const [baseline, pagerank, blend] = race(3, [
    () => runNode(['bench/baseline-program.js', file], 1),
    () => runNode(keywords(file, 'pagerank'), 1),
    () => runNode(keywords(file, 'blend'), 1),
  ]);
  reportRatio('3,000 stories on one core: baseline / pagerank', baseline, pagerank, { least: 6 });
  reportRatio('3,000 stories on one core: baseline / blend', baseline, blend, { least: 3 });
}

export function cores(texts: Texts, folder: string): void {
  const rows = texts.largeCorpus();
  const file = written(folder, 'large.jsonl', jsonl(rows));
  const [one, two] = race(2, [() => runNode(keywords(file, 'blend'), 1), () => runNode(keywords(file, 'blend'), 2)]);
  reportRatio(`${formatCount(rows.length)} documents by blend: one core / two`, one, two, { least: 1.6 });
}

/** The probe is left out here, as it would add a tenth to the empty process. */
export function start({ story }: Texts, folder: string): void {
  const file = written(folder, 'story.txt', story);
  const rivals = [[written(folder, 'empty.js', '')], ...RANKERS.map((ranker) => keywords(file, ranker))];
  const rounds = Array.from({ length: 20 }, () => rivals.map((args) => timeNode(args).time));
  const [empty, ...times] = rivals.map((_, i) => Math.min(...rounds.map((round) => round[i])));
  for (const [i, time] of times.entries()) {
    const remark = `${figure(time)} / ${figure(empty)} ms`;
    report(`One story: ${RANKERS[i]} / empty Node`, time / empty, '×', { most: 4 }, remark);
  }
}

export async function typing({ novel, story }: Texts, folder: string): Promise<void> {
  const engine = sourceEngine();
  const warm = (job: () => unknown): number => {
    const times = Array.from({ length: 10 }, () => {
      const start = performance.now();
      job();
      return performance.now() - start;
    });
    return Math.min(...times);
  };
  const baseline = warm(() => baselineKeywords(novel));
  const reportTime = (name: string, time: number, target?: Target): void =>
    report(
      `A novel: warm baseline / ${name}`,
      baseline / time,
      '×',
      target,
      `${figure(baseline)} / ${figure(time)} ms`,
    );
  for (const ranker of RANKERS) {
    reportTime(
      `warm ${ranker}`,
      warm(() => keywordsOf(engine.analyse(novel), ranker)),
    );
  }

  const editor = await Editor.start(folder);
  const book = await editor.open('novel.txt', novel);
  await book.afterPause();
  const times: number[] = [];
  for (const key of story.replace(/\s+/g, ' ').slice(0, KEYSTROKES)) {
    times.push((await editor.costOf(() => book.type(key).then(() => book.afterKeystroke()))).time);
  }
  editor.stop();
  reportTime('the median keystroke', times.sort((a, b) => a - b)[times.length >> 1], { least: 15 });
}
