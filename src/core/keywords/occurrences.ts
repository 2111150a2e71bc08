/** Finds a word or a phrase in all its inflected forms. */
import type { Analysis } from '../analysis';
import type { Span } from '../text/range';
import { Patterns } from './patterns';
import { spansOf, termsOf } from './terms';

/** Every occurrence of the word at a token, or of the terms that the project merges it with. Stop words count too. */
export function occurrencesOfWord(analysis: Analysis, token: number): Span[] {
  const terms = termsOf(analysis);
  if (terms.ofToken[token] >= 0) return spansOf(terms, [terms.ofToken[token]])[0];
  const { word } = analysis.reading(token);
  const spans: Span[] = [];
  for (let i = 0; i < analysis.tokens.count; i++) if (analysis.reading(i).word === word) spans.push([i, i]);
  return spans;
}

/** Every occurrence of a word or phrase that the user typed, in any form. Only a phrase's last word may inflect. */
export function findTerm(analysis: Analysis, text: string): Span[] {
  return new Patterns(analysis.engine, [text]).find(analysis).get(0) ?? [];
}
