/** Labels a chain by its words and their neighbours, with a linear-chain CRF (Lafferty, McCallum and Pereira 2001). */
import { grown, pooledUint8 } from '../../text/arrays';
import { LABELS, Link, LINKS, type Chain } from './chain';
import { FormFlag, type FormTable } from './form-table';
import { ROW_WIDTH, SCALE, Slot, SLOT_WIDTH } from './model';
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

/** A word is O if no label of it scores this much, and so is a run whose best word is under the second figure. */
const MIN_SCORE = -3 * SCALE;
const MIN_BEST_SCORE = -1 * SCALE;
/** A run starts at most so many words before a strong candidate. */
const MAX_LEAD = 2;

/** The result is pooled. Only the runs around strong candidates are decoded, since most words can be nothing but O. */
export function decode(chain: Chain, table: FormTable): Uint8Array {
  const { count, forms, links } = chain;
  const { flags } = table;
  const labels = pooledUint8(count);
  for (let strong = 0, i = 0; strong < count; strong++) {
    if (strong < i || !(flags[forms[strong]] & FormFlag.StrongCandidate)) continue;
    const floor = Math.max(i, strong - MAX_LEAD);
    for (i = strong; i > floor && links[i] < Link.Pause && flags[forms[i - 1]] & FormFlag.Candidate;) i--;
    for (; i <= strong; i++) {
      const start = i;
      let best = MIN_SCORE;
      for (; i < count && flags[forms[i]] & FormFlag.Candidate; i++) {
        const score = scoreWord(chain, table, i, (i - start) * LABELS);
        if (score < MIN_SCORE) break;
        best = Math.max(best, score);
      }
      if (best >= MIN_BEST_SCORE) viterbi(scores, table.model.transitions, links, start, i, labels);
    }
  }
  return labels;
}

/** Writes the scores of a word's labels at a place in `scores`. Gives the highest. */
function scoreWord(chain: Chain, { rows, model: { links } }: FormTable, i: number, at: number): number {
  const row = linkRow(chain.links, i);
  let a = links[row + 1],
    b = links[row + 2],
    c = links[row + 3],
    d = links[row + 4],
    e = links[row + 5],
    f = links[row + 6];
  for (let k = findSources(chain, i, sources) - 1; k >= 0; k--) {
    const source = sources[k];
    a += rows[source + 1];
    b += rows[source + 2];
    c += rows[source + 3];
    d += rows[source + 4];
    e += rows[source + 5];
    f += rows[source + 6];
  }
  if (at + LABELS > scores.length) scores = grown(scores, at + LABELS);
  scores[at + 1] = a;
  scores[at + 2] = b;
  scores[at + 3] = c;
  scores[at + 4] = d;
  scores[at + 5] = e;
  scores[at + 6] = f;
  return Math.max(a, b, c, d, e, f);
}
