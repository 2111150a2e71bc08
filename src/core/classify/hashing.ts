/** Features are hashes of strings, so a model holds no word and outlives changes to the lexicon (Weinberger et al. 2009). */
import { extend } from '../hash';

/** A hash is cut down to one of this many buckets. Stored models depend on it, as on all in this file. */
export const BUCKETS = 1 << 22;

/** The hash of two things in order. */
export function pairOf(first: number, second: number): number {
  return extend((first << 13) | (first >>> 19), second);
}

/** Fibonacci hashing. The salt keeps the families of features apart. */
export function bucketOf(hash: number, salt: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ salt, 0x9e3779b1) >>> 10;
}

/** Takes one occurrence of a feature, with the token that it speaks for, or `NO_TOKEN`. */
export type Emit = (hash: number, token: number) => void;

export const NO_TOKEN = -1;
