/** Makes parses that come from no table of endings. */
import type { Parse } from './analyser';
import { UNINFLECTED, type Inflection } from './inflection';
import type { Lexeme } from './reading';

export function whole(lexeme: Lexeme, { inflection, clitic } = { inflection: UNINFLECTED, clitic: '' }): Parse {
  return { lexeme, inflection, clitic, ending: -1, wholeForm: '', score: lexeme.logFrequency };
}

/** A spread would give the copy another layout, and slow down all code that reads parses. */
export function varied({ lexeme, ending, wholeForm, score }: Parse, inflection: Inflection, clitic: string): Parse {
  return { lexeme, inflection, clitic, ending, wholeForm, score };
}
