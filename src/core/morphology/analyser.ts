/** Finds every way in which the tables and the lexicon can explain one form, and how likely each is. */
import { unitsOf } from '../text/string-table';
import { ClosedLexemes, type ClosedTables } from './closed-lexemes';
import { distinct } from './distinct';
import { CLITICS, Endings, letterOf, LETTERS, NOUN_PARADIGMS, nounParadigm, type EndingTables } from './endings';
import { Guesser } from './guesser';
import type { Inflection } from './inflection';
import { isOpen } from './lexeme';
import { Lexicon, type LexiconTables } from './lexicon';
import type { Parse } from './parse';
import type { Lexeme } from './reading';
import { BEFORE_VOWEL } from './shape';
import { parseUnusual } from './unusual-forms';

/** All that the analyser knows, as `compile/` lays it out. */
export interface Morphology {
  readonly lexicon: LexiconTables;
  readonly closed: ClosedTables;
  readonly endings: EndingTables;
}

/** A parse that is less likely than the best by more than this, in natural log, is beyond the help of context. */
const MARGIN = 8;
const GUESS_MARGIN = 4.5;
const FAIR_PARSE = -18;
const MIN_GUESS_LENGTH = 2;
/** People join না and তো to other words than finite verbs too, but less often: ভালোনা, আমিতো. */
const JOINED_PARTICLE = -2.5;
const MIN_JOINED_LENGTH = 5;

const CLITIC_ENDS = CLITICS.map((clitic) => clitic.charCodeAt(clitic.length - 1));
const HARDENED = new Map(Object.entries(BEFORE_VOWEL).map(([letter, softened]) => [softened?.charCodeAt(0), letter]));
/** A letter that is repeated for feeling: অসাধারণণণ. */
const DRAWN_OUT = /([অ-হ]়?)\1{2,}|(?<=...)([অ-হ]়?)\2$/;
const E_SIGN = 'ে'.charCodeAt(0);

const isGuess = ({ lexeme }: Parse): boolean => lexeme.source === 'guess';

export class Analyser {
  readonly lexicon: Lexicon;
  readonly closed: ClosedLexemes;
  readonly endings: Endings;
  readonly guesser: Guesser;
  /** The form in hand, the clitic that is being tried on it, its parses in order, and the best of their scores. */
  private key = '';
  private letters: Uint16Array = new Uint16Array(0);
  private clitic = '';
  private parses: Parse[] = [];
  private best = -Infinity;

  constructor({ lexicon, closed, endings }: Morphology) {
    this.lexicon = new Lexicon(lexicon);
    this.endings = new Endings(endings);
    this.closed = new ClosedLexemes(closed, this.endings.inflections);
    this.guesser = new Guesser(this.lexicon);
  }

  /** The parses of a spelling key, the likeliest first. There is always one. */
  parse(key: string): Parse[] {
    const parses = parseUnusual(this, key) ?? this.parseUsual(key);
    if (!parses.every(isGuess) || !DRAWN_OUT.test(key)) return parses;
    const plain = this.parse(key.replace(DRAWN_OUT, '$1$2'));
    return isGuess(plain[0]) ? parses : plain;
  }

  private parseUsual(key: string): Parse[] {
    const { length } = key;
    const letters = (this.letters = unitsOf(key, this.letters));
    this.key = key;
    this.parses = [];
    this.best = -Infinity;
    this.split(letters, length, false);
    // Beside a fair parse, the only guess worth making is that the form is a word of its own.
    const isFair = this.best >= FAIR_PARSE && !isOpen(this.parses[0].lexeme);
    if (isFair) this.addGuess(letters, length, 0, 0);
    else if (this.lexicon.lemmas.findUnits(letters, 0, length) < 0) this.split(letters, length, true);
    return this.parses.length === 1 ? this.parses : distinct(this.parses, this.best - MARGIN);
  }

  /** Known stems are tried first, as their scores show which guesses are worth making. */
  private split(letters: Uint16Array, length: number, guessing: boolean): void {
    this.splitBefore(letters, length, 0, guessing);
    for (let i = 0; i < CLITICS.length; i++) {
      if (letters[length - 1] !== CLITIC_ENDS[i] || !this.key.endsWith(CLITICS[i])) continue;
      this.clitic = CLITICS[i];
      this.splitBefore(letters, length - CLITICS[i].length, this.endings.tables.cliticWeights[i], guessing);
      this.clitic = '';
    }
  }

