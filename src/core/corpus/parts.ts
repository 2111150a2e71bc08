/** Finds a document's title and abstract, which Power Link weighs above its body. */
import type { Analysis } from '../analysis';
import { Gap } from '../text/gaps';

/** Indexes of tokens. The title starts the document, and an end is the first token outside. */
export interface Parts {
  readonly titleEnd: number;
  readonly abstractStart: number;
  readonly abstractEnd: number;
}

const ABSTRACT = new Set(['সারসংক্ষেপ', 'সার-সংক্ষেপ', 'সারাংশ', 'abstract']);
const INTRODUCTION = new Set(['ভূমিকা', 'সূচনা', 'introduction']);
/** A text without paragraphs must not be all abstract. */
const MAX_LEAD_LENGTH = 3;
/** Further on, such a heading opens the summary of a chapter or the conclusion. */
const MAX_HEADING_POSITION = 40;

/** The abstract runs from its heading to that of the introduction. Without headings it is the opening paragraph. */
export function partsOf(analysis: Analysis): Parts {
  const { count, firstTokens, titles } = analysis.sentences;
  const { gaps } = analysis.tokens;
  const heading = (words: ReadonlySet<string>, from: number): number | undefined => {
    for (let s = from; s < Math.min(count, from + MAX_HEADING_POSITION); s++) {
      const first = firstTokens[s] + Number(analysis.readings[firstTokens[s]].wordClass === 'number');
      if (first < firstTokens[s + 1] && gaps[first] && words.has(analysis.key(first))) return s;
    }
    return undefined;
  };
  const paragraphEnd = (from: number): number => {
    let end = Math.min(count, from + 1);
    while (end < Math.min(count, from + MAX_LEAD_LENGTH) && !(gaps[firstTokens[end] - 1] & Gap.Line)) end++;
    return end;
  };

  const abstract = heading(ABSTRACT, 0);
  const afterTitle = abstract !== 0 && (titles[0] === 0 || count === 1) ? 1 : 0;
  const start = abstract ?? afterTitle;
  const isHeadingAlone = abstract !== undefined && firstTokens[start + 1] - firstTokens[start] <= 2;
  const introduction = abstract === undefined ? undefined : heading(INTRODUCTION, start + 1);
  return {
    titleEnd: firstTokens[afterTitle],
    abstractStart: firstTokens[start],
    abstractEnd: firstTokens[introduction ?? paragraphEnd(start + Number(isHeadingAlone))],
  };
}
