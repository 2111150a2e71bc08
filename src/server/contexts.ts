import type { Analysis } from '../core/analysis';
import { concordance } from '../core/keywords/concordance';
import type { Span } from '../core/text/range';
import type { Context } from '../protocol/editor';

const CONTEXT_WORDS = 8;

/** Runs of tokens with the words around them, as the views in the side bar list them. */
export function contextsOf(analysis: Analysis, spans: readonly Span[]): Context[] {
  return concordance(analysis, spans, CONTEXT_WORDS).map(({ left, match, right, range }) => ({
    left,
    match,
    right,
    range,
  }));
}
