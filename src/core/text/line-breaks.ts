/** Tells the line breaks of hand-wrapped text from those that end a headline, a list item or a verse. */
import { Gap } from './gaps';
import type { Tokens } from './tokens';

/** Nobody wraps by hand at a greater width, so a longer line is a whole paragraph. */
export const MAX_WRAP = 160;
/** A line is full if, with the next word, it reaches this share of the longest line around it. */
export const FULL = 0.8;
/** Lines that end before this column are a wrapped sentence only if grammar says so or they come in a run. */
export const MIN_WRAP = 30;
export const LIST_ITEM = /^\s*(?:[-*+•◦▪–—]\s|\(?(?:\p{Nd}{1,3}|[ক-হa-z])[.)।]\s)/u;
const UNFINISHED = /(?:[,;]|\s(?:ও|এবং|বা|অথবা|কিংবা|কিন্তু|যে|and|or|of|the))\s*$/;

interface Line {
  readonly first: number;
  readonly last: number;
  /** A word that is broken at a hyphen makes several lines of the file one. These are the longest and the last. */
  readonly width: number;
  readonly lastWidth: number;
  readonly text: string;
}

/** The tokens after which a line breaks in mid-sentence. */
export function softBreaks(tokens: Tokens): Set<number> {
  const soft = new Set<number>();
  const { gaps } = tokens;
  let lasts: number[] = [];
  let first = 0;
  let isRagged = false;
  for (let i = 0; i < tokens.count; i++) {
    if (!(gaps[i] & Gap.Line)) continue;
    lasts.push(i);
    isRagged ||= !(gaps[i] & (Gap.End | Gap.Paragraph));
    if (!(gaps[i] & Gap.Paragraph)) continue;
    if (isRagged) addSoftBreaks(tokens, linesOf(tokens, first, lasts), soft);
    lasts = [];
    first = i + 1;
    isRagged = false;
  }
  return soft;
}

/** The lines of a block, from its first token and the last token of each. */
function linesOf(tokens: Tokens, first: number, lasts: readonly number[]): Line[] {
  return lasts.map((last, n) => lineOf(tokens, n ? lasts[n - 1] + 1 : first, last));
}

function lineOf({ text, starts, ends }: Tokens, first: number, last: number): Line {
  let start = starts[first];
  let end = ends[last];
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  const line = text.slice(start, end).trim();
  const widths = line.split(/[\r\n]+/).map((part) => part.trim().length);
  return { first, last, text: line, width: widths.reduce((a, b) => Math.max(a, b)), lastWidth: widths.at(-1)! };
}

function addSoftBreaks({ gaps, starts, ends }: Tokens, lines: readonly Line[], soft: Set<number>): void {
  const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0);
  // Going backwards, we know whether the lines below run on to the end of a sentence. Those of a list never do.
  let reachesEnd = false;
  for (let n = lines.length - 1; n >= 0; n--) {
    const line = lines[n];
    const next = lines.at(n + 1);
    let isSoft = false;
    if (next && !(gaps[line.last] & Gap.End) && !LIST_ITEM.test(next.text)) {
      const isFull = line.lastWidth + 1 + ends[next.first] - starts[next.first] >= FULL * width;
      const isWrapped = width <= MAX_WRAP && (width >= MIN_WRAP || lines.length > 2) && isFull;
      isSoft = UNFINISHED.test(line.text.slice(-8)) || (reachesEnd && isWrapped && !line.text.endsWith(':'));
    }
    if (isSoft) soft.add(line.last);
    reachesEnd = (isSoft && reachesEnd) || gaps.subarray(line.first, line.last + 1).some((gap) => gap & Gap.End);
  }
}
