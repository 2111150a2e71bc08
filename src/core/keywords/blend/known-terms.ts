/** What `models/terms.tsv` knows of words and phrases, from tagged news, headlines and running text. */
import { perVocabulary, type Analysis } from '../../analysis';
import { grown } from '../../text/arrays';
import { StringTable, type Strings } from '../../text/string-table';
import { rowsOf } from '../../text/tab-separated';

export interface TermFacts {
  /** Among tagged texts, how many have the term as a tag, and how many have it at all. */
  readonly tagged: number;
  readonly present: number;
  /** How many headlines have it, and how many stretches of running text. */
  readonly headlines: number;
  readonly documents: number;
  /** The share of its occurrences in running text that lie inside one and the same longer phrase, in tenths. */
  readonly bound: number;
  /** The share, in tenths, that follow a name, as জেলা, নদী and ভাষা often do. */
  readonly named: number;
}

const UNKNOWN_TERM: TermFacts = { tagged: 0, present: 0, headlines: 0, documents: 0, bound: 0, named: 0 };

/** A word that follows a name two times in ten or more says what kind of thing the name is. */
export const isNamingWord = ({ named }: TermFacts): boolean => named >= 2;

export interface KnownTerms {
  /** The table spells a term as the keys of its words, but with the head of the last. */
  factsOf(analysis: Analysis, first: number, last: number): TermFacts;
}

export interface TermTables {
  /** So many terms are single words. They come first, and each has the id of its word. */
  readonly singles: number;
  readonly words: Strings;
  /** Each term as a string whose code units are ids in `words`. */
  readonly terms: Strings;
  /** The facts of each term, in the order of `TermFacts`. */
  readonly facts: Int32Array;
}

const FACT_COUNT = Object.keys(UNKNOWN_TERM).length;
const MAX_WORDS = 2 ** 16;
/** The head of a verb, such as “খেলা (verb)”, is one word. */
const BETWEEN_WORDS = / (?!\()/;

export function compileTerms(text: string): TermTables {
  const isPhrase = ([key]: string[]): number => Number(BETWEEN_WORDS.test(key));
  const rows = rowsOf(text).sort((a, b) => isPhrase(a) - isPhrase(b));
  const words = new StringTable();
  const terms = rows.map(([key]) => String.fromCharCode(...key.split(BETWEEN_WORDS).map((word) => words.add(word))));
  if (words.size > MAX_WORDS) throw new RangeError(`The known terms may have ${MAX_WORDS} distinct words.`);
  return {
    singles: rows.findLastIndex((row) => !isPhrase(row)) + 1,
    words: words.strings,
    terms: StringTable.of(terms).strings,
    facts: Int32Array.from(rows.flatMap((cells) => cells.slice(1).map(Number))),
  };
}

/** Added to an id in `words` or to -1, so that zero can stand for a word that has not been looked up. */
const LOOKED_UP = 2;

/** It looks each of a vocabulary's forms and readings up once, so that asking about a phrase builds no string. */
class TermTable implements KnownTerms {
  private readonly singles: number;
  private readonly words: StringTable;
  private readonly terms: StringTable;
  private readonly facts: Int32Array;
  private readonly sought = new Uint16Array(8);
  private ofForms = new Int32Array(0);
  private ofReadings = new Int32Array(0);
  private readonly known: (TermFacts | undefined)[];

  constructor({ singles, words, terms, facts }: TermTables) {
    this.singles = singles;
    this.words = new StringTable(words);
    this.terms = new StringTable(terms);
    this.facts = facts;
    this.known = new Array<undefined>(this.terms.size).fill(undefined);
  }

  factsOf(analysis: Analysis, first: number, last: number): TermFacts {
    const term = this.termAt(analysis, first, last);
    return term < 0 ? UNKNOWN_TERM : (this.known[term] ??= this.read(FACT_COUNT * term));
  }

  private termAt(analysis: Analysis, first: number, last: number): number {
    const { sought } = this;
    let word = this.headAt(analysis, last);
    if (first === last) return word < this.singles ? word : -1;
    for (let i = last; word >= 0; word = this.keyAt(analysis, --i)) {
      sought[i - first] = word;
      if (i === first) return this.terms.findUnits(sought, 0, last - first + 1);
    }
    return -1;
  }

  private keyAt(analysis: Analysis, token: number): number {
    const form = analysis.tokens.forms[token];
    if (form >= this.ofForms.length) this.ofForms = grown(this.ofForms, form + 1);
    return (this.ofForms[form] ||= this.words.find(analysis.key(token)) + LOOKED_UP) - LOOKED_UP;
  }

  private headAt(analysis: Analysis, token: number): number {
    const id = analysis.readingIds[token];
    if (id >= this.ofReadings.length) this.ofReadings = grown(this.ofReadings, id + 1);
    return (this.ofReadings[id] ||= this.words.find(analysis.reading(token).lexeme.head) + LOOKED_UP) - LOOKED_UP;
  }

  private read(at: number): TermFacts {
    const { facts } = this;
    return {
      tagged: facts[at],
      present: facts[at + 1],
      headlines: facts[at + 2],
      documents: facts[at + 3],
      bound: facts[at + 4],
      named: facts[at + 5],
    };
  }
}

export const knownTermsOf = perVocabulary((analysis): KnownTerms => new TermTable(analysis.compiled('terms')));
