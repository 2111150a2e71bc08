/** The phrases of one to four words that could be keywords, counted in all their inflected forms. */
import type { Analysis } from '../../analysis';
import { pooledUint8, pooledInt32 } from '../../text/arrays';
import { Gap } from '../../text/gaps';
import { RULED_OUT, termsOf } from '../terms';
import { ReadingFlag, traitsOf } from '../reading-flags';

const MAX_PHRASE_LENGTH = 4;

/**
 * A tree of phrases that grows leftwards: a phrase's parent is the same phrase without its first word. The single
 * words come first, with the ids of their terms.
 */
export interface Phrases {
  readonly count: number;
  readonly parents: Int32Array;
  readonly lengths: Int32Array;
  readonly frequencies: Int32Array;
  /** The last token of the first occurrence. */
  readonly firstEnds: Int32Array;
  /** The longest phrase that ends at each token, or -1. */
  readonly endingAt: Int32Array;
  /** Whether each phrase can be a keyword as it stands, and is not only the tail of a longer one. */
  readonly canStand: Int32Array;
}

const JOINING_GAPS = Gap.Hyphen | Gap.Abbreviation | Gap.Line;

/** A phrase is counted only if each of its words occurs at least `minCount` times. */
export function findPhrases(analysis: Analysis, minCount: number): Phrases {
  const { readingIds, tokens, sentences } = analysis;
  const { flags, words } = traitsOf(analysis);
  const terms = termsOf(analysis);
  const { ofToken } = terms;
  const { places, ends, maxPhrases } = placesIn(analysis, flags, minCount);
  const room = terms.count + maxPhrases;
  const parents = pooledInt32(room);
  const lengths = pooledInt32(room);
  const frequencies = pooledInt32(room);
  const firstEnds = pooledInt32(room);
  const pieces = pooledInt32(room);
  const canStand = pooledInt32(room);
  for (let term = 0; term < terms.count; term++) {
    parents[term] = -1;
    lengths[term] = 1;
    frequencies[term] = terms.frequencies[term];
    firstEnds[term] = terms.firstTokens[term];
    canStand[term] = flags[readingIds[firstEnds[term]]] & ReadingFlag.Alone;
  }
  const endingAt = pooledInt32(tokens.count);
  endingAt.set(ofToken);
  // An open-addressing table from a parent and a first word to the phrase. Zero is free, as it is a single word.
  const mask = -1 >>> Math.clz32(2 * maxPhrases + 1);
  const slots = pooledInt32(mask + 1);
  let count = terms.count;

  for (let n = 0, sentence = 0; n < ends.length; n++) {
    const last = ends[n];
    while (sentences.firstTokens[sentence + 1] <= last) sentence++;
    const start = Math.max(sentences.firstTokens[sentence], last - MAX_PHRASE_LENGTH + 1);
    let phrase = ofToken[last];
    for (let i = last - 1; i >= start && places[i] & ReadingFlag.Leading && ofToken[i] !== ofToken[last]; i--) {
      // Only the last word inflects, so a word before it is known by its case too.
      const piece =
        4 * words[readingIds[i]] +
        (flags[readingIds[i]] & (ReadingFlag.Genitive | ReadingFlag.Locative)) / ReadingFlag.Genitive;
      let slot = (Math.imul(phrase, 0x9e3779b1) + Math.imul(piece, 0x85ebca6b)) >>> 8;
      while (slots[(slot &= mask)] && (parents[slots[slot]] !== phrase || pieces[slots[slot]] !== piece)) slot++;
      if (!slots[slot]) {
        slots[slot] = count;
        parents[count] = phrase;
        pieces[count] = piece;
        canStand[count] = places[i] & ReadingFlag.First;
        lengths[count] = last - i + 1;
        firstEnds[count++] = last;
      }
      frequencies[(endingAt[last] = phrase = slots[slot])]++;
      if (!(places[i] & ReadingFlag.Inside)) break;
    }
  }
  return { count, parents, lengths, frequencies, firstEnds, endingAt, canStand };
}

/**
 * How each token can lead the words after it, the last tokens of the phrases of several words, and how many of those
 * phrases there are at most.
 */
function placesIn(
  analysis: Analysis,
  flags: Uint16Array,
  minCount: number,
): { places: Uint8Array; ends: number[]; maxPhrases: number } {
  const { readingIds } = analysis;
  const { gaps } = analysis.tokens;
  const { ofToken, frequencies } = termsOf(analysis);
  const places = pooledUint8(gaps.length);
  const ends: number[] = [];
  let maxPhrases = 0;
  // `run` words in a row could lead a phrase that ends at this token.
  for (let i = 0, run = 0, before = 0; i < gaps.length; i++) {
    const term = ofToken[i];
    const own = flags[readingIds[i]];
    let place = own & ReadingFlag.Anywhere;
    if (place && (term === RULED_OUT || (minCount > 1 && term >= 0 && frequencies[term] < minCount))) place = 0;
    if (before & ReadingFlag.Number && !(place & ~ReadingFlag.First)) place = 0;
    if (run && place & ReadingFlag.Last) {
      ends.push(i);
      maxPhrases += Math.min(run, MAX_PHRASE_LENGTH - 1);
    }
    places[i] = gaps[i] & ~JOINING_GAPS ? 0 : place & ReadingFlag.Leading;
    run = places[i] ? run + 1 : 0;
    before = own;
  }
  return { places, ends, maxPhrases };
}
