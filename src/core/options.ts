import { DEFAULT_GRAPH_OPTIONS, type GraphOptions } from './graph/cooccurrence';
import type { NameType } from './names/name';
import type { WritingRules } from './writing/rules';

/** A project's own terms. Each is a word or a phrase in any inflected form. */
export interface TermRules {
  /** Words that stay out of the graph and out of every keyword. */
  readonly stopWords: readonly string[];
  /** Terms that head the list wherever they occur. */
  readonly pin: readonly string[];
  /** Terms that are never keywords. */
  readonly ban: readonly string[];
  /** Each term, with the other terms that count as it. */
  readonly merge: Readonly<Record<string, readonly string[]>>;
  /** The desk's own tags, which are preferred to other terms. */
  readonly tags: readonly string[];
}

/** A project's corrections to the names that are found. Each name may be in any inflected form or spelling. */
export interface NameRules {
  /** Each name, with the other names of the same person, place or organisation. */
  readonly merge: Readonly<Record<string, readonly string[]>>;
  /** Names that are grouped with no other, unless `merge` says so. */
  readonly separate: readonly string[];
  /** The type of each of these names, which are names wherever they occur. */
  readonly types: Readonly<Record<string, NameType>>;
  /** Words and phrases that are not names. */
  readonly ignore: readonly string[];
}

export const MAX_WINDOW = 10;

/** All that changes the result of an analysis, besides the text. */
export interface AnalysisOptions extends GraphOptions {
  /** Rules are compiled once for each object, so pass the same object while they stay the same. */
  readonly terms: TermRules;
  /** The project's corrections to names, if it has any. They too are compiled once for each object. */
  readonly names?: NameRules;
  /** The checks and house spellings of the document's project, if it has one. */
  readonly writing?: WritingRules;
  /** The ranker and the number of keywords that the project asks for, if it does. The engine only carries them. */
  readonly ranker?: string;
  readonly top?: number;
}

export const NO_TERM_RULES: TermRules = { stopWords: [], pin: [], ban: [], merge: {}, tags: [] };

export const DEFAULT_OPTIONS: AnalysisOptions = { ...DEFAULT_GRAPH_OPTIONS, terms: NO_TERM_RULES };
