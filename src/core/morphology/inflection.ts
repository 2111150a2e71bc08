/** The categories of Bangla grammar that a word's form expresses. */

export type Register = 'sadhu' | 'cholito' | 'neutral';

/** The comitative is the suffix সহ. */
export type Case = 'nominative' | 'genitive' | 'objective' | 'locative' | 'comitative';

export type Person = 'first' | 'intimate' | 'familiar' | 'third' | 'honorific';

export type Tense =
  | 'present'
  | 'present continuous'
  | 'present perfect'
  | 'past'
  | 'past continuous'
  | 'past perfect'
  | 'habitual past'
  | 'future'
  | 'imperative'
  | 'future imperative';

export type NonFinite = 'participle' | 'infinitive' | 'conditional' | 'verbal noun';

export interface Inflection {
  /** Neutral where both registers share the form. */
  readonly register: Register;
  readonly case?: Case;
  readonly plural?: boolean;
  /** The classifier or the plural suffix, such as টি, গুলো or রা. */
  readonly marker?: string;
  readonly tense?: Tense | NonFinite;
  readonly person?: Person;
  /** The negative perfect, as in করেনি. */
  readonly negative?: boolean;
  /** A form of Dhaka's everyday speech, such as করসে. Its register is cholito. */
  readonly colloquial?: boolean;
}

/** The same inflection with every field present. Code that reads objects of one layout runs much faster. */
export function uniform(inflection: Inflection): Inflection {
  const { register, case: name, plural, marker, tense, person, negative, colloquial } = inflection;
  return { register, case: name, plural, marker, tense, person, negative, colloquial };
}

export const UNINFLECTED = uniform({ register: 'neutral' });

/** Particles written onto the end of a word: two for emphasis, and those that people join to a verb. */
export const EMPHATICS = ['ই', 'ও'];
export const NEGATIVES = ['না', 'নে', 'নাই'];
export const VERB_CLITICS = [...NEGATIVES, 'তো'];

/** The words of a table that is written as running text. */
export const splitWords = (words: string): string[] => words.trim().split(/\s+/);

/** What may follow a numeral. */
export const COUNTERS = splitWords('টি টা টো টে জন খানা খানি');

/** The spellings in one cell of a table, the standard one first. A zero is the empty ending and a dash is none. */
export const spellings = (cell: string): string[] => (cell === '-' ? [] : cell.replaceAll('0', '').split('/'));

/** Whether a form in one register may stand in a text of another. */
export const suits = (own: Register, wanted: Register): boolean =>
  own === wanted || own === 'neutral' || (wanted === 'neutral' && own === 'cholito');
