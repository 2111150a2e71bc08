/**
 * The features of the sequence model. A reading is known by three codes, and a feature is a pair of codes, one from each
 * of two neighbours.
 */
import { extend, hashOf } from '../../hash';
import type { Inflection } from '../inflection';
import type { Reading } from '../reading';

/** The codes of a reading: its part in the sentence, its word, and both together. */
export const enum Code {
  Tag = 0,
  Word = 1,
  Both = 2,
  Count = 3,
}

/** These stand for a reading where punctuation is the neighbour. Their codes come before those of reading 0. */
export const enum Edge {
  Sentence = -2,
  Pause = -1,
}

export const codesAt = (reading: number): number => Code.Count * (reading - Edge.Sentence);

export const PAIR_FEATURES = 5;
export const CLASS_FEATURES = 4;
export const FEATURE_BITS = 27;

/** The finaliser of MurmurHash3, after which every bit depends on every other. */
function mixed(code: number): number {
  code = Math.imul(code ^ (code >>> 16), 0x85ebca6b);
  code = Math.imul(code ^ (code >>> 13), 0xc2b2ae35);
  return code ^ (code >>> 16);
}

const feature = (left: number, right: number): number => (left + Math.imul(right, 0x9e3779b1)) >>> (32 - FEATURE_BITS);

const inflectionCodes = new Map<Inflection, number>();

/** Tenses have much the same neighbours, except the present and the imperative, which many nouns look like. */
function inflectionCode(inflection: Inflection): number {
  let code = inflectionCodes.get(inflection);
  if (code === undefined) {
    const { tense, person, marker, negative } = inflection;
    const mood = person && !negative ? /^present$|imperative/.exec(tense!)?.[0] : tense;
    code = hashOf([mood, person, marker === 'রা' ? marker : Boolean(marker), inflection.case ?? 'nominative'].join());
    inflectionCodes.set(inflection, code);
  }
  return code;
}

/** Words outside the tables are known only by their kind, and numbers by their length too. */
function wordCode({ lexeme: { source, head }, wordClass }: Reading): number {
  if (source === 'guess') return 0;
  return source === 'foreign' ? (wordClass === 'number' ? Math.min(head.length, 5) : -1) : hashOf(head);
}

export function writeEdgeCodes(edge: Edge, codes: Int32Array, at: number): void {
  for (let code = 0; code < Number(Code.Count); code++) codes[at + code] = mixed(8 * edge - code);
}

export function writeCodes(reading: Reading, codes: Int32Array, at: number): void {
  const { wordClass, lemma, inflection, role, clitic } = reading;
  if (wordClass === 'punctuation') return writeEdgeCodes(/[।॥?!.]/.test(lemma) ? Edge.Sentence : Edge.Pause, codes, at);
  const word = mixed(wordCode(reading) + 64);
  const kind = 8 * role + 2 * Math.min(clitic.length, 2) + Number(wordClass === 'pronoun');
  codes[at + Code.Tag] = mixed(extend(inflectionCode(inflection), kind));
  codes[at + Code.Word] = word;
  codes[at + Code.Both] = mixed(word + role);
}

/** Writes the `PAIR_FEATURES` of two readings side by side. */
export function writePairFeatures(codes: Int32Array, left: number, right: number, to: Int32Array, at: number): void {
  const a = codesAt(left);
  const b = codesAt(right);
  to[at] = feature(codes[a + Code.Tag], codes[b + Code.Tag]);
  to[at + 1] = feature(codes[a + Code.Tag], codes[b + Code.Both]);
  to[at + 2] = feature(codes[a + Code.Both], codes[b + Code.Tag]);
  to[at + 3] = feature(codes[a + Code.Both], codes[b + Code.Word]);
  to[at + 4] = feature(codes[a + Code.Word], codes[b + Code.Word]);
}

/** The code of a class of the context model, or of the lack of one. */
export const classCode = (wordClass: number): number => mixed(wordClass + 1024);

export const EDGE_CLASS = classCode(-2);

/** Writes the `CLASS_FEATURES` of a reading between forms with two class codes. */
export function writeClassFeatures(
  codes: Int32Array,
  before: number,
  reading: number,
  after: number,
  to: Int32Array,
  at: number,
): void {
  const own = codesAt(reading);
  to[at] = feature(before, codes[own + Code.Tag]);
  to[at + 1] = feature(before, codes[own + Code.Word]);
  to[at + 2] = feature(codes[own + Code.Tag], after);
  to[at + 3] = feature(codes[own + Code.Both], after);
}

/** The code under which the model corrects the prior of one reading of one form. */
export const priorCode = (key: string, { lexeme, inflection, role }: Reading): number =>
  mixed(hashOf(key) + role) ^ mixed(hashOf(lexeme.head) + inflectionCode(inflection));
