/**
 * Learns the sequence model from text that nobody has labelled. It draws each token's reading from what it has learned so
 * far, and learns from that (stochastic expectation-maximisation).
 *
 * The loss is a sampled softmax: tell the reading that stood in a place from readings that stood elsewhere. At its
 * minimum, a reading's score is its pointwise mutual information with the place, which adds to the log prior.
 */
import { softmax, sum } from '../../src/core/arithmetic';
import { ROLES } from '../../src/core/morphology/roles';
import type { Chain } from '../../src/core/morphology/sequence/chain';
import {
  CLASS_FEATURES,
  PAIR_FEATURES,
  writeClassFeatures,
  writePairFeatures,
} from '../../src/core/morphology/sequence/features';
import { seededRandom } from '../../src/core/random';
import { POSTPOSITION_TESTS, type PostpositionTest } from './postpositions';
import { Weights } from './weights';

const FEATURES = 2 * PAIR_FEATURES + CLASS_FEATURES;
/** Those that know a reading only by its tag. */
const TAG_FEATURES = [0, 2, PAIR_FEATURES, PAIR_FEATURES + 1, 2 * PAIR_FEATURES, 2 * PAIR_FEATURES + 2];
/** A reading fits a place well from this pointwise mutual information on. */
const GOOD_FIT = 2.5;
const NEGATIVES = 4;
/** Negative examples are drawn from so many of the latest true ones. */
const POOL = 1 << 18;
/** What passing and failing its test adds to a postposition, in natural log. */
const [PASSED, FAILED] = [2, -3];
const POSTPOSITION = ROLES.indexOf('postposition');

export class Learner {
  readonly weights = new Weights();
  /** The log prior of each reading. */
  readonly priors: Float32Array;
  readonly random = seededRandom(1);
  private readonly tests: (PostpositionTest | undefined)[];
  private readonly features = new Int32Array(FEATURES * (NEGATIVES + 1));
  private readonly pool = new Int32Array(POOL);
  private readonly odds = new Float64Array(NEGATIVES + 1);
  private examples = 0;

  constructor(readonly chain: Chain) {
    const { scores, readings } = chain.vocabulary;
    this.priors = scores.slice();
    this.tests = readings.map(({ role, lemma }) => (role === POSTPOSITION ? POSTPOSITION_TESTS.get(lemma) : undefined));
  }

  /** Whether a reading is a postposition that is spelt as a verb form. */
  isTested(reading: number): boolean {
    return this.tests[reading] !== undefined;
  }

  /** The readings of a token's two neighbours, drawn by the model so far, or the edges that stand there. */
  neighbours(token: number): [before: number, after: number] {
    const { chain } = this;
    const drawn = (i: number): number => this.draw(i, chain.before(i), chain.after(i));
    return [chain.edges[token] || drawn(token - 1), chain.edges[token + 1] || drawn(token + 1)];
  }

  /** What its place says for each of a token's readings, in natural log. */
  evidence(token: number, before: number, after: number, byTags = false): number[] {
    const { firstReadings, readings } = this.chain.vocabulary;
    const form = this.chain.forms[token];
    const scores: number[] = [];
    for (let reading = firstReadings[form]; reading < firstReadings[form + 1]; reading++) {
      this.writeFeatures(token, before, reading, after, 0);
      const verdict = this.tests[reading]?.(
        before < 0 ? undefined : readings[before],
        after < 0 ? undefined : readings[after],
      );
      const score = byTags
        ? sum(TAG_FEATURES.map((i) => this.weights.sum(this.features, i, i + 1)))
        : this.weights.sum(this.features, 0, FEATURES);
      scores.push(score + (verdict === undefined ? 0 : verdict ? PASSED : FAILED));
    }
    return scores;
  }

  private draw(token: number, before: number, after: number): number {
    const { firstReadings } = this.chain.vocabulary;
    const first = firstReadings[this.chain.forms[token]];
    if (firstReadings[this.chain.forms[token] + 1] === first + 1) return first;
    const probabilities = softmax(
      this.evidence(token, before, after).map((score, i) => score + this.priors[first + i]),
    );
    let i = 0;
    for (let rest = this.random(); i < probabilities.length - 1 && rest >= probabilities[i]; i++)
      rest -= probabilities[i];
    return first + i;
  }

  /**
   * Draws a token's reading, and learns from it. A reading that `isSettled` is not learned, and where one fits the place
   * well, its rivals are not learned either.
   */
  learn(token: number, isSettled?: (reading: number) => boolean): void {
    const { features, weights, pool, odds } = this;
    const [before, after] = this.neighbours(token);
    const reading = this.draw(token, before, after);
    if (isSettled) {
      const first = this.chain.vocabulary.firstReadings[this.chain.forms[token]];
      if (isSettled(reading)) return;
      if (this.evidence(token, before, after).some((score, i) => score >= GOOD_FIT && isSettled(first + i))) return;
    }
    pool[this.examples++ % POOL] = reading;
    let total = 0;
    for (let n = 0; n <= NEGATIVES; n++) {
      const candidate = n === 0 ? reading : pool[Math.floor(this.random() * Math.min(this.examples, POOL))];
      this.writeFeatures(token, before, candidate, after, n * FEATURES);
    }
    for (let n = 0; n <= NEGATIVES; n++)
      total += odds[n] = Math.exp(weights.sum(features, n * FEATURES, (n + 1) * FEATURES));
    for (let n = 0; n <= NEGATIVES; n++)
      weights.descend(features, n * FEATURES, (n + 1) * FEATURES, odds[n] / total - Number(n === 0));
  }

  private writeFeatures(token: number, before: number, reading: number, after: number, at: number): void {
    const { chain, features } = this;
    const { codes } = chain.vocabulary;
    writePairFeatures(codes, before, reading, features, at);
    writePairFeatures(codes, reading, after, features, at + PAIR_FEATURES);
    writeClassFeatures(
      codes,
      chain.classBefore(token),
      reading,
      chain.classAfter(token),
      features,
      at + 2 * PAIR_FEATURES,
    );
  }
}
