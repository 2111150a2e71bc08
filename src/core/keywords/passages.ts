/** What must be shown of a text for one of its sentences to read whole, with no quotation or bracket left open. */
import { derived, type Analysis } from '../analysis';
import { pairedMarks, type Mark } from '../text/paired-marks';
import { firstIndex, indexFrom, type Range } from '../text/range';
import { sentenceRange } from '../text/sentences';

export interface Passage {
  /** Its first and last sentences. */
  readonly first: number;
  readonly last: number;
  /** It points into the prose. */
  readonly range: Range;
}

/** A quotation of more words than this is too long for a key sentence. */
const MAX_PASSAGE_LENGTH = 60;

const marksOf = derived(({ tokens }) => pairedMarks(tokens.text));

/**
 * A sentence that opens or closes a quotation brings the rest of it. If that is too long or has no end, the sentence
 * gives only its words inside the quotation. There is no passage if those are not most of it.
 */
export function passageOf(analysis: Analysis, sentence: number): Passage | undefined {
  const { tokens, sentences } = analysis;
  const rangeOf = (s: number): Range => sentenceRange(tokens, sentences, s);
  let [first, last] = [sentence, sentence];
  do {
    const range: Range = [rangeOf(first)[0], rangeOf(last)[1]];
    const loose = looseMarks(analysis, range).at(0);
    if (!loose) return { first, last, range };
    if (!loose.partner) break;
    const after = indexFrom(tokens.starts, loose.partner.range[0]);
    const other = analysis.sentenceOf(loose.opens ? after - 1 : after);
    // The partner may stand apart from its sentence, behind a space.
    if (other >= first && other <= last) break;
    [first, last] = [Math.min(first, other), Math.max(last, other)];
  } while (sentences.firstTokens[last + 1] - sentences.firstTokens[first] <= MAX_PASSAGE_LENGTH);
  const range = innerPart(analysis, rangeOf(sentence));
  return range && { first: sentence, last: sentence, range };
}

function innerPart(analysis: Analysis, range: Range): Range | undefined {
  const { text, starts } = analysis.tokens;
  let [start, end] = range;
  for (const mark of looseMarks(analysis, range)) {
    if (mark.opens) start = mark.range[1];
    else end = Math.min(end, mark.range[0]);
  }
  const lengthOf = (from: number, to: number): number => indexFrom(starts, to) - indexFrom(starts, from);
  if (2 * lengthOf(start, end) <= lengthOf(...range)) return undefined;
  const part = text.slice(start, end);
  const inner: Range = [end - part.trimStart().length, start + part.replace(/[\s,]{1,9}$/, '').length];
  return looseMarks(analysis, inner).length === 0 ? inner : undefined;
}

/** The marks in a range whose partners are not in it. The bracket of a list's marker, as in ক), needs none. */
function looseMarks(analysis: Analysis, [start, end]: Range): Mark[] {
  const marks = marksOf(analysis);
  const from = (offset: number): number => firstIndex(marks.length, (i) => marks[i].range[0] >= offset);
  return marks.slice(from(start), from(end)).filter(({ range, partner }) => {
    if (partner) return partner.range[0] < start || partner.range[0] >= end;
    return !/(?:^|\s)\S{1,3}\)$/.test(analysis.tokens.text.slice(Math.max(0, range[0] - 4), range[1]));
  });
}
