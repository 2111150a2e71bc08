import { isInside, LABELS, Link, LINKS, mayFollow, type Chain } from '../../src/core/names/tagger/chain';

/** The most words in a sentence. */
export const MAX_LENGTH = 1024;
/** The transitions of one link. */
export const SQUARE = LABELS * LABELS;

/** The forward-backward algorithm, with each step scaled to sum to one. */
export class Lattice {
  readonly potentials = new Float64Array(MAX_LENGTH * LABELS);
  private readonly transitions = new Float64Array(LINKS * SQUARE);
  private readonly forward = new Float64Array((MAX_LENGTH + 1) * LABELS);
  private readonly emissions = new Float64Array(MAX_LENGTH * LABELS);
  private readonly backward = new Float64Array(2 * LABELS);

  setTransitions(scores: Float32Array): void {
    for (let i = 0; i < this.transitions.length; i++) {
      const [link, before, label]: [Link, number, number] = [
        Math.floor(i / SQUARE),
        Math.floor(i / LABELS) % LABELS,
        i % LABELS,
      ];
      this.transitions[i] = mayFollow(link, before, label) ? Math.exp(link === Link.End ? 0 : scores[i]) : 0;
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
          if (i > 0 && links[i] < Link.End)
            ofTransitions[table + before * LABELS + label] += sign * forward[at + before] * path;
        }
      }
    }
  }
}
