/** Groups tokens into sentences. */
import type { Forms } from './forms';
import { Gap, isMerePause } from './gaps';
import { Kind, kindAt } from './letters';
import { softBreaks } from './line-breaks';
import { indexFrom, type Range } from './range';
import type { Tokens } from './tokens';

export interface Sentences {
  readonly count: number;
  /** Sentence `s` holds the tokens from `firstTokens[s]` up to, and without, `firstTokens[s + 1]`. */
  readonly firstTokens: readonly number[];
  /** The indexes of the sentences that are titles or headings, in order. */
  readonly titles: readonly number[];
}

const MAX_TITLE_LENGTH = 20;
const MAX_ATTRIBUTION_LENGTH = 6;
const VERB_OF_SAYING = /^(?:বল(?:$|[েলিত])|কহি|জিজ্ঞ|শুধা|শুধো|জানতে|প্রশ্ন$|চিৎকার|চেঁচ|ডাকল)/;
const ITEM_NUMBER = /^\p{Nd}{1,3}$/u;

export function splitSentences(tokens: Tokens, forms: Forms, titleRanges: readonly Range[] | undefined): Sentences {
  // The first token of each title, and the first one after it.
  const titleEdges: number[] = [];
  for (const range of titleRanges ?? [])
    titleEdges.push(indexFrom(tokens.starts, range[0]), indexFrom(tokens.starts, range[1]));
  const firstTokens = sentenceStarts(tokens, forms, titleEdges);
  const count = firstTokens.length - 1;
  const titles: number[] = [];
  for (let edge = 0, s = 0; edge < titleEdges.length; edge += 2) {
    for (; firstTokens[s] < titleEdges[edge + 1]; s++) if (firstTokens[s] >= titleEdges[edge]) titles.push(s);
  }
  if (!titleRanges && count > 1 && firstTokens[1] <= MAX_TITLE_LENGTH && !(tokens.gaps[firstTokens[1] - 1] & Gap.End)) {
    titles.push(0);
  }
  return { count, firstTokens, titles };
}

function sentenceStarts(tokens: Tokens, forms: Forms, titleEdges: readonly number[]): number[] {
  const { count, gaps } = tokens;
  const firstTokens = [0];
  let soft: Set<number> | undefined;
  for (let i = 0, edge = 0; i < count; i++) {
    const gap = gaps[i];
    if (!(gap & (Gap.End | Gap.Line))) continue;
    while (edge < titleEdges.length && titleEdges[edge] <= i) edge++;
    let ends: boolean;
    if (gap & Gap.Paragraph || (gap & Gap.Line && edge < titleEdges.length && titleEdges[edge] === i + 1)) ends = true;
    else if (!(gap & Gap.End)) ends = !(soft ??= softBreaks(tokens)).has(i);
    else if (gap & Gap.Quoted) ends = !isAttribution(tokens, forms, i + 1);
    else ends = Boolean(gap & Gap.Line) || !isItemNumber(tokens, forms, i);
    if (ends) firstTokens.push(i + 1);
  }
  return firstTokens;
}

/** The first token after the title that opens a text, or 0 if it opens with none. */
export function titleEnd({ titles, firstTokens }: Sentences): number {
  return titles.length > 0 && titles[0] === 0 ? firstTokens[1] : 0;
}

/** Whether the words after a quotation say who spoke it, as in “এসো!” বললেন রফিক। */
function isAttribution({ count, gaps, forms: ids }: Tokens, forms: Forms, from: number): boolean {
  let hasVerb = false;
  for (let i = from; i < Math.min(count, from + MAX_ATTRIBUTION_LENGTH); i++) {
    hasVerb ||= VERB_OF_SAYING.test(forms.keys[ids[i]]);
    // In রফিক বললেন, “আসছি।” the verb leads into the next quotation.
    if (gaps[i] & (Gap.Pause | Gap.Paragraph) && (i > from || !hasVerb)) return hasVerb && !isMerePause(gaps[i]);
  }
  return VERB_OF_SAYING.test(forms.keys[ids[from]]);
}

/** Whether a token is the number of a list item, whose dot or danda ends no sentence. */
function isItemNumber({ gaps, forms: ids }: Tokens, forms: Forms, token: number): boolean {
  return (token === 0 || Boolean(gaps[token - 1] & Gap.Line)) && ITEM_NUMBER.test(forms.keys[ids[token]]);
}

/** The range of a sentence in the scanned text, with the punctuation that opens and closes it. */
export function sentenceRange(tokens: Tokens, { firstTokens }: Sentences, sentence: number): Range {
  const { text, starts } = tokens;
  const first = firstTokens[sentence];
  const floor = first === 0 ? 0 : punctuationEnd(tokens, first - 1);
  let start = starts[first];
  while (start > floor && kindAt(text, start - 1) > Kind.LineBreak) start--;
  return [start, punctuationEnd(tokens, firstTokens[sentence + 1] - 1)];
}

/** The end of the closing punctuation after a token. A space may stand before a danda, but before nothing else. */
function punctuationEnd({ text, count, starts, ends }: Tokens, token: number): number {
  const limit = token + 1 < count ? starts[token + 1] : text.length;
  let end = ends[token];
  for (let i = end; i < limit; i++) {
    const kind = kindAt(text, i);
    if (kind === Kind.Space || kind === Kind.Invisible) continue;
    if (kind <= Kind.Digit || kind === Kind.LineBreak) break;
    // An opening mark belongs to the next sentence, unless it closes again before any word: print().
    if ('“‘(['.includes(text[i]) && kindAt(text, i + 1) !== Kind.Closer) break;
    if (i > end && kind !== Kind.Terminator) break;
    end = i + 1;
  }
  return end;
}
