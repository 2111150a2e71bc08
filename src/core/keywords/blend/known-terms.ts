/** What `models/terms.tsv` knows of words and phrases, from tagged news, headlines and running text. */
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

export type KnownTerms = (key: string) => TermFacts;

export interface TermTables {
  readonly keys: Strings;
  /** The facts of each key, in the order of `TermFacts`. */
  readonly figures: Int32Array;
}

const FIGURES = Object.keys(UNKNOWN_TERM).length;

export function compileTerms(text: string): TermTables {
  const rows = rowsOf(text);
  return {
    keys: StringTable.of(rows.map(([key]) => key)).strings,
    figures: Int32Array.from(rows.flatMap((cells) => cells.slice(1).map(Number))),
  };
}

export function knownTermsIn({ keys, figures }: TermTables): KnownTerms {
  const table = new StringTable(keys);
  return (key) => {
    const at = FIGURES * table.find(key);
    if (at < 0) return UNKNOWN_TERM;
    const [tagged, present, headlines, documents, bound, named] = figures.subarray(at, at + FIGURES);
    return { tagged, present, headlines, documents, bound, named };
  };
}
