/** How well a word goes with the words around it: the table of `models/contexts.txt`. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Analysis } from '../analysis';
import { Gap } from '../text/gaps';

/** A slot has a fingerprint of 12 bits and a weight of 4. A pair's hash chooses a bucket of these many slots. */
export const BUCKET = 4;
/** The weights that four bits stand for, in natural log. */
export const LEVELS = [-4, -3, -2.2, -1.5, -1, 0.7, 1, 1.4, 1.8, 2.2, 2.7, 3.2, 3.8, 4.5, 5.3, 6.2];
/** The places of a clue: the word before, the word after, and anywhere within `REACH` words in the sentence. */
export const PLACES = ['before', 'after', 'near'] as const;
const REACH = 5;
const STOP = Gap.End | Gap.Line;

/** Calls `visit` with each clue to a token: an index into `PLACES`, and a token that stands there. */
export function visitClues(
  { tokens, readings }: Analysis,
  token: number,
  visit: (place: number, other: number) => void,
): void {
  const { gaps } = tokens;
  if (token > 0 && !(gaps[token - 1] & (STOP | Gap.Pause))) visit(0, token - 1);
  if (!(gaps[token] & (STOP | Gap.Pause))) visit(1, token + 1);
  for (let i = token - 1; i >= Math.max(0, token - REACH) && !(gaps[i] & STOP); i--)
    if (!readings[i].isStop) visit(2, i);
  for (let i = token + 1; i <= token + REACH && !(gaps[i - 1] & STOP); i++) if (!readings[i].isStop) visit(2, i);
}

/** The bucket and the fingerprint of a word with a clue, from their hashes. */
export function addressOf(word: number, place: number, clue: number, slots: number): [bucket: number, print: number] {
  let code = Math.imul(word ^ (word >>> 15), 0x85ebca6b) + Math.imul(clue + place, 0xc2b2ae35);
  code = Math.imul(code ^ (code >>> 16), 0x7feb352d);
  code = (code ^ (code >>> 15)) >>> 0;
  return [BUCKET * ((code >>> 12) % (slots / BUCKET)), code & 0xfff || 1];
}

export class Contexts {
  private readonly slots: Uint16Array;

  /** The model is the slots in Base64, low byte first. */
  constructor(model: string) {
    const bytes = fromBase64(model);
    this.slots = new Uint16Array(bytes.length / 2);
    for (let i = 0; i < this.slots.length; i++) this.slots[i] = bytes[2 * i] | (bytes[2 * i + 1] << 8);
  }

  /** The pointwise mutual information of a word and a clue, or 0 if the corpus shows none. */
  weight(word: number, place: number, clue: number): number {
    const [bucket, print] = addressOf(word, place, clue, this.slots.length);
    for (let i = bucket; i < bucket + BUCKET; i++) if (this.slots[i] >> 4 === print) return LEVELS[this.slots[i] & 15];
    return 0;
  }
}
