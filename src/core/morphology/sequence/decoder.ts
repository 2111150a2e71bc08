/**
 * Chooses the likeliest readings of a sentence together, by Viterbi's algorithm, and gives their probabilities by the
 * forward-backward algorithm. A token with one reading cuts the chain, so each run of ambiguous tokens is solved alone.
 */
import { logSumExp, softmax, sum } from '../../arithmetic';
import { grown } from '../../text/arrays';
import { isNominal } from '../lexeme';
import type { Alternative } from '../reading';
import { Trait } from '../vocabulary';
import type { Chain } from './chain';
import { documentEvidence, type DocumentEvidence } from './document';

/** For each candidate of the run in hand: its reading, the score of the best path to it, and the candidate before. */
let candidates = new Int32Array(0);
let pathScores = new Float64Array(0);
let backPointers = new Int32Array(0);

export class Decoder {
  private readonly evidence: DocumentEvidence;
  private readonly known = new Map<number, readonly Alternative[]>();

  constructor(readonly chain: Chain) {
    this.evidence = documentEvidence(chain);
  }

  /** The id of each token's reading. */
  decode(): Int32Array {
    const { forms, edges, vocabulary } = this.chain;
    const { traits, firstReadings } = vocabulary;
    const chosen = new Int32Array(forms.length);
    for (let i = 0; i < forms.length; i++) {
      chosen[i] = firstReadings[forms[i]];
      if (!(traits[forms[i]] & Trait.Ambiguous)) continue;
      const first = i;
      while (edges[i + 1] === 0 && traits[forms[i + 1]] & Trait.Ambiguous) i++;
      this.decodeRun(first, i, chosen);
    }
    return chosen;
  }

  /** A reading's score before its neighbours' readings are known. */
  score(token: number, reading: number): number {
    const { chain, evidence } = this;
    const { scores, varieties, traits } = chain.vocabulary;
    const support = traits[chain.forms[token]] & Trait.Contested ? (evidence.scores.get(reading) ?? 0) : 0;
    return scores[reading] + support + evidence.varietyScores[varieties[reading]] + chain.classScore(token, reading);
  }

  alternatives(token: number): readonly Alternative[] {
    const { forms, edges, vocabulary } = this.chain;
    const { firstReadings, readings } = vocabulary;
    const isAmbiguous = (i: number): boolean => firstReadings[forms[i] + 1] - firstReadings[forms[i]] > 1;
    if (!isAmbiguous(token)) return [{ reading: readings[firstReadings[forms[token]]], probability: 1 }];
    if (!this.known.has(token)) {
      let [first, last] = [token, token];
      while (edges[first] === 0 && isAmbiguous(first - 1)) first--;
      while (edges[last + 1] === 0 && isAmbiguous(last + 1)) last++;
      this.marginals(first, last).forEach((row, i) => this.known.set(first + i, this.withRivals(first + i, row)));
    }
    return this.known.get(token)!;
  }

  private decodeRun(first: number, last: number, chosen: Int32Array): void {
    const { chain } = this;
    const { firstReadings, viableEnds } = chain.vocabulary;
    // The neighbours of the run are the only candidates of the columns at its two ends.
    let [start, end] = [0, 1];
    for (let token = first; token <= last + 1; token++) {
      const from = token > last ? chain.after(last) : firstReadings[chain.forms[token]];
      const to = token > last ? from + 1 : viableEnds[chain.forms[token]];
      if (end + to - from > candidates.length) makeRoom(end + to - from);
      if (token === first) {
        candidates[0] = chain.before(first);
        pathScores[0] = 0;
      }
      let next = end;
      for (let reading = from; reading < to; reading++) {
        const own = token > last ? 0 : this.score(token, reading);
        if (own === -Infinity) continue;
        let best = -Infinity;
        for (let previous = start; previous < end; previous++) {
          const total = pathScores[previous] + chain.pairScore(candidates[previous], reading);
          if (total <= best) continue;
          best = total;
          backPointers[next] = previous;
        }
        candidates[next] = reading;
        pathScores[next++] = best + own;
      }
      start = end;
      end = next;
    }
    for (let token = last, at = backPointers[start]; token >= first; at = backPointers[at])
      chosen[token--] = candidates[at];
  }

  /** For each token of a run, the probability of each of its readings, however unlikely it is out of context. */
  private marginals(first: number, last: number): Alternative[][] {
    const { chain } = this;
    const { firstReadings, readings } = chain.vocabulary;
    const columns = Array.from(chain.forms.subarray(first, last + 1), (form, i) =>
      Array.from({ length: firstReadings[form + 1] - firstReadings[form] }, (_, n) => {
        const id = firstReadings[form] + n;
        return { id, own: this.score(first + i, id), forward: 0, backward: 0 };
      }),
    );
    const edge = (id: number): (typeof columns)[number] => [{ id, own: 0, forward: 0, backward: 0 }];
    const all = [edge(chain.before(first)), ...columns, edge(chain.after(last))];
    for (let i = 1, j = columns.length; j > 0; i++, j--) {
      for (const cell of all[i])
        cell.forward =
          cell.own + logSumExp(all[i - 1].map(({ id, forward }) => forward + chain.pairScore(id, cell.id)));
      for (const cell of all[j])
        cell.backward = logSumExp(
          all[j + 1].map(({ id, own, backward }) => own + backward + chain.pairScore(cell.id, id)),
        );
    }
    return columns.map((cells) =>
      softmax(cells.map(({ forward, backward }) => forward + backward)).map((probability, n) => ({
        reading: readings[cells[n].id],
        probability,
      })),
    );
  }

  /** The document has ruled out some nouns, but not for certain. They get their share back from the one that won. */
  private withRivals(token: number, marginals: readonly Alternative[]): Alternative[] {
    const { forms, vocabulary } = this.chain;
    const rivals = this.evidence.rivals.get(forms[token]) ?? [];
    const lost = sum(rivals.map(({ probability }) => probability));
    const nominal = sum(marginals.map(({ reading, probability }) => (isNominal(reading.lexeme) ? probability : 0)));
    return [
      ...marginals.map(({ reading, probability }) => ({
        reading,
        probability: isNominal(reading.lexeme) ? probability * (1 - lost) : probability,
      })),
      ...rivals.map(({ reading, probability }) => ({
        reading: vocabulary.readings[reading],
        probability: probability * nominal,
      })),
    ]
      .filter(({ probability }) => probability > 0)
      .sort((a, b) => b.probability - a.probability);
  }
}

function makeRoom(length: number): void {
  candidates = grown(candidates, length);
  pathScores = grown(pathScores, length);
  backPointers = grown(backPointers, length);
}
