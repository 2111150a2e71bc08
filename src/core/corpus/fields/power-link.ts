/** The formulas of Power Link (Atlam et al., eq. 1-6), for one document. */

export interface PartWeights {
  readonly title: number;
  readonly abstract: number;
  readonly body: number;
}

/** One place of a term in a document. */
export interface Occurrence {
  readonly term: number;
  /** How many terms stand before it. Stop words take up no room. */
  readonly position: number;
  /** The weight of the part that it stands in. */
  readonly weight: number;
}

/** The slope of pivoted length normalisation in eq. 6. */
const SLOPE = 0.0115;

/** A document's distinct terms, and how each is linked to the field terms among them. */
export class LinkedDocument {
  /** The other lists and the methods go by a term's index in this one. */
  readonly terms: Int32Array;
  /** The positions of term `t` are those from `offsets[t]` up to, and without, `offsets[t + 1]`. */
  private readonly offsets: Int32Array;
  private readonly positions: Int32Array;
  /** The weight of the best part that each term stands in. */
  private readonly weights: Float32Array;
  /** The sum of each term's links to the field terms. */
  private readonly sums: Float64Array;
  private readonly isFieldTerm: Uint8Array;
  private fieldTermCount = 0;
  private readonly scale: number;

  /** The occurrences are in text order. */
  constructor(occurrences: readonly Occurrence[]) {
    const indexes = new Map<number, number>();
    const owners = occurrences.map(({ term }) => indexes.get(term) ?? indexes.set(term, indexes.size).size - 1);
    const { size } = indexes;
    this.terms = new Int32Array(size);
    this.offsets = new Int32Array(size + 1);
    this.positions = new Int32Array(occurrences.length);
    this.weights = new Float32Array(size);
    this.sums = new Float64Array(size);
    this.isFieldTerm = new Uint8Array(size);
    for (const t of owners) this.offsets[t]++;
    let logs = 0;
    for (let t = 0; t < size; t++) logs += Math.log(this.offsets[t] + 1);
    for (let t = 1; t <= size; t++) this.offsets[t] += this.offsets[t - 1];
    for (let i = occurrences.length - 1; i >= 0; i--) {
      const t = owners[i];
      this.terms[t] = occurrences[i].term;
      this.positions[--this.offsets[t]] = occurrences[i].position;
      this.weights[t] = Math.max(this.weights[t], occurrences[i].weight);
    }
    this.scale = size / (1 + SLOPE * size) / logs;
  }

  count(t: number): number {
    return this.offsets[t + 1] - this.offsets[t];
  }

  /** Eq. 6: log(tf + 1) ÷ Σ log(tf + 1) × U ÷ (1 + 0.0115 U), for U distinct terms. */
  frequency(t: number): number {
    return Math.log(this.count(t) + 1) * this.scale;
  }

  /**
   * Eq. 3-5: distinct terms × co-occurrences ÷ their mean distance × the weight of `t`'s part. A co-occurrence is a
   * `t` and an `f` with neither between them. Of three distances or more, the least and the greatest are dropped.
   */
  link(t: number, f: number): number {
    const { offsets, positions } = this;
    const endOfT = offsets[t + 1];
    const endOfF = offsets[f + 1];
    let count = 0;
    let sum = 0;
    let least = 0x3fffffff;
    let greatest = 0;
    for (let i = offsets[t], j = offsets[f]; i < endOfT && j < endOfF;) {
      let distance;
      if (positions[i] <= positions[j]) {
        while (i + 1 < endOfT && positions[i + 1] <= positions[j]) i++;
        // A compound stands where its last word does.
        distance = positions[j] - positions[i++] || 1;
      } else {
        while (j + 1 < endOfF && positions[j + 1] < positions[i]) j++;
        distance = positions[i] - positions[j++];
      }
      count++;
      sum += distance;
      if (distance < least) least = distance;
      if (distance > greatest) greatest = distance;
    }
    const mean = count < 3 ? sum / count : (sum - least - greatest) / (count - 2);
    return ((this.terms.length * count) / mean) * this.weights[t];
  }

  /** Says which terms identify the document's field. Only the links of those that changed are computed. */
  setFieldTerms(identifiesField: (term: number) => boolean): void {
    const { terms, sums, isFieldTerm } = this;
    for (let f = 0; f < terms.length; f++) {
      const change = Number(identifiesField(terms[f])) - isFieldTerm[f];
      if (change === 0) continue;
      isFieldTerm[f] += change;
      this.fieldTermCount += change;
      for (let t = 0; t < terms.length; t++) if (t !== f) sums[t] += change * this.link(t, f);
    }
  }

  /** This document's share of eq. 1: the mean link to its n other field terms (eq. 2), times n + 1. It is 0 if n is. */
  linkToField(t: number): number {
    const others = this.fieldTermCount - this.isFieldTerm[t];
    return others && (this.sums[t] / others) * (others + 1);
  }
}
