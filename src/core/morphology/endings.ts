/** The endings of the inflection tables, in a tree that is matched from the end of a word. */
import { StringTable, type Strings } from '../text/string-table';
import { EMPHATICS, uniform, VERB_CLITICS, type Inflection } from './inflection';
import { shapeOf, SHAPES } from './shape';

export const CLITICS = [...EMPHATICS, ...VERB_CLITICS];

/** Each of these kinds of word takes the endings of nouns with its own frequencies. */
export const DECLINERS = ['noun', 'adjective', 'name'] as const;

/** The paradigms of the words in the lexicon come before all others. */
export const NOUN_PARADIGMS = DECLINERS.length * SHAPES.length;

export function nounParadigm(kind: (typeof DECLINERS)[number], lemma: string): number {
  return DECLINERS.indexOf(kind) * SHAPES.length + SHAPES.indexOf(shapeOf(lemma));
}

/** The size of Unicode's Bengali block. */
export const LETTERS = 128;

/** A code unit's place in that block. Any other gets a place that no ending has. */
export const letterOf = (code: number): number => (code >> 7 === 0x980 >> 7 ? code & (LETTERS - 1) : 0);

export interface EndingTables {
  readonly paradigmCount: number;
  /** A node stands for the letters on the way to it, read backwards. By node and letter: the next node, or else 0. */
  readonly suffixTrie: Uint16Array;
  /** By node and paradigm: the first of the endings that are spelt so. Those of the next paradigm follow them. */
  readonly endingOffsets: Uint16Array;
  /** By ending: its log probability, its inflection, whether না can follow it, and its name in the grammar. */
  readonly weights: Float64Array;
  readonly inflectionIds: Uint16Array;
  readonly takesVerbClitic: Uint8Array;
  readonly nameIds: Uint16Array;
  readonly names: Strings;
  /** The log probability of each of `CLITICS`. */
  readonly cliticWeights: readonly number[];
  /** What may stand after a hyphen or an apostrophe, or straight after a word in another script. */
  readonly looseTexts: Strings;
  readonly looseInflectionIds: Uint16Array;
  readonly looseClitics: readonly string[];
  readonly inflections: readonly Inflection[];
}

export interface LooseEnding {
  readonly inflection: Inflection;
  readonly clitic: string;
}

export class Endings {
  /** Equal inflections are one object. */
  readonly inflections: readonly Inflection[];
  private readonly looseTexts: StringTable;

  constructor(readonly tables: EndingTables) {
    this.inflections = tables.inflections.map(uniform);
    this.looseTexts = new StringTable(tables.looseTexts);
  }

  loose(key: string | undefined): LooseEnding | undefined {
    const id = key === undefined ? -1 : this.looseTexts.find(key);
    if (id < 0) return undefined;
    return { inflection: this.inflections[this.tables.looseInflectionIds[id]], clitic: this.tables.looseClitics[id] };
  }
}
