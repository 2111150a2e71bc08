/** How much the place where a word stands says that it names a person, whichever word it is. */
import { sigmoid } from '../../arithmetic';
import { extend } from '../../hash';
import { Link, type Chain } from './chain';
import { findSources, linkRow, MAX_SOURCES } from './decode';
import { feature } from './features';
import { FormFlag, type FormTable } from './form-table';
import { findRow } from './hashed-rows';
import { evidenceColumn, SCALE } from './model';

const MAX_EVIDENCE = 8 * SCALE;
/** The share of a word's occurrences that are the name, in a text where someone has it as a name. */
const NAME_SHARE = 0.85;

const byEvidence = (value: (logRatio: number) => number): Float64Array =>
  Float64Array.from({ length: 2 * MAX_EVIDENCE + 1 }, (_, i) => value((i - MAX_EVIDENCE) / SCALE));
const GAINS = byEvidence((logRatio) => Math.log(NAME_SHARE * Math.exp(Math.min(logRatio, 6) - 0.5) + 1 - NAME_SHARE));
const POSTERIORS = byEvidence((logRatio) => sigmoid(logRatio + Math.log(NAME_SHARE / (1 - NAME_SHARE))));

/** How much one occurrence adds to the log odds that someone in the text has the word as a name. */
export const gainOf = (evidence: number): number => GAINS[evidence + MAX_EVIDENCE];

/** If someone has, the probability that this occurrence is the name. */
export const posteriorOf = (evidence: number): number => POSTERIORS[evidence + MAX_EVIDENCE];

const sources = new Int32Array(MAX_SOURCES);

/** The log likelihood ratio of a person's name to any other word, given the neighbours and the ending, times `SCALE`. */
export function evidenceOf(chain: Chain, { flags, rows, model }: FormTable, i: number): number {
  const column = evidenceColumn((flags[chain.forms[i]] & FormFlag.Inflected) !== 0);
  let evidence = model.links[linkRow(chain.links, i) + column];
  for (let k = findSources(chain, i, sources) - 1; k >= 0; k--) evidence += rows[sources[k] + column];
  return Math.max(-MAX_EVIDENCE, Math.min(MAX_EVIDENCE, evidence));
}

/** Calls back with the hash of each collocation that a word may be part of: two pairs, and itself with the next two. */
export function forEachCollocation(
  { forms, links }: Chain,
  hashes: Int32Array,
  i: number,
  visit: (hash: number, offset: number) => void,
): void {
  const own = hashes[forms[i]];
  if (links[i] < Link.Pause) visit(feature(extend(own, 1), hashes[forms[i - 1]]), -1);
  if (links[i + 1] >= Link.Pause) return;
  const pair = feature(extend(own, 2), hashes[forms[i + 1]]);
  visit(pair, 1);
  if (links[i + 2] < Link.Pause) visit(feature(pair, hashes[forms[i + 2]]), 2);
}

/** What the word's strongest collocation takes from its evidence, in the same unit. */
export function collocationPenalty(chain: Chain, { hashes, model: { collocations } }: FormTable, i: number): number {
  let penalty = 0;
  forEachCollocation(chain, hashes, i, (hash) => {
    const row = findRow(collocations, hash);
    if (row >= 0) penalty = Math.max(penalty, collocations.values[row]);
  });
  return penalty;
}
