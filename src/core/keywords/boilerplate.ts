/** The lines that a publisher adds to a story: links to other stories, calls to follow it, and the desk's sign-off. */
import type { Analysis } from '../analysis';
import { Gap } from '../text/gaps';
import type { Span } from '../text/range';

const MAX_LINE_LENGTH = 20;
const MAX_SIGN_OFF_LENGTH = 4;
const MORE = /^(?:আর[ওো]|বিস্তারিত|সম্পর্কিত|সংশ্লিষ্ট)$/;
const READ = /^(?:পড়ুন|দেখুন|জানুন|খবর|সংবাদ)$/;
const FOLLOW = /^(?:ফলো|সাবস্ক্রাইব|লাইক|শেয়ার)$/;
const PLEASE = /^(?:করুন|দিন)$/;
const SIGN_OFF = /^[^\s/]+(?: [^\s/]+)?(?: ?\/ ?[^\s/]+)+$/;

/** Whether a sentence starts with “আরও পড়ুন:”. In copied text, the link often runs into the story's next sentence. */
export function opensWithLink(analysis: Analysis, sentence: number): boolean {
  const { firstTokens } = analysis.sentences;
  const first = firstTokens[sentence];
  const isLabel = first + 1 < firstTokens[sentence + 1] && analysis.tokens.gaps[first + 1] !== 0;
  return isLabel && MORE.test(analysis.key(first)) && READ.test(analysis.key(first + 1));
}

/** The last token of the headline that follows a link's label, on its line or the next, if it ends as headlines do. */
function headlineEnd(gaps: ArrayLike<number>, label: number): number | undefined {
  for (let token = label + 1; token < Math.min(gaps.length, label + MAX_LINE_LENGTH - 1); token++) {
    if (gaps[token] & Gap.Line) return gaps[token] & Gap.End ? undefined : token;
  }
  return undefined;
}

export function boilerplateSpans(analysis: Analysis): Span[] {
  const { count, firstTokens } = analysis.sentences;
  const { text, starts, ends, gaps } = analysis.tokens;
  const spans: Span[] = [];
  for (let s = 1; s < count; s++) {
    const first = firstTokens[s];
    const last = firstTokens[s + 1] - 1;
    if (last === first) continue;
    if (opensWithLink(analysis, s)) {
      const end = headlineEnd(gaps, first + 1) ?? last;
      if (end - first < MAX_LINE_LENGTH) spans.push([first, end]);
      continue;
    }
    if (last - first >= MAX_LINE_LENGTH) continue;
    const isAtEnd = s >= count - 2;
    const isCall = isAtEnd && PLEASE.test(analysis.key(last)) && FOLLOW.test(analysis.key(last - 1));
    const isSignOff =
      isAtEnd &&
      last - first < MAX_SIGN_OFF_LENGTH &&
      !(gaps[last] & Gap.End) &&
      SIGN_OFF.test(text.slice(starts[first], ends[last]));
    if (isCall || isSignOff) spans.push([first, last]);
  }
  return spans;
}
