/** Trains `question` on romanised comments, with the same comments in Bangla script and sentences of blogs as extras. */
import type { Recipe } from '../../src/core/classify/recipes';
import { train } from '../../src/core/classify/train';
import { readRows } from '../data';
import { accuracyOf, blogSentences, exampleOf, extraOf, printScores, save, type LabelledRow } from './shared';

const recipe: Recipe = {
  shares: { questionRules: 0.8, ends: 0.7, words: 0.3, pairs: 0.3, sounds: 1, marks: 0.15 },
  idf: false,
  maxFeatures: 120_000,
  cost: 0.15,
  linear: 'guided svm',
};
const LEARNED = { question: 2000, other: 4000 };
const TESTED = 1000;

const comments = readRows<LabelledRow & { pair: string }>('labels/romanised-questions.jsonl').flatMap((row) => [
  exampleOf({ ...row, group: row.id }),
  extraOf({ ...row, text: row.pair, group: row.id }),
]);

// A question keeps its mark in one case of four, so that the model knows the mark and can do without it.
const blogs = Object.entries(LEARNED).flatMap(([label, count]) =>
  blogSentences('learned', label === 'question', count).map((text, i) =>
    extraOf({ text: i % 4 ? text.slice(0, -1) : text, label }),
  ),
);

const { model, report } = train([...comments, ...blogs], { recipe, folds: 10, favourRare: true });
printScores(report);
for (const label of Object.keys(LEARNED)) {
  const unmarked = blogSentences('held out', label === 'question', TESTED).map((text) =>
    exampleOf({ text: text.slice(0, -1), label }),
  );
  console.log(`Held-out blogs without the final mark, ${label}: ${accuracyOf(model, unmarked)}`);
}
save('question', model);
