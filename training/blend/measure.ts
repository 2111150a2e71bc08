/**
 * Scores rankers on texts that `blend` has learned neither weights nor tags from.
 * npx tsx training/blend/measure.ts DATA-FOLDER [RANKER...]
 */
import { Evaluation } from '../../src/core/keywords/evaluation';
import { presentTags } from '../../src/core/keywords/gold';
import { RANKER_NAMES, type RankerName } from '../../src/core/keywords/rankers';
import { readModel, sourceEngine } from '../data';
import { examplesFrom, readTexts, termsFrom, WIKIPEDIA } from './examples';
import { fit } from './fit';
import { analyse, NEWS_SETS, type TaggedText } from './tagged';

const FOLDS = 5;
const rankers = process.argv.length > 3 ? (process.argv.slice(3) as RankerName[]) : RANKER_NAMES;
const texts = readTexts();
const evaluations = new Map<string, Evaluation>();

function score(
  isHeldOut: (text: TaggedText, index: number) => boolean,
  note: string,
  names: readonly RankerName[],
): void {
  const training = texts.filter((text, index) => !isHeldOut(text, index));
  const models: Record<string, string> = {
    'terms.tsv': termsFrom(training),
    'blend.json': JSON.stringify(fit(examplesFrom(training))),
  };
  const trained = sourceEngine((name) => models[name] ?? readModel(name));
  for (const { set, row } of texts.filter(isHeldOut)) {
    const evaluation = evaluations.get(set + note) ?? new Evaluation(names);
    const analysis = analyse(row, trained);
    evaluations.set(set + note, evaluation.addTags(analysis, presentTags(analysis.prose.text, row.keywords)));
  }
}

const scored = [...NEWS_SETS, WIKIPEDIA];
for (let fold = 0; fold < FOLDS; fold++)
  score(({ set }, index) => scored.includes(set) && index % FOLDS === fold, '', rankers);
for (const publisher of ['ekattor', 'amardesh']) score(({ set }) => set === publisher, ', publisher unseen', ['blend']);

for (const [name, evaluation] of evaluations) {
  console.log(`${name} (${evaluation.documents} texts): F1@5, recall@10`);
  for (const { ranker, f1, recallAt10 } of evaluation.results())
    console.log(`  ${f1.toFixed(3)}  ${recallAt10.toFixed(3)}  ${ranker}`);
}
