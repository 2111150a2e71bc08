/** The content of `models/names.bin`. */
import { LABELS } from './chain';
import type { HashedRows } from './hashed-rows';

/** Weights are whole numbers, and so many of them make one unit of natural log. */
export const SCALE = 16;

/**
 * A form's row has `LABELS` scores for each of these words, at these offsets. The label O always scores 0, so its column
 * holds the evidence that the word is a person's name, judged without knowing which word it is.
 */
export const enum Slot {
  Own = 0,
  Next = 7,
  Previous = 14,
  /** The word after the next, or the next one across a pause. */
  Later = 21,
  Earlier = 28,
}
export const ROW_WIDTH = 5 * LABELS;

export interface TaggerModel {
  /** The weights of the features that speak only of their own word, and of those that fill a whole row. */
  readonly narrow: HashedRows;
  readonly wide: HashedRows;
  /** By the link before a word, the link after it, and its label. */
  readonly links: Int16Array;
  /** By link, the label before it and the label after it. */
  readonly transitions: Int16Array;
  /** By form or stem: how likely the corpus makes it to be part of each type of name. See `priorOf`. */
  readonly priors: HashedRows;
}
