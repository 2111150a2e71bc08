/** Finds the paragraphs of a text, whether each is one line or is wrapped over several. */
import { derived, type Analysis } from '../analysis';
import { Gap } from '../text/gaps';
import { FULL, MAX_WRAP } from '../text/line-breaks';
import type { Span } from '../text/range';

/** They follow each other without a gap, and each holds whole sentences. */
export const paragraphsOf = derived((analysis): readonly Span[] => {
  const { count, gaps } = analysis.tokens;
  const paragraphs: Span[] = [];
  let lines: Span[] = [];
  for (let first = 0, i = 0; i < count; i++) {
    if (!(gaps[i] & Gap.Line)) continue;
    lines.push([first, i]);
    first = i + 1;
    if (!(gaps[i] & Gap.Paragraph)) continue;
    for (const last of paragraphEnds(analysis, lines)) paragraphs.push([(paragraphs.at(-1)?.[1] ?? -1) + 1, last]);
    lines = [];
  }
  return paragraphs;
});

/** The last token of each paragraph in a block of lines that has no empty one. */
function paragraphEnds(analysis: Analysis, lines: readonly Span[]): number[] {
  const { starts, ends } = analysis.tokens;
  const endsSentence = ([, last]: Span): boolean =>
    analysis.sentences.firstTokens[analysis.sentenceOf(last) + 1] === last + 1;
  const width = ([first, last]: Span): number => ends[last] - starts[first];
  const margin = lines.reduce((widest, line) => Math.max(widest, width(line)), 0);
  const isWrapped = margin <= MAX_WRAP && !lines.every(endsSentence);
  // A sentence may end just at the margin of wrapped text, and only a line that had room for more ends a paragraph.
  const isFull = (n: number): boolean => {
    const next = lines.at(n + 1)?.[0];
    return isWrapped && next !== undefined && width(lines[n]) + 1 + width([next, next]) >= FULL * margin;
  };
  return lines.filter((line, n) => endsSentence(line) && !isFull(n)).map(([, last]) => last);
}
