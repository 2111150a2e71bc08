/** What the documents of one field say about each term: its frequency (eq. 6) and its link to the field (eq. 1). */
import type { Compounds } from '../compounds';
import { Flag, termOf, type Digest } from '../digest';
import { LinkedDocument, type Occurrence, type PartWeights } from './power-link';

/** A longer text is linked in stretches of this many terms, since the work grows with the square of the length. */
const MAX_STRETCH_LENGTH = 1000;

export class FieldEvidence {
  /** The terms that occur in the field. The other lists go by a term's index in this one. */
  readonly terms: number[] = [];
  readonly frequencies: number[] = [];
  readonly counts: number[] = [];
  readonly documents: number[] = [];
  /** Each term's link to the field, as a multiple of the field's mean link. */
  links: ArrayLike<number> = [];
  private readonly indexes = new Map<number, number>();
  private readonly linked: LinkedDocument[] = [];

  add({ words, titleEnd, abstractStart, abstractEnd }: Digest, compounds: Compounds, weights: PartWeights): void {
    let occurrences: Occurrence[] = [];
    let position = 0;
    for (let i = 0; i < words.length; i++) {
      if (words[i] & Flag.Stop) continue;
      const weight =
        i < titleEnd ? weights.title : i >= abstractStart && i < abstractEnd ? weights.abstract : weights.body;
      occurrences.push({ term: this.indexOf(termOf(words[i])), position, weight });
      for (let length = 2; length <= 3 && words[i] & Flag.Joined; length++) {
        const compound = compounds.endingAt(words, i, length);
        if (compound >= 0) occurrences.push({ term: this.indexOf(compound), position, weight });
      }
      if (++position % MAX_STRETCH_LENGTH > 0) continue;
      this.addStretch(occurrences);
      occurrences = [];
    }
    if (occurrences.length > 0) this.addStretch(occurrences);
  }

  /** Computes `links` anew, given the terms that identify the field. */
  link(identifiesField: (term: number) => boolean): void {
    const isFieldTerm = Uint8Array.from(this.terms, (term) => Number(identifiesField(term)));
    const sums = new Float64Array(this.terms.length);
    const seen = new Int32Array(this.terms.length);
    let [allSum, allSeen] = [0, 0];
    for (const linked of this.linked) {
      linked.setFieldTerms((term) => isFieldTerm[term] === 1);
      for (let t = 0; t < linked.terms.length; t++) {
        // Links run over orders of magnitude, and without the logarithm one document would outvote all the others.
        const link = Math.log1p(linked.linkToField(t));
        if (link === 0) continue;
        sums[linked.terms[t]] += link;
        seen[linked.terms[t]]++;
        allSum += link;
        allSeen++;
      }
    }
    // Each term starts with one document of mean link. Otherwise a field would lose every term that it has seen only
    // apart from its field terms, and a field with many of those would win every term that it shares.
    this.links = sums.map((sum, t) => (sum === 0 ? 1 : (1 + (sum * allSeen) / allSum) / (1 + seen[t])));
  }

  private addStretch(occurrences: readonly Occurrence[]): void {
    const linked = new LinkedDocument(occurrences);
    this.linked.push(linked);
    linked.terms.forEach((term, t) => {
      this.frequencies[term] += linked.frequency(t);
      this.counts[term] += linked.count(t);
      this.documents[term]++;
    });
  }

  private indexOf(term: number): number {
    let index = this.indexes.get(term);
    if (index === undefined) {
      this.indexes.set(term, (index = this.terms.push(term) - 1));
      for (const list of [this.frequencies, this.counts, this.documents]) list.push(0);
    }
    return index;
  }
}
