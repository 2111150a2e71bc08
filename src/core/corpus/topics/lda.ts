/** Latent Dirichlet allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling (Griffiths and Steyvers 2004). */
import type { Bag } from '../bags';

/** The Dirichlet priors of a document's topics and of a topic's tokens. */
const ALPHA = 0.05;
const BETA = 0.01;
const INFERENCE_ROUNDS = 20;

export class Lda {
  /** How often token `w` is in topic `k`, at `w × count + k`. */
  private readonly tokenTopics: Int32Array;
  readonly sizes: Int32Array;
  private readonly frequencies: Int32Array;
  /** The topic of each token of each document. */
  private readonly assignments: Uint8Array[];

  /** Each document starts with all its tokens in the topic that `starts` gives it. */
  constructor(
    private readonly sequences: readonly Int32Array[],
    private readonly tokenCount: number,
    readonly count: number,
    starts: Int32Array,
  ) {
    this.tokenTopics = new Int32Array(tokenCount * count);
    this.sizes = new Int32Array(count);
    this.frequencies = new Int32Array(tokenCount);
    this.assignments = sequences.map((tokens, d) => {
      for (let i = 0; i < tokens.length; i++) this.tokenTopics[tokens[i] * count + starts[d]]++;
      for (let i = 0; i < tokens.length; i++) this.frequencies[tokens[i]]++;
      this.sizes[starts[d]] += tokens.length;
      return new Uint8Array(tokens.length).fill(starts[d]);
    });
  }

  /**
   * Draws each token's topic anew, with p(k) ∝ (n_dk + α) φ_wk, where φ_wk = (n_wk + β) ÷ (n_k + V β). The part with
   * n_dk is summed over the document's few topics. The part with α is small, and needs summing over all topics only
   * when the draw lands within its upper bound, which by rejection leaves the probabilities exact.
   */
  sweep(random: () => number): void {
    const { count, tokenTopics, sizes, frequencies } = this;
    const smoothing = this.tokenCount * BETA;
    const inverses = Float64Array.from(sizes, (size) => 1 / (size + smoothing));
    const own = new Int32Array(count);
    const present = new Int32Array(count);
    const sums = new Float64Array(count);
    for (let d = 0; d < this.sequences.length; d++) {
      const tokens = this.sequences[d];
      const topics = this.assignments[d];
      let greatest = 0;
      for (let k = 0; k < count; k++) greatest = Math.max(greatest, inverses[k]);
      let size = 0;
      own.fill(0);
      for (let i = 0; i < topics.length; i++) if (own[topics[i]]++ === 0) present[size++] = topics[i];

      for (let i = 0; i < tokens.length; i++) {
        const row = tokens[i] * count;
        let topic = topics[i];
        tokenTopics[row + topic]--;
        inverses[topic] = 1 / (--sizes[topic] + smoothing);
        if (inverses[topic] > greatest) greatest = inverses[topic];
        if (--own[topic] === 0) present[present.indexOf(topic)] = present[--size];

        let near = 0;
        for (let p = 0; p < size; p++) {
          const k = present[p];
          sums[p] = near += own[k] * (tokenTopics[row + k] + BETA) * inverses[k];
        }
        let drawn = random() * (near + ALPHA * (frequencies[tokens[i]] + count * BETA) * greatest);
        if (drawn >= near) {
          let all = near;
          for (let k = 0; k < count; k++) all += ALPHA * (tokenTopics[row + k] + BETA) * inverses[k];
          if (drawn >= all) drawn = random() * all;
        }
        if (drawn < near) {
          let p = 0;
          while (sums[p] <= drawn) p++;
          topic = present[p];
        } else {
          for (topic = 0; topic < count - 1; topic++) {
            if ((near += ALPHA * (tokenTopics[row + topic] + BETA) * inverses[topic]) > drawn) break;
          }
        }

        topics[i] = topic;
        tokenTopics[row + topic]++;
        inverses[topic] = 1 / (++sizes[topic] + smoothing);
        if (own[topic]++ === 0) present[size++] = topic;
      }
    }
  }

  /** The commonest tokens of a topic, with the share of it that each makes up. */
  topTokens(topic: number, top: number): { token: number; share: number }[] {
    const found: { token: number; share: number }[] = [];
    for (let token = 0; token < this.tokenCount; token++) {
      const share = this.tokenTopics[token * this.count + topic] / this.sizes[topic];
      if (share > 0) found.push({ token, share });
    }
    return found.sort((a, b) => b.share - a.share).slice(0, top);
  }

  /** How often a token is in a topic. */
  countOf(token: number, topic: number): number {
    return this.tokenTopics[token * this.count + topic];
  }

  /** How many of a document's `length` tokens make up a share of its mixture, without what the prior adds. */
  tokensIn(share: number, length: number): number {
    return Math.round(share * (length + this.count * ALPHA) - ALPHA);
  }

  /** A document's share of each topic, by expectation and maximisation with the topics held still. */
  infer({ terms, values }: Bag): Float64Array {
    const { count, tokenTopics, sizes } = this;
    const shares = new Float64Array(count).fill(1 / count);
    const factors = new Float64Array(count);
    const expected = new Float64Array(count);
    for (let round = 0; round < INFERENCE_ROUNDS; round++) {
      for (let k = 0; k < count; k++) factors[k] = shares[k] / (sizes[k] + this.tokenCount * BETA);
      expected.fill(0);
      for (let i = 0; i < terms.length; i++) {
        const row = terms[i] * count;
        let sum = 0;
        for (let k = 0; k < count; k++) sum += factors[k] * (tokenTopics[row + k] + BETA);
        for (let k = 0; k < count; k++) expected[k] += (values[i] / sum) * factors[k] * (tokenTopics[row + k] + BETA);
      }
      shares.set(smoothed(expected));
    }
    return shares;
  }

  /** The share of each topic in a document that the model learned from. */
  mixture(index: number): Float64Array {
    const counts = new Float64Array(this.count);
    for (const topic of this.assignments[index]) counts[topic]++;
    return smoothed(counts);
  }
}

function smoothed(counts: Float64Array): Float64Array {
  const total = counts.reduce((sum, count) => sum + count + ALPHA, 0);
  return counts.map((count) => (count + ALPHA) / total);
}
