/** Trains `toxicity`. */
import { RECIPES } from '../../src/core/classify/recipes';
import { train } from '../../src/core/classify/train';
import { readRows } from '../data';
import { accuracyOf, blogSentences, exampleOf, extraOf, printScores, save, type LabelledRow } from './shared';

const { short } = RECIPES;
const recipe = { ...short, shares: { ...short.shares, sounds: 1, letters: 0.7 }, maxFeatures: 220_000 };
const OF_EACH_KIND = 1500;

// From the set alone, the model would take half of all ordinary sentences for toxic. Those of blogs count as harmless.
const ordinary = (half: 'learned' | 'held out'): Omit<LabelledRow, 'id'>[] =>
  [true, false]
    .flatMap((areQuestions) => blogSentences(half, areQuestions, OF_EACH_KIND))
    .map((text) => ({ text, label: '', labels: [] }));

const comments = readRows<LabelledRow>('labels/toxicity.jsonl').map(exampleOf);
const { model, report } = train([...comments, ...ordinary('learned').map(extraOf)], { recipe, folds: 10 });
printScores(report);
console.log(`Held-out sentences of blogs that get no label: ${accuracyOf(model, ordinary('held out').map(exampleOf))}`);
save('toxicity', model);
