/** How a ranker of single words scores a text in which terms are merged. */
import type { Analysis } from '../analysis';
import type { Scores } from '../graph/graph';
import { mergedTermsOf } from './merged-terms';
import { unmergedOf } from './term-rules';
import { spansOf, termsOf } from './terms';

/**
 * A merged phrase is one vertex, without the links between its words, so it may score less than one of them did. It
 * then takes that score. The other words keep their scores from the unmerged text, so that a merge does not reorder
 * them. Only a word that lost occurrences to a merged phrase may fall.
 */
export function scoresWithMerges(analysis: Analysis, score: (analysis: Analysis) => Scores): Scores {
  const terms = termsOf(analysis);
  const together = score(analysis);
  if (terms.merged.length === 0) return together;
  const words = termsOf(unmergedOf(analysis));
  const apart = score(unmergedOf(analysis));
  const isMerged = new Set(terms.merged);
  const scores = together.scores.map((own, term) => {
    if (isMerged.has(term)) return own;
    const word = words.ofToken[terms.firstTokens[term]];
    return words.frequencies[word] === terms.frequencies[term] ? apart.scores[word] : Math.min(own, apart.scores[word]);
  });

  const merged = mergedTermsOf(analysis);
  const covered = [...new Set(merged.tokens.map((token) => words.ofToken[token]))].filter((word) => word >= 0);
  spansOf(words, covered).forEach((spans, i) => {
    const term = merged.ofPart(spans)?.term;
    if (term !== undefined) scores[term] = Math.max(scores[term], apart.scores[covered[i]]);
  });
  return { scores, converged: together.converged && apart.converged };
}
