/** The speed of finding keywords, as ratios to a baseline, to an empty process and to one core. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keywordsOf } from '../src/core/keywords/keywords';
import type { RankerName } from '../src/core/keywords/rankers';
import { createEngine } from '../src/io/models';
import { MODELS } from '../training/data';
import { baselineKeywords } from './baseline.js';
import { Editor } from './editor';
import { race, runNode, type Cost } from './measure';
import { figure, report, type Target } from './report';
import type { Story, Texts } from './texts';

const KEYSTROKES = 60;

export const jsonl = (rows: readonly Story[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

function written(folder: string, name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const keywords = (file: string, ranker: RankerName, cores?: number) => (): Cost =>
  runNode(['dist/cli.js', 'keywords', file, '--ranker', ranker, '--format', 'jsonl'], cores);

function reportRatio(name: string, a: Cost, b: Cost, target?: Target): void {
  const [times, cpus, peaks] = (['time', 'cpu', 'peak'] as const).map((key) => `${figure(a[key])} / ${figure(b[key])}`);
  report(name, a.time / b.time, '×', target, `${times} ms, CPU ${cpus} ms, peak ${peaks} MB`);
}

export function stories(texts: Texts, folder: string): void {
  const file = written(folder, 'stories.jsonl', jsonl(texts.stories));
  const [baseline, pagerank, blend] = race(3, [
    () => runNode(['bench/baseline-program.js', file], 1),
    keywords(file, 'pagerank', 1),
    keywords(file, 'blend', 1),
  ]);
  reportRatio('3,000 stories on one core: baseline / pagerank', baseline, pagerank, { least: 6 });
  reportRatio('3,000 stories on one core: baseline / blend', baseline, blend, { least: 2 });
}

export function cores(texts: Texts, folder: string): void {
  const rows = texts.largeCorpus();
  const file = written(folder, 'large.jsonl', jsonl(rows));
  const [one, two] = race(2, [keywords(file, 'blend', 1), keywords(file, 'blend', 2)]);
  reportRatio(`${rows.length.toLocaleString('en')} documents by blend: one core / two`, one, two, { least: 1.6 });
}

export function start({ story }: Texts, folder: string): void {
  const file = written(folder, 'story.txt', story);
  const [empty, pagerank, blend] = race(20, [
    () => runNode([written(folder, 'empty.js', '')]),
    keywords(file, 'pagerank'),
    keywords(file, 'blend'),
  ]);
  reportRatio('One story: pagerank / empty Node', pagerank, empty, { most: 4 });
  reportRatio('One story: blend / empty Node', blend, empty, { most: 4 });
}

export async function typing({ novel, story }: Texts, folder: string): Promise<void> {
  const engine = createEngine(MODELS);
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
  for (const ranker of ['pagerank', 'blend'] as const) {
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
