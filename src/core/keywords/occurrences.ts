/** Finds a word or a phrase in all its inflected forms. */
import type { Analysis } from '../analysis';
import { PHRASE_BREAK } from '../text/gaps';
import type { Span } from '../text/range';
import { Patterns } from './patterns';
import { isDictionaryForm, possibleLemmas } from './query';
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
  return new Patterns(analysis, [text]).find(analysis).get(0) ?? [];
}

/**
 * The same for a search, where an inflected form finds every word that it may belong to. If `isWide`, a dictionary form
 * does so too, as ফলে finds ফল.
 */
export function searchTerm(analysis: Analysis, text: string, isWide = false): Span[] {
  const query = analysis.analyse(text);
  const found = findTerm(analysis, text);
  const extent = query.tokens.count - 1;
  if (extent < 0 || (!isWide && isDictionaryForm(query, extent))) return found;

  const lemmas = possibleLemmas(query, extent);
  const leading = Array.from({ length: extent }, (_, i) => query.key(i));
  const starts = new Set(found.map(([first]) => first));
  const { count, gaps } = analysis.tokens;
  for (let first = 0; first + extent < count; first++) {
    if (!lemmas.includes(analysis.reading(first + extent).lemma)) continue;
    if (leading.every((key, i) => key === analysis.key(first + i) && !(gaps[first + i] & PHRASE_BREAK)))
      starts.add(first);
  }
  return [...starts].sort((a, b) => a - b).map((first) => [first, first + extent]);
}
