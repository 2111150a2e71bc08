/** What the user may mean by a typed word. Alone it has no context to choose a reading by: বাড়িতে is বাড়ি or বাড়া. */
import type { Analysis } from '../analysis';

/** The spelling keys of the words that a token may be a form of, with its own key first. */
export function possibleLemmas(query: Analysis, token: number): string[] {
  const { readings } = query.entry(token);
  return [...new Set([query.key(token), ...readings.map(({ lemma }) => lemma)])];
}

/** Whether the lexicon lists a token as it was typed. People mostly type such forms, and then mean no other word. */
export function isDictionaryForm(query: Analysis, token: number): boolean {
  const { readings } = query.entry(token);
  return readings.some(({ lemma, lexeme }) => lemma === query.key(token) && lexeme.source !== 'guess');
}

/** The dictionary forms that a word or a phrase may have, as spelling keys. Only the last word of a phrase inflects. */
export function dictionaryForms(query: Analysis): string[] {
  const last = query.tokens.count - 1;
  if (last < 0) return [];
  const leading = Array.from({ length: last }, (_, i) => query.key(i));
  return possibleLemmas(query, last).map((lemma) => [...leading, lemma].join(' '));
}