  private splitBefore(letters: Uint16Array, end: number, score: number, guessing: boolean): void {
    const { suffixTrie, endingOffsets, paradigmCount } = this.endings.tables;
    const takesNouns = this.clitic.length < 2 || !guessing;
    for (let length = end, node = 0; length > 0;) {
      const cells = node * paradigmCount;
      if (takesNouns && endingOffsets[cells] < endingOffsets[cells + NOUN_PARADIGMS]) {
        if (guessing) this.addGuess(letters, length, cells, score);
        else this.addNoun(letters, length, cells, score);
      }
      if (!guessing && endingOffsets[cells] < endingOffsets[cells + paradigmCount])
        this.addClosed(letters, length, cells, score);
      node = suffixTrie[node * LETTERS + letterOf(letters[--length])];
      if (node === 0) break;
    }
  }

  // From here on, `cells` is where the row of the ending's node starts in `endingOffsets`.

  private addNoun(letters: Uint16Array, length: number, cells: number, score: number): void {
    const { lexicon } = this;
    if (cells > 0 && letters[length] === E_SIGN && HARDENED.has(letters[length - 1]))
      this.addHardened(length, cells, score);
    const id = lexicon.lemmas.findUnits(letters, 0, length);
    if (id >= 0) this.add(lexicon.lexeme(id, this.key, length), cells + lexicon.paradigm(id), score, undefined);
  }

  /** জগতের is a form of জগৎ, and takes the endings of the spelling that it shows. */
  private addHardened(length: number, cells: number, score: number): void {
    const stem = this.key.slice(0, length);
    const lemma = stem.slice(0, -1) + HARDENED.get(stem.charCodeAt(length - 1));
    const id = this.lexicon.lemmas.find(lemma);
    if (id >= 0) this.add(this.lexicon.lexeme(id, lemma, length), cells + nounParadigm('noun', stem), score, undefined);
  }

  private addGuess(letters: Uint16Array, length: number, cells: number, score: number): void {
    const { key, guesser } = this;
    const floor = this.best - GUESS_MARGIN - score;
    if (length < Math.min(MIN_GUESS_LENGTH, key.length) || guesser.ceiling(length) < floor) return;
    if (this.lexicon.lemmas.findUnits(letters, 0, length) >= 0) return;
    const stem = key.slice(0, length);
    const { endingOffsets, weights } = this.endings.tables;
    const cell = cells + nounParadigm('noun', stem);
    if (endingOffsets[cell] === endingOffsets[cell + 1] || (length < key.length && /[্-]$/.test(stem))) return;
    const logProbability = guesser.score(letters, length);
    if (logProbability + weights[endingOffsets[cell]] >= floor)
      this.add(guesser.guess(stem, logProbability), cell, score, undefined);
  }

  private addClosed(letters: Uint16Array, length: number, cells: number, score: number): void {
    const stems = this.closed.findUnits(letters, length);
    for (let i = 0; i < stems.length; i++)
      this.add(stems[i].lexeme, cells + stems[i].paradigm, score, stems[i].inflection);
  }

  /** Adds a parse for each ending in a cell of `endingOffsets`. A form that is listed whole brings its own inflection. */
  private add(lexeme: Lexeme, cell: number, extra: number, own: Inflection | undefined): void {
    const { parses, clitic, endings } = this;
    const { endingOffsets, weights, inflectionIds, takesVerbClitic } = endings.tables;
    for (let ending = endingOffsets[cell]; ending < endingOffsets[cell + 1]; ending++) {
      const isJoined = clitic.length > 1 && !takesVerbClitic[ending];
      if (isJoined && (this.key.length < MIN_JOINED_LENGTH || (clitic !== 'না' && clitic !== 'তো'))) continue;
      const score = lexeme.logFrequency + weights[ending] + extra + (isJoined ? JOINED_PARTICLE : 0);
      const inflection = own ?? endings.inflections[inflectionIds[ending]];
      const wholeForm = own ? this.key.slice(0, this.key.length - clitic.length) : '';
      this.best = Math.max(this.best, score);
      let at = parses.length;
      for (; at > 0 && parses[at - 1].score < score; at--) parses[at] = parses[at - 1];
      parses[at] = { lexeme, inflection, clitic, ending, wholeForm, score };
    }
  }
}
