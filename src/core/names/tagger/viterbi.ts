/** The best labels of a linear chain (Viterbi 1967). */
import { grown } from '../../text/arrays';
import { isInside, LABELS, Link, type Links } from './chain';
import { SCALE } from './model';

const IMPOSSIBLE = -(1 << 24);
/** A word never takes a label that scores less than this. Most labels do, and skipping them saves half the time. */
export const MIN_LABEL_SCORE = -4 * SCALE;

let backPointers = new Uint8Array(64 * LABELS);
/** The best score of each label at the word before, and at this one. */
const best = new Int32Array(2 * LABELS);

/**
 * Labels the words from `start` up to `end`, given that the words on either side are O. `scores` has `LABELS` numbers for
 * each of them, from its index 0.
 */
export function viterbi(
  scores: Int32Array,
  transitions: Int16Array,
  links: Links,
  start: number,
  end: number,
  labels: Uint8Array,
): void {
  const back = (backPointers = grown(backPointers, (end - start + 1) * LABELS));
  for (let label = 0; label < LABELS; label++) best[label] = label === 0 ? 0 : IMPOSSIBLE;
  for (let i = start, at = 0, old = 0; i <= end; i++, at += LABELS, old = LABELS - old) {
    const link = links[i];
    const table = link * LABELS * LABELS;
    // Only differences matter, and a stretch may be long enough for sums to overflow.
    const base = best[old];
    for (let label = 0; label < (i === end ? 1 : LABELS); label++) {
      if (label > 0 && scores[at + label] < MIN_LABEL_SCORE) {
        best[LABELS - old + label] = IMPOSSIBLE;
        continue;
      }
      const last = !isInside(label) ? LABELS - 1 : link < Link.Pause ? label : -1;
      let most = IMPOSSIBLE;
      for (let before = isInside(label) ? label - 1 : 0; before <= last; before++) {
        const score = best[old + before] - base + transitions[table + before * LABELS + label];
        if (score <= most) continue;
        most = score;
        back[at + label] = before;
      }
      best[LABELS - old + label] = label === 0 ? most : most + scores[at + label];
    }
  }
  for (let i = end - 1, label = 0; i >= start; i--) labels[i] = label = back[(i + 1 - start) * LABELS + label];
}
