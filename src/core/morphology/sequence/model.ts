/** The weights of `models/readings.bin`: a linear-chain Markov random field over the readings of a sentence. */
import { indexFrom } from '../../text/range';
import { CLASS_FEATURES, PAIR_FEATURES, writeClassFeatures, writePairFeatures } from './features';

/** Weights are whole multiples of this, in natural log. */
export const WEIGHT_STEP = 1 / 16;
/** A feature's high bits choose a slot. The slot holds its low bits, as a fingerprint, under its weight. */
export const FINGERPRINT_BITS = 7;
export const FINGERPRINT_MASK = (1 << FINGERPRINT_BITS) - 1;

export interface SequenceTables {
  readonly slots: Int16Array;
  /** The codes of the readings of common forms, in rising order, and what the corpus adds to the prior of each. */
  readonly priorCodes: Int32Array;
  readonly priorWeights: Int8Array;
}

export const NO_SEQUENCE_TABLES: SequenceTables = {
  slots: new Int16Array(0),
  priorCodes: new Int32Array(0),
  priorWeights: new Int8Array(0),
};

const features = new Int32Array(Math.max(PAIR_FEATURES, CLASS_FEATURES));

export class SequenceModel {
  constructor(private readonly tables: SequenceTables) {}

  prior(code: number): number {
    const { priorCodes, priorWeights } = this.tables;
    const at = indexFrom(priorCodes, code);
    return at < priorCodes.length && priorCodes[at] === code ? WEIGHT_STEP * priorWeights[at] : 0;
  }

  /** How much likelier two readings are side by side than apart, in natural log. */
  pair(codes: Int32Array, left: number, right: number): number {
    writePairFeatures(codes, left, right, features, 0);
    return this.weigh(PAIR_FEATURES);
  }

  /** What the classes of the forms on its two sides add to a reading. */
  between(codes: Int32Array, before: number, reading: number, after: number): number {
    writeClassFeatures(codes, before, reading, after, features, 0);
    return this.weigh(CLASS_FEATURES);
  }

  private weigh(count: number): number {
    const { slots } = this.tables;
    let total = 0;
    for (let i = 0; i < count; i++) {
      const slot = slots[features[i] >> FINGERPRINT_BITS];
      if (((slot ^ features[i]) & FINGERPRINT_MASK) === 0) total += slot >> FINGERPRINT_BITS;
    }
    return WEIGHT_STEP * total;
  }
}
