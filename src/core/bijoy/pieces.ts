/** Cuts a text into the pieces that are either Bijoy or not: words, numbers, and the marks that have a glyph. */
import { decodeBijoy } from '../text/bijoy/convert';
import { FILLER, repairsOf } from '../text/bijoy/mangled';
import { addressEnd } from '../text/word-end';
import type { WordModel } from './word-model';

export interface Piece {
  /** A `unicode` piece shows that the text around it is not Bijoy. A `mark` goes with the words beside it. */
  readonly kind: 'word' | 'number' | 'mark' | 'unicode';
  /** Offsets into its chunk. */
  readonly start: number;
  readonly end: number;
  /** What it says if it is Bijoy. */
  readonly letters: string;
  /** The log odds that it is Bijoy, apart from its neighbours. */
  readonly odds: number;
  /** The same against text that has no Bijoy at all, which may be code or another language. */
  readonly evidence: number;
}

/** What lies between spaces. Copying from a PDF can put a space before an accent or after a leading sign. */
export const CHUNK = /(?: (?=[\u0301-\u0327]))?\S+(?:(?: (?=[\u0301-\u0327])|(?<=[†ˆ]) )\S+){0,16}/g;

const MARK = '[|\\\\$ÑÒÓÔÕ]';
const GLYPH = `(?!${MARK})[\\w\`~^&\\xA1-\\u024Fˆ˜μ–—‘’‚“”„†‡•…‰‹›™−\\u200B-\\u200F${FILLER}\\uFB00-\\uFB04]`;
/** A tag, an entity or the Roman numeral of a list item, which a text may hold where its format has none. */
const MARKUP = /<\/?[a-z][a-z\d]{0,9}\/?>|&(?:#\w{1,8}|[a-z]{2,8});|^(?:i{1,3}|iv)[.)]/;
const PIECE = new RegExp(`(${MARKUP.source})|(${MARK})|(?:${GLYPH}){1,100}`, 'g');
const BANGLA = /[\u0980-\u09FF]/;
/** A sign such as ° or × has the code of a conjunct, but not among digits. Some other signs are no word by themselves. */
const NUMBER = /^(?=.*\d)[\d©®°±×÷¼½¾²³µ§¶·£¥&~^“”‘’–—…•−]+$/;
const SIGNS = /^(?:[©®§£¥&~^“”‘’–—…•−]+|[_`]{2,})$/;
/** Rare syllables are unlikely in any language, but no Latin word is mostly accents or has a symbol near its start. */
const FOREIGN_TO_ENGLISH =
  /^(?!.*\d)(?:(?=.{1,3}$)(?!.*[A-Za-z].*[A-Za-z]).*[^ -~]|(?![A-Za-z]{4}).*[\xA1-\xBF˜™‹›šœ×÷])/;
const FOREIGN_ODDS = 1;
const NEVER = -100;
const IDENTIFIER = { itself: -2, letter: -3.3, innerCapital: -2.5 };
/** Amid Bijoy, a number with a danda after it is Bangla. */
const DANDA_ODDS = 1.5;
/** What it costs in log odds to guess at a mangled glyph, and to find a Latin word in a chunk of Bijoy. */
const GUESS_COST = 5;
const LATIN_COST = 4;
/** The same for two words without a space between them, which is tried only for a word that is unlikely as a whole. */
const JOIN_COST = 4;
const UNLIKELY_WORD = -18;
const RARE_ENDING = -9;
const MAX_STEM_ODDS = -8;
const MIN_STEM_LENGTH = 2;
const MAX_STEM_LENGTH = 20;

/** One way to read some glyphs, and its log probability. */
interface Reading {
  readonly pieces: Piece[];
  readonly score: number;
}

const UNICODE: readonly Piece[] = [{ kind: 'unicode', start: 0, end: 1, letters: '', odds: NEVER, evidence: NEVER }];
const MAX_REMEMBERED = 200_000;
const remembered = new WeakMap<WordModel, Map<string, readonly Piece[]>>();

export function piecesOf(chunk: string, model: WordModel): readonly Piece[] {
  if (BANGLA.test(chunk)) return UNICODE;
  let known = remembered.get(model);
  if (!known || known.size >= MAX_REMEMBERED) remembered.set(model, (known = new Map<string, readonly Piece[]>()));
  return known.get(chunk) ?? known.set(chunk, likeliestPieces(chunk, model)).get(chunk)!;
}

function likeliestPieces(chunk: string, model: WordModel): Piece[] {
  let best: Reading = { pieces: [], score: -Infinity };
  for (const { glyphs, guesses } of repairsOf(chunk)) {
    const reading = read(glyphs, model);
    const score = reading.score - GUESS_COST * guesses;
    if (score > best.score) best = { pieces: reading.pieces, score };
  }
  return best.pieces;
}

function read(glyphs: string, model: WordModel): Reading {
  const pieces: Piece[] = [];
  let score = 0;
  const [addressFrom, addressTo] = addressIn(glyphs);
  for (const { 0: text, 1: markup, 2: mark, index: start } of glyphs.matchAll(PIECE)) {
    const end = start + text.length;
    if (markup || (end > addressFrom && start < addressTo)) continue;
    if (mark) pieces.push({ kind: 'mark', start, end, letters: decodeBijoy(mark), odds: 0, evidence: 0 });
    else if (NUMBER.test(text)) {
      const odds = glyphs[end] === '|' && !glyphs[end + 1] ? DANDA_ODDS : 0;
      pieces.push({ kind: 'number', start, end, letters: text.replace(/\d/g, decodeBijoy), odds, evidence: 0 });
    } else if (!SIGNS.test(text)) {
      const words = wordsOf(text, start, model);
      pieces.push(...words.pieces);
      score += words.score;
    }
  }
  return { pieces, score };
}

function wordOf(glyphs: string, start: number, model: WordModel): Reading {
  const letters = decodeBijoy(glyphs);
  const [asBijoy, asLatin] = [model.asBijoy(glyphs, letters), model.asLatin(glyphs)];
  const own = asBijoy - asLatin;
  const isForeign = FOREIGN_TO_ENGLISH.test(glyphs) && !/[“”‘’–—…•]/.test(letters);
  const odds = isForeign ? Math.max(own, FOREIGN_ODDS) : own;
  const evidence = Math.min(own, asBijoy - asIdentifier(glyphs));
  return {
    pieces: [{ kind: 'word', start, end: start + glyphs.length, letters, odds, evidence }],
    score: Math.max(asBijoy, asLatin - LATIN_COST),
  };
}

/** Any few letters may be a name in a program, so a word proves that a text is Bijoy only if it is likelier than that. */
function asIdentifier(word: string): number {
  if (/[^ -~]/.test(word)) return -Infinity;
  const innerCapitals = word.match(/(?<=[a-z])[A-Z]/g)?.length ?? 0;
  return IDENTIFIER.itself + IDENTIFIER.letter * word.length + IDENTIFIER.innerCapital * innerCapitals;
}

/** One word, or a Latin word with a Bangla ending written onto it, as in Googleকে. */
function wordsOf(glyphs: string, start: number, model: WordModel): Reading {
  let best = wordOf(glyphs, start, model);
  const latinLength = Math.min(glyphs.search(/[^A-Za-z]|.$/), MAX_STEM_LENGTH);
  for (let cut = MIN_STEM_LENGTH; cut <= latinLength && best.score < UNLIKELY_WORD; cut++) {
    const stemScore = model.asLatin(glyphs.slice(0, cut)) - LATIN_COST - JOIN_COST;
    if (stemScore < best.score) continue;
    const endingScore = model.asBijoy(glyphs.slice(cut));
    const score = stemScore + endingScore;
    if (score <= best.score || endingScore < RARE_ENDING) continue;
    const [stem, ending] = [wordOf(glyphs.slice(0, cut), start, model), wordOf(glyphs.slice(cut), start + cut, model)];
    if (stem.pieces[0].odds < MAX_STEM_ODDS) best = { pieces: [...stem.pieces, ...ending.pieces], score };
  }
  return best;
}

/** The web or mail address in a chunk. An address is ASCII, and a bar after it is a danda. */
function addressIn(chunk: string): [start: number, end: number] {
  if (!/:\/\/|www\.|@/i.test(chunk)) return [0, 0];
  for (const { index: start } of chunk.matchAll(/\b\w/g)) {
    const [address] = /^[!-{}~]*/.exec(chunk.slice(start, addressEnd(chunk, start)))!;
    if (address) return [start, start + address.length];
  }
  return [0, 0];
}
