/** Applies a model to a text, and finds the words behind its answer. */
import type { Analysis } from '../analysis';
import type { Range } from '../text/range';
import { decide, probabilitiesOf } from './decision';
import { BUCKETS, NO_TOKEN } from './hashing';
import type { Model } from './model';
import { columnFinder, countFeatures, dot, forEachFeature, vectorOf, type Counts, type Vector } from './vectors';

export interface Evidence {
  readonly text: string;
  /** What the word adds to the log odds of the answer. */
  readonly weight: number;
  /** Where it first stands. */
  readonly range: Range;
}

/** An unfamiliar text is unlike all that the model learned from, such as English for a model of Bangla. */
export type Certainty = 'sure' | 'unsure' | 'unfamiliar' | 'too-short';

export interface Verdict {
  /** The likeliest first. A text without words has none. */
  readonly labels: readonly string[];
  /** The probability of the label. With several labels a text, that of the most doubtful choice to give one or not. */
  readonly confidence: number;
  readonly certainty: Certainty;
  /** Every label, the likeliest first. */
  readonly probabilities: readonly { readonly label: string; readonly probability: number }[];
  readonly evidence: readonly Evidence[];
}

export const SURE = 0.7;
export const EVIDENCE_WORDS = 8;

export function classify(model: Model, analysis: Analysis, evidenceWords = EVIDENCE_WORDS): Verdict {
  const words = analysis.tokens.count;
  if (words === 0) return { labels: [], confidence: 0, certainty: 'too-short', probabilities: [], evidence: [] };
  const features = countFeatures(analysis, model.shares);
  const vector = vectorOf({ ...features, buckets: features.buckets.slice() }, model, columnFinder(model));
  const scores = model.weights.map((weights, label) => dot(vector, weights) + model.biases[label]);
  const probabilities = probabilitiesOf(scores, model);
  const given = decide(probabilities, model);
  const ranked = [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]);
  const confidence = model.multiple
    ? Math.min(...probabilities.map((probability, label) => (given.includes(label) ? probability : 1 - probability)))
    : probabilities[given[0]];

  // A word speaks for the answer as far as it favours it over the runner-up.
  const rival = model.multiple ? undefined : model.weights[ranked.find((label) => label !== given[0])!];
  const contributionOf = (column: number): number => {
    let contribution = rival ? -rival[column] : 0;
    for (const label of given) contribution += model.weights[label][column];
    return contribution;
  };
  const hasEvidence = evidenceWords > 0 && given.length > 0;
  const doubt = words < model.fewestWords ? 'too-short' : vector.known < model.leastKnown ? 'unfamiliar' : undefined;
  return {
    labels: given.map((label) => model.labels[label]),
    confidence,
    certainty: doubt ?? (confidence < SURE ? 'unsure' : 'sure'),
    probabilities: ranked.map((label) => ({ label: model.labels[label], probability: probabilities[label] })),
    evidence: hasEvidence
      ? evidenceOf(analysis, model, featureContributions(model, features, vector, contributionOf), evidenceWords)
      : [],
  };
}

/** A verdict in one sentence. */
export function describeVerdict({ labels, confidence, certainty }: Verdict): string {
  if (certainty === 'too-short') return 'The text is too short to tell.';
  const answer = labels.length > 0 ? labels.join(', ') : 'no label';
  if (certainty === 'unfamiliar') return `Unsure, since the text is unlike those it learned from: ${answer}.`;
  // No classifier is certain, so the percentage stops short of 100.
  const probability = `${Math.min(99, Math.round(100 * confidence))}%`;
  return certainty === 'sure'
    ? `${answer[0].toUpperCase()}${answer.slice(1)} (${probability}).`
    : `Unsure: ${answer} (${probability}).`;
}

let scratch: Float32Array | undefined;

/** What one occurrence of each feature of the text adds, by bucket. Other buckets hold what earlier texts left. */
function featureContributions(
  model: Model,
  { buckets, counts }: Counts,
  { columns, values }: Vector,
  contributionOf: (column: number) => number,
): Float32Array {
  const each = (scratch ??= new Float32Array(BUCKETS));
  // The vector has the features that the model knows, in the same order.
  for (let i = 0, known = 0; i < buckets.length; i++) {
    const isKnown = known < columns.length && model.buckets[columns[known]] === buckets[i];
    each[buckets[i]] = isKnown ? (contributionOf(columns[known]) * values[known++]) / counts[i] : 0;
  }
  return each;
}

/** Gives each word the contributions of the features that came from it, and adds them up by lemma. */
function evidenceOf(analysis: Analysis, { shares }: Model, each: Float32Array, limit: number): Evidence[] {
  const ofToken = new Float64Array(analysis.tokens.count);
  forEachFeature(analysis, shares, (bucket, token) => {
    if (token !== NO_TOKEN) ofToken[token] += each[bucket];
  });

  const words = new Map<string, { token: number; weight: number }>();
  analysis.readings.forEach(({ lemma, isStop }, token) => {
    // The very form of a function word or a common verb is what counts: তাহার, not তার.
    const key = isStop ? analysis.key(token) : lemma;
    const word = words.get(key);
    if (word) word.weight += ofToken[token];
    else words.set(key, { token, weight: ofToken[token] });
  });
  return [...words.values()]
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, limit)
    .map(({ token, weight }) => ({ text: analysis.typed(token), weight, range: analysis.range([token, token]) }));
}
