/** Finds where chapters and sections start. */
import type { Analysis } from '../analysis';
import { tallyOf } from '../tally';
import { Gap } from '../text/gaps';
import type { Span } from '../text/range';
import { paragraphsOf } from './paragraphs';

const CHAPTER_WORDS = new Set(['পরিচ্ছেদ', 'অধ্যায়', 'পর্ব', 'পর্ব্ব', 'খণ্ড', 'সর্গ', 'অঙ্ক', 'দৃশ্য', 'chapter']);
const MAX_HEADING_LENGTH = 8;
/** A line of marks that stands for a break in the story, such as `* * *` or `---`. */
const ORNAMENT = /^[ \t]*(?:[-*_=~#•◆❖—][ \t]*){3,}$/m;

/** The first token of each chapter, in order. The start of the text is one. */
export function chapterStarts(analysis: Analysis): number[] {
  const { text, starts, ends, gaps } = analysis.tokens;
  const { titles, firstTokens } = analysis.sentences;
  const paragraphs = paragraphsOf(analysis);
  const titleStarts = new Set(titles.map((title) => firstTokens[title]));
  const loneWords = tallyOf(
    paragraphs.filter(([first, last]) => first === last),
    ([first]) => analysis.key(first),
  );
  const isHeading = ([first, last]: Span): boolean => {
    if (last > first) {
      const isSentence = last > first + 1 && gaps[last] & Gap.End;
      const hasChapterWord = [first, first + 1].some((token) => CHAPTER_WORDS.has(analysis.key(token)));
      return hasChapterWord && !isSentence && last - first < MAX_HEADING_LENGTH;
    }
    // A page number may stand in the middle of a sentence.
    if (!(gaps[first - 1] & Gap.Pause)) return false;
    if (/^\p{Nd}+$/u.test(analysis.key(first))) return true;
    // A word on a line of its own is a number or a title, unless it comes again, as a speaker in a play does.
    const isBare = /^[ \t]*[\r\n]/.test(text.slice(ends[last], starts[last + 1]));
    const isNumber = analysis.entry(first).readings.some(({ wordClass }) => wordClass === 'number');
    return isBare && (isNumber || loneWords.of(analysis.key(first)) === 1);
  };
  return paragraphs
    .filter(
      ([first, last]) =>
        first === 0 ||
        titleStarts.has(first) ||
        ORNAMENT.test(text.slice(ends[first - 1], starts[first])) ||
        isHeading([first, last]),
    )
    .map(([first]) => first);
}
