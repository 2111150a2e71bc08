import type { Span } from '../text/range';

export const NAME_TYPES = ['person', 'place', 'organisation'] as const;
export type NameType = (typeof NAME_TYPES)[number];

/** The abbreviations of the CoNLL shared tasks. */
export const TAG_TYPES = { person: 'PER', place: 'LOC', organisation: 'ORG' } as const;
/** B marks the first token of a name, I its other tokens, and O a token outside all names. */
export type EntityTag = 'O' | `${'B' | 'I'}-${(typeof TAG_TYPES)[NameType]}`;

/** A run of tokens that names someone or something. */
export interface Mention {
  readonly span: Span;
  readonly type: NameType;
}

/** One person, place or organisation, under all the names that a document gives it. */
export interface Entity {
  /** The name that it is listed under, in its dictionary form. */
  readonly text: string;
  readonly type: NameType;
  /** Its other names, in their dictionary forms, the commonest first. */
  readonly aliases: readonly string[];
  /** In the order of the text. */
  readonly mentions: readonly Span[];
}
