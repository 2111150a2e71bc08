import { latticeView } from '../../core/keywords/lattice-view';
import { firstIndex, type Range } from '../../core/text/range';
import { shortened } from '../../core/wording';
import type { Answer, Params } from '../../protocol/panel';
import type { AnalysedDocument } from '../analysed-document';

/** One sentence is only a chain, so a cursor or a selected word stands for this many, from its own on. */
const SENTENCES_AT_CURSOR = 5;
/** In letters. A text without punctuation is one sentence, which would stall the page. */
const MAX_SENTENCE_LENGTH = 1000;

export function lattice({ analysis }: AnalysedDocument, { selection }: Params<'lattice'>): Answer<'lattice'> {
  const { count } = analysis.sentences;
  if (count === 0) return { view: latticeView(analysis, selection), sentences: [] };
  const rangeOf = (sentence: number): Range => analysis.sentence(sentence).range;
  const [start, end] = selection;
  let first = firstIndex(count - 1, (sentence) => rangeOf(sentence)[1] > start - Number(start === end));
  let last = Math.max(first, firstIndex(count, (sentence) => rangeOf(sentence)[0] >= end) - 1);
  const isBare = first === last && 2 * (end - start) < rangeOf(first)[1] - rangeOf(first)[0];
  if (isBare) {
    last = Math.min(count, first + SENTENCES_AT_CURSOR) - 1;
    first = Math.max(0, last + 1 - SENTENCES_AT_CURSOR);
  }
  const view = latticeView(analysis, [rangeOf(first)[0], rangeOf(last)[1]]);
  const sentences = Array.from({ length: view.sentences }, (_, i) => analysis.sentence(first + i));
  return {
    view,
    sentences: sentences.map(({ text, range }) => ({ text: shortened(text, MAX_SENTENCE_LENGTH), range })),
  };
}
