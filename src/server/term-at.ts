/** What the user points at. */
import type { Range } from 'vscode-languageserver';
import { isUnbroken } from '../core/keywords/patterns';
import type { Keyword } from '../core/keywords/ranker';
import type { Span } from '../core/text/range';
import type { AnalysedDocument } from './analysed-document';
import { Marks } from './marks';

/** A longer selection is a passage, not a term. */
const MAX_TERM_LENGTH = 6;

/** The keyword whose highlight covers a token. */
export function keywordAt(
  { ranking: { keywords }, analysis }: AnalysedDocument,
  token: number,
): { keyword: Keyword; rank: number; span: Span } | undefined {
  const mark = new Marks(keywords, analysis.tokens.count).at(token);
  return mark && { ...mark, keyword: keywords[mark.rank] };
}

/** The word at the cursor, or the selected words if they could be a phrase. */
export function wordsAt(document: AnalysedDocument, range: Range): Span | undefined {
  const span = document.spanIn(range);
  return span && span[1] - span[0] < MAX_TERM_LENGTH ? span : undefined;
}

/**
 * The dictionary form of the selected words, or of the keyword or word at the cursor. Words with punctuation between
 * them have none, and are given as they stand.
 */
export function termAt(document: AnalysedDocument, range: Range): string | undefined {
  const span = wordsAt(document, range);
  if (!span) return undefined;
  const [first, last] = span;
  const [start, end] = document.offsets(range);
  const found = keywordAt(document, first);
  if (found && (start === end || (found.span[0] === first && found.span[1] === last))) return found.keyword.text;
  return isUnbroken(document.analysis, span) ? document.analysis.label(span) : document.text.slice(start, end).trim();
}
