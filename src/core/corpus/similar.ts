/** Finds the documents most like one, by the cosine of their words or of their topics. */
import { bestIndexes } from '../keywords/ranker';
import { bagsOf, documentFrequencies, tfidfWeigher, type Bag } from './bags';
import { contentOf, type Corpus } from './corpus';
import type { Digest } from './digest';

export interface Neighbour {
  /** Its index in the corpus. */
  readonly index: number;
  readonly cosine: number;
  /** The terms or topics that add the most to the cosine. */
  readonly shared: number[];
}

const SHARED_SHOWN = 5;

/** An inverted index of vectors of length 1. A query touches only the documents that share a term with it. */
export class Neighbours {
  private readonly offsets: Int32Array;
  private readonly owners: Int32Array;
  private readonly values: Float32Array;
  private readonly cosines: Float64Array;

  constructor(
    readonly vectors: readonly Bag[],
    dimensions: number,
  ) {
    const offsets = (this.offsets = new Int32Array(dimensions + 1));
    offsets.set(documentFrequencies(vectors, dimensions));
    for (let term = 1; term <= dimensions; term++) offsets[term] += offsets[term - 1];
    this.owners = new Int32Array(offsets[dimensions]);
    this.values = new Float32Array(offsets[dimensions]);
    this.cosines = new Float64Array(vectors.length);
    for (let owner = vectors.length - 1; owner >= 0; owner--) {
      const { terms, values } = vectors[owner];
      for (let i = 0; i < terms.length; i++) {
        this.owners[--offsets[terms[i]]] = owner;
        this.values[offsets[terms[i]]] = values[i];
      }
    }
  }

  /** The nearest first. Ties go to the earlier document, and one that shares nothing is left out. */
  nearest(query: Bag, top: number, itself?: number): Neighbour[] {
    const cosines = this.cosinesWith(query);
    if (itself !== undefined) cosines[itself] = 0;
    const best = bestIndexes(cosines, top).filter((index) => cosines[index] > 0);
    const own = new Map(Array.from(query.terms, (term, i) => [term, query.values[i]]));
    return best.map((index) => ({
      index,
      cosine: Math.min(1, cosines[index]),
      shared: sharedTerms(own, this.vectors[index]),
    }));
  }

  /** The array is used again by the next query. */
  private cosinesWith(query: Bag): Float64Array {
    const { offsets, owners, values } = this;
    const cosines = this.cosines.fill(0);
    for (let i = 0; i < query.terms.length; i++) {
      const term = query.terms[i];
      // A document from outside may have terms that the index lacks.
      if (term + 1 >= offsets.length) continue;
      const value = query.values[i];
      for (let p = offsets[term], end = offsets[term + 1]; p < end; p++) cosines[owners[p]] += value * values[p];
    }
    return cosines;
  }
}

function sharedTerms(own: ReadonlyMap<number, number>, { terms, values }: Bag): number[] {
  const products: number[] = [];
  for (let i = 0; i < terms.length; i++) products.push(own.has(terms[i]) ? own.get(terms[i])! * values[i] : -Infinity);
  return bestIndexes(products, SHARED_SHOWN).map((i) => terms[i]);
}

export interface Similar extends Omit<Neighbour, 'shared'> {
  /** The words or topics that both documents have, as people read them. */
  readonly shared: string[];
}

/**
 * Gives the documents most like one, which must be digested with the corpus's table of terms. `itself` is the index of
 * its copy in the corpus, which is left out.
 */
export type Space = (query: Digest, top: number, itself?: number) => Similar[];

/** Compares documents by the TF-IDF weights of their lemmas. */
export function wordSpace({ terms, documents }: Corpus<Digest>): Space {
  const bags = bagsOf(documents.map(contentOf), terms.size);
  const weigh = tfidfWeigher(bags, terms.size);
  const neighbours = new Neighbours(bags.map(weigh), terms.size);
  const indexes = new Map(documents.map((member, index) => [member, index]));
  return (query, top, itself) => {
    const vector = neighbours.vectors[indexes.get(query) ?? -1] ?? weigh(bagsOf([contentOf(query)], terms.size)[0]);
    return neighbours
      .nearest(vector, top, itself)
      .map((neighbour) => ({ ...neighbour, shared: neighbour.shared.map((term) => terms.entries[term].text) }));
  };
}
