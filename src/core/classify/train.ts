/** Trains a classifier, and measures it by cross-validation on the way. */
import type { Progress } from '../progress';
import { seededRandom, shuffle } from '../random';
import { counted } from '../wording';
import { checkExamples, labelledTexts, type Example, type Labelled } from './examples';
import { blend, fitLines } from './learners';
import type { Model } from './model';
import { RECIPES, type Learner, type Recipe, type RecipeName } from './recipes';
import { scoreOutcomes, type Scores } from './scores';
import { Validation, type Plan } from './validation';

export interface TrainingOptions {
  /** By default, the one that does best on a sample of the texts. */
  readonly recipe?: RecipeName | Recipe;
  readonly learner?: Learner;
  readonly folds?: number;
  readonly seed?: number;
  /** By default, whether any text has other than one label. */
  readonly multiple?: boolean;
  readonly favourRare?: boolean;
  /** Told what share of the work is done. */
  readonly onProgress?: Progress;
}

export interface TrainingReport extends Scores {
  readonly texts: number;
  readonly groups: number;
  readonly folds: number;
  readonly multiple: boolean;
  readonly recipe: RecipeName | 'custom';
  readonly learner: Learner;
  readonly features: number;
  /** The labels whose texts all fell into one fold. They were learned, but always count as missed. */
  readonly untested: readonly string[];
}

/** Past this many words, fewer folds and a sample for choosing the recipe tell as much. */
const MANY_WORDS = 500_000;
const SAMPLE_WORDS = 150_000;
const MIN_SAMPLE_SIZE = 200;
const MAX_SAMPLE_SIZE = 3000;
const SHORT_TEXT = 30;
const ENOUGH_WORDS = 20;
const ENOUGH_TEXTS = 400;

export function train(
  examples: readonly Example[],
  options: TrainingOptions = {},
): { model: Model; report: TrainingReport } {
  const { names, texts } = labelledTexts(examples);
  const { learner = 'blend', seed = 1, favourRare = false, onProgress } = options;
  const multiple = options.multiple ?? texts.some(({ labels }) => labels.length !== 1);
  checkExamples(names, texts, multiple);
  const words = wordsIn(texts);
  const tested = texts.filter(({ isExtra }) => !isExtra);
  const groups = new Set(tested.map(({ group }) => group)).size;
  const folds = Math.min(groups, options.folds ?? (words > MANY_WORDS ? 3 : 5));
  const plan = { labelCount: names.length, multiple, learner, seed, favourRare, folds };

  const choosing = options.recipe ? 0 : 0.25;
  const recipe = options.recipe ?? chooseRecipe(texts, plan, (share) => onProgress?.(choosing * share));
  let steps = 0;
  const step = (): void => onProgress?.(choosing + ((1 - choosing) * ++steps) / ((folds + 1) * names.length));
  const run = new Validation(texts, typeof recipe === 'string' ? RECIPES[recipe] : recipe, plan, step);

  const { trusts, biases, links, thresholds } = run.calibration();
  const blended = fitLines(run.lessons, run.course, step).map((lines, label) => blend(lines, trusts[label]));
  const model: Model = {
    ...run.space,
    labels: names,
    multiple,
    links,
    thresholds,
    weights: blended.map(({ weights }) => weights),
    biases: blended.map(({ bias }, label) => bias + biases[label]),
    fewestWords: Math.min(ENOUGH_WORDS, Math.ceil(lowEnd(tested.map(({ analysis }) => analysis.tokens.count)) / 2)),
    // A few texts know all their own features, but few of a new text's.
    leastKnown: (lowEnd(run.lessons.map(({ vector }) => vector.known)) / 2) * Math.min(1, texts.length / ENOUGH_TEXTS),
  };
  const report: TrainingReport = {
    texts: tested.length,
    groups,
    folds,
    multiple,
    recipe: typeof recipe === 'string' ? recipe : 'custom',
    learner,
    features: model.buckets.length,
    untested: names.filter((_, label) => run.trials.some(({ unseen }) => unseen.includes(label))),
    ...scoreOutcomes(run.outcomes(), names, multiple),
  };
  return { model, report };
}

/** The report's totals in sentences. `skipped` texts were left out before the training. */
export function describeTraining(report: TrainingReport, skipped: number): string[] {
  const { texts, groups, folds, recipe, multiple, accuracy, macroF1, untested } = report;
  const scoreText = `${multiple ? 'All labels right' : 'Accuracy'} ${accuracy.toFixed(3)}, macro F1 ${macroF1.toFixed(3)}`;
  const inGroups = groups < texts ? ` in ${counted(groups, 'group')}` : '';
  return [
    `${scoreText}, by ${folds}-fold cross-validation on ${counted(texts, 'text')}${inGroups}, with the ${recipe} recipe.`,
    skipped > 0 ? `Left out ${counted(skipped, 'text')} with no label or no words.` : '',
    untested.length > 0
      ? `Learned, but counted as missed for lack of a second text or group to test on: ${untested.join(', ')}.`
      : '',
  ].filter(Boolean);
}

function wordsIn(texts: readonly Labelled[]): number {
  return texts.reduce((sum, { analysis }) => sum + analysis.tokens.count, 0);
}

/** The second percentile, which a few odd texts do not move. */
function lowEnd(values: number[]): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 50)];
}

/** Tries the topic recipe against the one for short texts or for style, and takes the better by Brier's score. */
function chooseRecipe(texts: readonly Labelled[], plan: Plan, onProgress: Progress): RecipeName {
  const words = wordsIn(texts);
  const size = Math.ceil((texts.length * (words > MANY_WORDS ? SAMPLE_WORDS : words)) / words);
  const sample = shuffle([...texts], seededRandom(plan.seed))
    .slice(0, Math.max(size, MIN_SAMPLE_SIZE))
    .slice(0, MAX_SAMPLE_SIZE);
  const folds = sample.length < texts.length ? 2 : plan.folds;
  const candidates: RecipeName[] = words < SHORT_TEXT * texts.length ? ['short', 'topic'] : ['topic', 'style'];
  let steps = 0;
  const step = (): void => onProgress(++steps / (candidates.length * folds * plan.labelCount));
  const [first, second] = candidates.map((name) => {
    let error = 0;
    for (const { wanted, probabilities } of new Validation(
      sample,
      RECIPES[name],
      { ...plan, folds },
      step,
    ).outcomes()) {
      probabilities.forEach((probability, label) => (error += (probability - Number(wanted.includes(label))) ** 2));
    }
    return error;
  });
  return candidates[Number(second < first)];
}
