/** Trains `question-type`. Questions about one story are one group. */
import type { Recipe } from '../../src/core/classify/recipes';
import { train } from '../../src/core/classify/train';
import { readRows } from '../data';
import { exampleOf, printScores, save, type LabelledRow } from './shared';

const recipe: Recipe = {
  shares: { questionFocus: 1, lemmas: 0.3, words: 0.3, pairs: 0.3, grammar: 0.3, letters: 0.3 },
  idf: true,
  maxFeatures: 20_000,
  cost: 2,
  linear: 'svm',
};

const { model, report } = train(readRows<LabelledRow>('labels/question-types.jsonl').map(exampleOf), {
  recipe,
  folds: 10,
});
printScores(report);
save('question-type', model);
