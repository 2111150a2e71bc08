/** One way to split a form into a word and an ending. */
import { UNINFLECTED, type Inflection } from './inflection';
import type { Lexeme } from './reading';

export interface Parse {
  readonly lexeme: Lexeme;
  readonly inflection: Inflection;
  readonly clitic: string;
  /** Its index in the tables of endings, or -1 if it comes from none of them. */
  readonly ending: number;
  /** The form without its clitic, if it is listed whole. */
  readonly wholeForm: string;
  readonly score: number;
}

/** A parse that comes from no table of endings. */
export function whole(lexeme: Lexeme, { inflection, clitic } = { inflection: UNINFLECTED, clitic: '' }): Parse {
  return { lexeme, inflection, clitic, ending: -1, wholeForm: '', score: lexeme.logFrequency };
}

/** A spread would give the copy another layout, and slow down all code that reads parses. */
export function varied({ lexeme, ending, wholeForm, score }: Parse, inflection: Inflection, clitic: string): Parse {
  return { lexeme, inflection, clitic, ending, wholeForm, score };
}
