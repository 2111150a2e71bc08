/** The sequence model's weights while they are learned, one for every possible feature, and their packing into a table. */
import { FEATURE_BITS } from '../../src/core/morphology/sequence/features';
import { FINGERPRINT_BITS, FINGERPRINT_MASK, WEIGHT_STEP } from '../../src/core/morphology/sequence/model';

const LEARNING_RATE = 0.35;
/** AdaGrad starts from this sum of squares, which keeps the weights of rare features small. */
const CAUTION = 0.5;
const MAX_STEPS = 255;
/** A feature that matters less is left out, which also lets the file compress. */
const MIN_IMPORTANCE = 0.3;

export class Weights {
  /** For each feature, its weight and the sum of its squared gradients. */
  private readonly cells = new Float32Array(2 * 2 ** FEATURE_BITS);

  sum(features: Int32Array, start: number, end: number): number {
    const { cells } = this;
    let total = 0;
    for (let i = start; i < end; i++) total += cells[2 * features[i]];
    return total;
  }

  /** One step of AdaGrad (Duchi et al. 2011). */
  descend(features: Int32Array, start: number, end: number, gradient: number): void {
    const { cells } = this;
    for (let i = start; i < end; i++) {
      const at = 2 * features[i];
      cells[at + 1] += gradient * gradient;
      cells[at] -= (LEARNING_RATE * gradient) / Math.sqrt(CAUTION + cells[at + 1]);
    }
  }

  /** Of the features that share a slot, the one that has most effect on the corpus keeps it. */
  pack(): Int16Array {
    const { cells } = this;
    return Int16Array.from({ length: 2 ** (FEATURE_BITS - FINGERPRINT_BITS) }, (_, slot) => {
      let [most, packed] = [MIN_IMPORTANCE, 0];
      for (let print = 0; print <= FINGERPRINT_MASK; print++) {
        const at = 2 * ((slot << FINGERPRINT_BITS) | print);
        const importance = cells[at] * cells[at] * cells[at + 1];
        if (importance <= most) continue;
        most = importance;
        const steps = Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(cells[at] / WEIGHT_STEP)));
        packed = (steps << FINGERPRINT_BITS) | print;
      }
      return packed;
    });
  }
}
