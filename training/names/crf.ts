/** Fits the CRF by AdaGrad. A word may be allowed several labels, and then the likelihood sums over them. */
import { isInside, LABELS, LINKS, mayFollow, type Chain } from '../../src/core/names/tagger/chain';
import { findSources, linkRow, MAX_SOURCES } from '../../src/core/names/tagger/decode';
import { feature } from '../../src/core/names/tagger/features';
import { ROW_WIDTH } from '../../src/core/names/tagger/model';
import { seededRandom, shuffle } from '../../src/core/random';
import type { Weights } from './weights';

export interface Example extends Chain {
  /** For each word, a bit for each label that it may have. */
  readonly allowed: Uint8Array;
  /** Each set but the first has weights of its own, which take up its conventions and are not shipped. */
  readonly set: number;
}

const env = (name: string, value: number): number => Number(process.env[name] ?? value);
const EPOCHS = env('EPOCHS', 8);
const RATE = env('RATE', 0.12);
/** How often a word loses its identity, so that its shape, class and neighbours must do the work. */
const WORD_DROPOUT = env('WD', 0.3);
export const FEATURE_DROPOUT = env('FD', 0.15);
const MAX_LENGTH = 1024;
const SET_TEMPLATE = 100;
const SQUARE = LABELS * LABELS;

/** `examplesOf` gives the examples of each epoch. */
export function fitCrf(weights: Weights, examplesOf: (epoch: number) => readonly Example[]): void {
  const random = seededRandom(1);
  const lattice = new Lattice();
  const sources = new Int32Array(MAX_SOURCES);
  const active = new Int32Array(MAX_LENGTH * 64);
  const bounds = new Int32Array(MAX_LENGTH + 1);
  const gradient = new Float64Array(MAX_LENGTH * LABELS);
  const transitionGradient = new Float64Array(LINKS * SQUARE);

  const learn = (example: Example): void => {
    const { count, forms: ids, links, set } = example;
    let n = 0;
    for (let i = 0; i < count; i++) {
      active[n++] = weights.links + linkRow(links, i);
      const form = weights.of(ids[i]);
      const isMasked = random() < WORD_DROPOUT;
      for (let k = isMasked ? form.identities : 0; k < form.narrow.length; k++)
        if (random() >= FEATURE_DROPOUT) active[n++] = form.narrow[k];
      if (set > 0) {
        active[n++] = weights.unshippedRow(feature(SET_TEMPLATE + set, 0));
        if (!isMasked) active[n++] = weights.unshippedRow(feature(SET_TEMPLATE + set, form.stem));
      }
      for (let s = findSources(example, i, sources) - 1; s >= 0; s--) {
        const { wide, identities } = weights.of((sources[s] / ROW_WIDTH) | 0);
        for (let k = s === 0 ? identities : 0; k < wide.length; k++)
          if (random() >= FEATURE_DROPOUT) active[n++] = wide[k] + (sources[s] % ROW_WIDTH);
      }
      bounds[i + 1] = n;
    }
    const { values } = weights;
    for (let i = 0; i < count; i++) {
      for (let label = 0; label < LABELS; label++) {
        let score = 0;
        if (label > 0) for (let k = bounds[i]; k < bounds[i + 1]; k++) score += values[active[k] + label];
        lattice.potentials[i * LABELS + label] = Math.exp(score);
      }
    }
    gradient.fill(0, 0, count * LABELS);
    lattice.addMarginals(example, undefined, 1, gradient, transitionGradient);
    lattice.addMarginals(example, example.allowed, -1, gradient, transitionGradient);
    for (let i = 0; i < count; i++) {
      for (let label = 1; label < LABELS; label++) {
        const slope = gradient[i * LABELS + label];
        if (Math.abs(slope) > 0.003)
          for (let k = bounds[i]; k < bounds[i + 1]; k++) weights.step(active[k] + label, slope, RATE);
      }
    }
  };

  for (let epoch = 0, seen = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffle([...examplesOf(epoch)], random)) {
      if (seen++ % 8 === 0) {
        transitionGradient.forEach((slope, i) => i % SQUARE > 0 && weights.step(weights.transitions + i, slope, RATE));
        transitionGradient.fill(0);
        lattice.setTransitions(weights.values.subarray(weights.transitions));
      }
      if (example.count <= MAX_LENGTH) learn(example);
    }
  }
}

/** The forward-backward algorithm, with each step scaled to sum to one. */
class Lattice {
  readonly potentials = new Float64Array(MAX_LENGTH * LABELS);
  private readonly transitions = new Float64Array(LINKS * SQUARE);
  private readonly forward = new Float64Array((MAX_LENGTH + 1) * LABELS);
  private readonly emissions = new Float64Array(MAX_LENGTH * LABELS);
  private readonly backward = new Float64Array(2 * LABELS);

  setTransitions(scores: Float32Array): void {
    for (let i = 0; i < this.transitions.length; i++) {
      const [link, before, label] = [Math.floor(i / SQUARE), Math.floor(i / LABELS) % LABELS, i % LABELS];
      this.transitions[i] = mayFollow(link, before, label) ? Math.exp(link === LINKS - 1 ? 0 : scores[i]) : 0;
    }
  }

  /** Adds the probability of each label and of each transition, times a sign. */
  addMarginals(
    { count, links }: Chain,
    allowed: Uint8Array | undefined,
    sign: number,
    ofLabels: Float64Array,
    ofTransitions: Float64Array,
  ): void {
    const { potentials, transitions, forward, emissions, backward } = this;
    forward[0] = 1;
    for (let i = 0, at = 0; i < count; i++, at += LABELS) {
      const table = links[i] * SQUARE;
      let total = 0;
      for (let label = 0; label < LABELS; label++) {
        let sum = 0;
        const emission = !allowed || allowed[i] & (1 << label) ? potentials[at + label] : 0;
        if (emission > 0)
          for (let before = 0; before < LABELS; before++)
            sum += forward[at + before] * transitions[table + before * LABELS + label];
        emissions[at + label] = emission;
        total += forward[at + LABELS + label] = sum * emission;
      }
      for (let label = 0; label < LABELS; label++) {
        forward[at + LABELS + label] /= total;
        emissions[at + label] /= total;
      }
    }
    backward.fill(1);
    for (let i = count - 1, at = i * LABELS, old = 0; i >= 0; i--, at -= LABELS, old = LABELS - old) {
      const table = links[i] * SQUARE;
      for (let before = 0; before < LABELS; before++) backward[LABELS - old + before] = 0;
      for (let label = 0; label < LABELS; label++) {
        const after = emissions[at + label] * backward[old + label];
        if (after === 0) continue;
        ofLabels[at + label] += sign * forward[at + LABELS + label] * backward[old + label];
        const [first, last] = isInside(label) ? [label - 1, label] : [0, LABELS - 1];
        for (let before = first; before <= last; before++) {
          const path = transitions[table + before * LABELS + label] * after;
          backward[LABELS - old + before] += path;
          if (i > 0 && links[i] < LINKS - 1)
            ofTransitions[table + before * LABELS + label] += sign * forward[at + before] * path;
        }
      }
    }
  }
}
