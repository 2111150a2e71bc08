/** The nouns, adjectives and adverbs of `models/lexicon.tsv`. */
import { StringTable, type Strings } from '../text/string-table';
import { lexemeOf } from './lexeme';
import type { Lexeme, WordClass } from './reading';
import { STOP_WORDS } from './stop-words';

export const LEXICON_CLASSES: readonly WordClass[] = ['noun', 'adjective', 'adverb'];
export const TRAITS = 6;
/** This makes a noun into "by way of": উদাহরণস্বরূপ. */
const BY_WAY_OF = 'স্বরূপ';

export interface LexiconTables {
  /** The size of the corpus that the counts come from. */
  readonly tokens: number;
  readonly documents: number;
  readonly lemmas: Strings;
  /** For each lemma: its log frequency and its IDF. */
  readonly logs: Float32Array;
  /** For each lemma: its paradigm, its class, whether it is a stop word, and its three probabilities in tenths. */
  readonly traits: Uint8Array;
  /** The last one to three letters of rare lemmas, and the log probability of each. */
  readonly tails: Strings;
  readonly tailLogProbabilities: Float64Array;
}

export class Lexicon {
  readonly lemmas: StringTable;
  private readonly known: (Lexeme | undefined)[];

  constructor(readonly tables: LexiconTables) {
    this.lemmas = new StringTable(tables.lemmas);
    this.known = new Array<undefined>(this.lemmas.size);
  }

  has(lemma: string): boolean {
    return this.lemmas.find(lemma) >= 0;
  }

  paradigm(id: number): number {
    return this.tables.traits[TRAITS * id];
  }

  logFrequency(id: number): number {
    return this.tables.logs[2 * id];
  }

  /** The word with an id in `lemmas`, which is the first `length` letters of a key. */
  lexeme(id: number, key: string, length: number): Lexeme {
    return (this.known[id] ??= this.read(id, key.slice(0, length)));
  }

  private read(id: number, lemma: string): Lexeme {
    const { logs, traits } = this.tables;
    const at = TRAITS * id;
    return lexemeOf(
      {
        lemma,
        source: 'lexicon',
        head: headOf(lemma),
        wordClass: LEXICON_CLASSES[traits[at + 1]],
        logFrequency: logs[2 * id],
        isStop: traits[at + 2] === 1,
      },
      { idf: logs[2 * id + 1], noun: traits[at + 3] / 10, person: traits[at + 4] / 10, place: traits[at + 5] / 10 },
    );
  }
}

/** উপ-পরিচালক and উপপরিচালক are one word. */
export function headOf(lemma: string): string {
  return lemma.includes('-') ? lemma.replaceAll('-', '') : lemma;
}

export function isStopWord(lemma: string, wordClass: WordClass): boolean {
  return (
    (wordClass !== 'noun' && wordClass !== 'adjective') ||
    lemma.length < 2 ||
    STOP_WORDS.has(lemma) ||
    lemma.endsWith(BY_WAY_OF)
  );
}
