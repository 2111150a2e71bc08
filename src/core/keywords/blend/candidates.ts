/** The phrases of one to four words that could be keywords, counted in all their inflected forms. */
import type { Analysis } from '../../analysis';
import type { Reading } from '../../morphology/reading';
import type { Vocabulary } from '../../morphology/vocabulary';
import { grown } from '../../text/arrays';
import { Gap } from '../../text/gaps';
import { RULED_OUT, termsOf } from '../terms';
import { MONTHS, NEVER, NOT_ALONE } from './never';

const LONGEST_PHRASE = 4;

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

/** Where in a keyword a word may stand. */
export const enum Place {
  Alone = 1,
  First = 2,
  Inside = 4,
  Last = 8,
}

const CONNECTIVES = new Set(['ও', 'অব', 'অফ', 'অ্যান্ড', 'of']);
const NAME_RARITY = 6.5;
const JOINING_GAPS = Gap.Hyphen | Gap.Abbreviation | Gap.Line;
const tables = new WeakMap<Vocabulary, { size: number; places: Uint8Array }>();

/** The places of each of the vocabulary's readings. */
function placesIn(vocabulary: Vocabulary): Uint8Array {
  const { readings } = vocabulary;
  const table = tables.get(vocabulary) ?? { size: 0, places: new Uint8Array(0) };
  table.places = grown(table.places, readings.length);
  for (; table.size < readings.length; table.size++) table.places[table.size] = placesOf(readings[table.size]);
  tables.set(vocabulary, table);
  return table.places;
}

export function placesOf({ lexeme, lemma, inflection, clitic, isStop }: Reading): number {
  const isBare = !clitic && !inflection.marker && (inflection.case ?? 'nominative') === 'nominative';
  if (CONNECTIVES.has(lemma)) return isBare ? Place.Inside : 0;
  const isNominal = lexeme.wordClass === 'noun' || lexeme.wordClass === 'adjective';
  if (!isNominal || lexeme.source === 'function' || NEVER.has(lemma)) return 0;
  // A stop word can qualify a name, as in প্রথম আলো.
  if (isStop) return isBare && lexeme.wordClass === 'adjective' ? Place.First | Place.Inside : 0;
  const canLead = !clitic && !inflection.marker && inflection.case !== 'objective' && inflection.case !== 'comitative';
  const leading = canLead ? Place.First | Place.Inside : 0;
  if (MONTHS.has(lemma)) return isBare ? Place.First : 0;
  if (NOT_ALONE.has(lemma)) return leading | Place.Last;
  return leading | Place.Alone | (lexeme.noun >= 0.2 ? Place.Last : 0);
}

/** A phrase is counted only if each of its words occurs at least `fewest` times. */
export function findPhrases(analysis: Analysis, fewest: number): Phrases {
  const { readingIds, tokens, sentences } = analysis;
  const places = placesIn(analysis.vocabulary);
  const terms = termsOf(analysis);
  const { ofToken } = terms;
  const allowed = new Uint8Array(tokens.count);
  let room = terms.count;
  // The last tokens of the longer phrases. Words that could lead one stand before each, `run` of them in a row.
  const ends: number[] = [];
  for (let i = 0, run = 0; i < tokens.count; i++) {
    const term = ofToken[i];
    let place = places[readingIds[i]];
    if (place && (term === RULED_OUT || (term >= 0 && terms.frequencies[term] < fewest))) place = 0;
    if (place !== 0 && !(place & ~Place.First) && i > 0 && analysis.reading(i - 1).wordClass === 'number') place = 0;
    allowed[i] = place;
    if (run && place & Place.Last) {
      ends.push(i);
      room += Math.min(run, LONGEST_PHRASE - 1);
    }
    run = place & (Place.First | Place.Inside) && !(tokens.gaps[i] & ~JOINING_GAPS) ? run + 1 : 0;
  }

  const block = new Int32Array(6 * room);
  const [parents, lengths, frequencies, firstEnds, pieces, canStand] = [0, 1, 2, 3, 4, 5].map((n) =>
    block.subarray(n * room, (n + 1) * room),
  );
  parents.fill(-1, 0, terms.count);
  lengths.fill(1, 0, terms.count);
  frequencies.set(terms.frequencies);
  firstEnds.set(terms.firstTokens);
  terms.firstTokens.forEach((token, term) => (canStand[term] = places[readingIds[token]] & Place.Alone));
  const endingAt = ofToken.slice();
  // An open-addressing table from a parent and a first word to the phrase. Zero is free, as it is a single word.
  const mask = 2 ** Math.ceil(Math.log2(2 * (room - terms.count) + 2)) - 1;
  const slots = new Int32Array(mask + 1);
  let count = terms.count;

  let sentence = 0;
  for (const last of ends) {
    while (sentences.firstTokens[sentence + 1] <= last) sentence++;
    const start = sentences.firstTokens[sentence];
    let phrase = ofToken[last];
    for (let i = last - 1; i >= start && i > last - LONGEST_PHRASE; i--) {
      if (
        !(allowed[i] & (Place.First | Place.Inside)) ||
        tokens.gaps[i] & ~JOINING_GAPS ||
        ofToken[i] === ofToken[last]
      )
        break;
      // Only the last word inflects, so a word before it is known by its case too.
      const piece = 4 * analysis.reading(i).word + caseNumber(analysis.reading(i));
      let slot = (Math.imul(phrase, 0x9e3779b1) + Math.imul(piece, 0x85ebca6b)) >>> 8;
      while (slots[(slot &= mask)] && (parents[slots[slot]] !== phrase || pieces[slots[slot]] !== piece)) slot++;
      if (!slots[slot]) {
        slots[slot] = count;
        parents[count] = phrase;
        pieces[count] = piece;
        canStand[count] = allowed[i] & Place.First;
        lengths[count] = last - i + 1;
        firstEnds[count++] = last;
      }
      frequencies[(endingAt[last] = phrase = slots[slot])]++;
      if (!(allowed[i] & Place.Inside)) break;
    }
  }
  return { count, parents, lengths, frequencies, firstEnds, endingAt, canStand };
}

/** A bare word that is a name, or so rare that it probably is one. */
export function isLikeName({ isName, rarity, inflection }: Reading): boolean {
  return (isName || rarity > NAME_RARITY) && inflection.case === 'nominative';
}

function caseNumber({ inflection }: Reading): number {
  return inflection.case === 'genitive' ? 1 : inflection.case === 'locative' ? 2 : 0;
}

/** A phrase as `models/terms.tsv` spells it. */
export function phraseKey(analysis: Analysis, { lengths, firstEnds }: Phrases, phrase: number): string {
  const last = firstEnds[phrase];
  let key = analysis.reading(last).lexeme.head;
  for (let i = last - 1; i > last - lengths[phrase]; i--) key = `${analysis.key(i)} ${key}`;
  return key;
}
