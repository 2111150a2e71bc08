import { expect, it } from 'vitest';
import { questionsOf } from '../../src/core/classify/questions';
import { newsFields } from '../../src/core/corpus/fields/matcher';
import { readFields } from '../../src/core/corpus/fields/passages';
import { Engine } from '../../src/core/engine';
import { registerOf } from '../../src/core/writing/register';
import { renamings } from '../../src/core/writing/rename';
import { entitiesResult } from '../../src/results/entities';
import { keywordsResult } from '../../src/results/keywords';
import { metricsResult } from '../../src/results/metrics';
import { problemsResult } from '../../src/results/problems';
import { summaryResult } from '../../src/results/summary';
import { engine as everything } from '../engine';
import { host } from '../host';

/** It has question words, misspellings, names and sadhu forms, each of which may make a feature ask another model. */
const TEXT = `রফিক মিয়া কাল ঢাকায় গিয়াছিল। তুমি কেন এসেছ। কার বই কে নিল। ওবায়দুল কাদের কী বললেন।
দুর্ণীতি নিয়ে খেলোয়ার সালমা খাতুন কথা বলেন। সাস্থ্য পরিক্ষা হইবে না। আকাশ মেঘে ঢাকা। রহিয়া গ্রামে সে বই পরে।
`.repeat(4);

const loading = (groups, feature) => async (engine, analysis) => {
  await engine.load(...groups);
  return feature(analysis, engine);
};

it.each(
  Object.entries({
    keywords: (engine, analysis) => keywordsResult(engine, analysis, {}),
    entities: entitiesResult,
    metrics: metricsResult,
    summary: summaryResult,
    problems: (engine, analysis) => problemsResult(engine, analysis, TEXT),
    questions: loading(['questions'], (analysis) => questionsOf(analysis)),
    register: loading(['register'], registerOf),
    rename: loading(['rename'], (analysis) => renamings(analysis, 3, 'খুলনা')),
    fields: loading(['spelling', 'news-fields'], (analysis, engine) => readFields(analysis, newsFields(engine))),
  }),
)('%s needs no model but those that it loads', async (_, feature) => {
  const resultOf = async (engine) => JSON.stringify(await feature(engine, engine.analyse(TEXT)));
  expect(await resultOf(await Engine.create(host.readModel))).toBe(await resultOf(everything));
});
