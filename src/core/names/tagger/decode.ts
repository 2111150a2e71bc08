/** Labels a chain by its words and their neighbours, with a linear-chain CRF (Lafferty, McCallum and Pereira 2001). */
import { grown, pooledUint8 } from '../../text/arrays';
import { LABELS, Link, LINKS, type Chain } from './chain';
import { FormFlag, type FormTable } from './form-table';
import { ROW_WIDTH, Slot, SLOT_WIDTH } from './model';
import { viterbi } from './viterbi';

export const MAX_SOURCES = 5;

/** Writes where in the table of rows the scores of a word are: its own, and those from its neighbours. Gives how many. */
export function findSources({ forms, links }: Chain, i: number, sources: Int32Array): number {
  let n = 0;
  sources[n++] = forms[i] * ROW_WIDTH + Slot.Own;
  if (links[i] === Link.Pause) sources[n++] = forms[i - 1] * ROW_WIDTH + Slot.Later;
  else if (links[i] < Link.Pause) {
    sources[n++] = forms[i - 1] * ROW_WIDTH + Slot.Next;
    if (links[i - 1] < Link.Pause) sources[n++] = forms[i - 2] * ROW_WIDTH + Slot.Later;
  }
  if (links[i + 1] === Link.Pause) sources[n++] = forms[i + 1] * ROW_WIDTH + Slot.Earlier;
  else if (links[i + 1] < Link.Pause) {
    sources[n++] = forms[i + 1] * ROW_WIDTH + Slot.Previous;
    if (links[i + 2] < Link.Pause) sources[n++] = forms[i + 2] * ROW_WIDTH + Slot.Earlier;
  }
  return n;
}

/** Where the scores for the links around a word start. */
export const linkRow = (links: Uint8Array, i: number): number => (links[i] * LINKS + links[i + 1]) * SLOT_WIDTH;

const sources = new Int32Array(MAX_SOURCES);
let scores = new Int32Array(64 * LABELS);

/** The result is pooled. Only runs of candidates are decoded, since most words can be nothing but O. */
export function decode(chain: Chain, { flags, rows, model }: FormTable): Uint8Array {
  const { count, forms, links } = chain;
  const labels = pooledUint8(count);
  for (let i = 0; i < count; i++) {
    const start = i;
    for (let at = 0; i < count && flags[forms[i]] & FormFlag.Candidate; i++, at += LABELS) {
      if (at + LABELS > scores.length) scores = grown(scores, at + LABELS);
      const n = findSources(chain, i, sources);
      const row = linkRow(links, i);
      for (let label = 1; label < LABELS; label++) {
        let score = model.links[row + label];
        for (let k = 0; k < n; k++) score += rows[sources[k] + label];
        scores[at + label] = score;
      }
    }
    if (i > start) viterbi(scores, model.transitions, links, start, i, labels);
  }
  return labels;
}
