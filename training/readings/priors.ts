/**
 * The priors of a common form's readings. Those that the lexicon gives take all words to use the endings alike, but মেলা
 * is seldom the verb's, however common মেলে is. The places where a form stands show the true shares.
 */
import { softmax } from '../../src/core/arithmetic';
import { isNominal } from '../../src/core/morphology/lexeme';
import { priorCode } from '../../src/core/morphology/sequence/features';
import { WEIGHT_STEP, type SequenceTables } from '../../src/core/morphology/sequence/model';
import type { Learner } from './learner';

const MIN_TOKENS = 12;
/** A common form gets a larger sample, which shows its rarer readings too. */
const sampleSize = (count: number): number => 25 * count ** 0.4;
const ITERATIONS = 15;
/** The lexicon's priors count as so many tokens. */
const PRIOR_TOKENS = 6;
const MIN_CHANGE = 0.25;

/** For each ambiguous form that is common enough, some of its tokens from all over the corpus. */
export function sampleTokens(
  { chain, random }: Learner,
  counts: readonly number[],
  isWanted: (form: number) => boolean,
): Map<number, number[]> {
  const { firstReadings } = chain.vocabulary;
  const samples = new Map<number, number[]>();
  const shares = Float32Array.from(counts, (count, form) =>
    count >= MIN_TOKENS && firstReadings[form + 1] > firstReadings[form] + 1 && isWanted(form)
      ? sampleSize(count) / count
      : 0,
  );
  chain.forms.forEach((form, token) => {
    if (shares[form] > 0 && random() < shares[form] && !samples.get(form)?.push(token)) samples.set(form, [token]);
  });
  return samples;
}

/** Estimates the weights of a mixture whose components are known, by expectation-maximisation. */
export function estimatePriors(learner: Learner, samples: ReadonlyMap<number, readonly number[]>): void {
  const { firstReadings, scores, readings } = learner.chain.vocabulary;
  for (const [form, tokens] of samples) {
    const first = firstReadings[form];
    const base = softmax([...scores.subarray(first, firstReadings[form + 1])]);
    // Two nouns may be two guesses at one name, and the one with more anchors would seem to fit better.
    const byTags = readings.slice(first, firstReadings[form + 1]).every(({ lexeme }) => isNominal(lexeme));
    const likelihoods = tokens.map((token) => softmax(learner.evidence(token, ...learner.neighbours(token), byTags)));
    let shares = base;
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const counts = base.map((share) => PRIOR_TOKENS * share);
      for (const row of likelihoods) {
        let total = 0;
        for (let i = 0; i < row.length; i++) total += row[i] * shares[i];
        for (let i = 0; i < row.length; i++) counts[i] += (row[i] * shares[i]) / total;
      }
      shares = counts.map((count) => count / (tokens.length + PRIOR_TOKENS));
    }
    shares.forEach((share, i) => (learner.priors[first + i] = scores[first + i] + Math.log(share / base[i])));
  }
}

export function packPriors(
  { chain: { vocabulary }, priors }: Learner,
  forms: Iterable<number>,
): Pick<SequenceTables, 'priorCodes' | 'priorWeights'> {
  const { firstReadings, scores, readings } = vocabulary;
  const steps = new Map<number, number>();
  for (const form of forms) {
    for (let id = firstReadings[form]; id < firstReadings[form + 1]; id++) {
      const change = priors[id] - scores[id];
      if (Math.abs(change) >= MIN_CHANGE)
        steps.set(
          priorCode(vocabulary.forms.keys[form], readings[id]),
          Math.max(-127, Math.min(127, Math.round(change / WEIGHT_STEP))),
        );
    }
  }
  const priorCodes = Int32Array.from(steps.keys()).sort();
  return { priorCodes, priorWeights: Int8Array.from(priorCodes, (code) => steps.get(code)!) };
}
