/** Fits the CRF by AdaGrad. A word may be allowed several labels, and then the likelihood sums over them. */
import { isInside, LABELS, LINKS, type Chain } from '../../src/core/names/tagger/chain';
import { findSources, linkRow, MAX_SOURCES } from '../../src/core/names/tagger/decode';
import { feature } from '../../src/core/names/tagger/features';
import { ROW_WIDTH, SLOT_WIDTH } from '../../src/core/names/tagger/model';
import { seededRandom, shuffle } from '../../src/core/random';
import { Lattice, MAX_LENGTH, SQUARE } from './forward-backward';
import type { Weights } from './weights';

export interface Example extends Chain {
  /** For each word, a bit for each label that it may have. */
  readonly allowed: Uint8Array;
  /** Each set but the first has weights of its own, which take up its conventions and are not shipped. */
  readonly set: number;
}

const RATE = 0.09;
/** How often a word loses its identity, so that its shape, class and neighbours must do the work. */
const WORD_DROPOUT = 0.35;
export const FEATURE_DROPOUT = 0.15;
const SET_TEMPLATE = 100;
/** Labelled names often end too soon, and the corpus teaches no long ones. This is added to the labels B and I. */
const [BEGIN_BIAS, INSIDE_BIAS] = [-0.15, 0.7];

/** `examplesOf` gives the examples of each epoch. */
export function fitCrf(weights: Weights, epochs: number, examplesOf: (epoch: number) => readonly Example[]): void {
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

  for (let epoch = 0, seen = 0; epoch < epochs; epoch++) {
    for (const example of shuffle([...examplesOf(epoch)], random)) {
      if (seen++ % 8 === 0) {
        transitionGradient.forEach((slope, i) => i % SQUARE > 0 && weights.step(weights.transitions + i, slope, RATE));
        transitionGradient.fill(0);
        lattice.setTransitions(weights.values.subarray(weights.transitions));
      }
      if (example.count <= MAX_LENGTH) learn(example);
    }
  }
  for (let row = weights.links; row < weights.transitions; row += SLOT_WIDTH)
    for (let label = 1; label < LABELS; label++)
      weights.values[row + label] += isInside(label) ? INSIDE_BIAS : BEGIN_BIAS;
}
