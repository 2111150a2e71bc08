/** Documents as sparse vectors of term counts. */

export interface Bag {
  /** The distinct terms, by first occurrence. */
  readonly terms: Int32Array;
  readonly values: Float32Array;
}

/** Counts the terms of each sequence. All terms must be below `termCount`. */
export function bagsOf(sequences: readonly Int32Array[], termCount: number): Bag[] {
  const counts = new Int32Array(termCount);
  const distinct = new Int32Array(termCount);
  return sequences.map((sequence) => {
    let size = 0;
    for (let i = 0; i < sequence.length; i++) if (counts[sequence[i]]++ === 0) distinct[size++] = sequence[i];
    const values = new Float32Array(size);
    for (let i = 0; i < size; i++) {
      values[i] = counts[distinct[i]];
      counts[distinct[i]] = 0;
    }
    return { terms: distinct.slice(0, size), values };
  });
}

export function documentFrequencies(bags: readonly Bag[], termCount: number): Int32Array {
  const frequencies = new Int32Array(termCount);
  for (const { terms } of bags) for (let i = 0; i < terms.length; i++) frequencies[terms[i]]++;
  return frequencies;
}

/**
 * Gives a function that turns counts into (1 + ln count) × ln((1 + N) ÷ document frequency), in place and scaled to
 * length 1, so that the product of two bags is their cosine. The second factor is raised to `power`.
 */
export function tfidfWeigher(bags: readonly Bag[], termCount: number, power = 1): (bag: Bag) => Bag {
  const idfs = Float64Array.from(
    documentFrequencies(bags, termCount),
    (frequency) => Math.log((1 + bags.length) / (frequency || 1)) ** power,
  );
  return (bag) => {
    const { terms, values } = bag;
    let squares = 0;
    for (let i = 0; i < terms.length; i++) {
      values[i] =
        (values[i] === 1 ? 1 : 1 + Math.log(values[i])) * (idfs[terms[i]] ?? Math.log(1 + bags.length) ** power);
      squares += values[i] ** 2;
    }
    const length = Math.sqrt(squares) || 1;
    for (let i = 0; i < terms.length; i++) values[i] /= length;
    return bag;
  };
}
