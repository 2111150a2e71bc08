/** Finds wrapped text with an empty line after each line, as it comes from a PDF, a scan or doubled line ends. */
import { BREAKING_HYPHENS, Kind, kindAt, SOFT_HYPHEN } from './letters';
import { FULL, LIST_ITEM, MAX_WRAP, MIN_WRAP } from './line-breaks';
import type { Range } from './range';

interface Line {
  /** Where it stands, without the spaces around it. */
  readonly start: number;
  readonly end: number;
  /** Whether it has no sentence end at its end, and one empty line after it. */
  isOpen: boolean;
}

const ENDS_IN_TERMINATOR = /(?<=[।৷॥|?!][”’"')]?)/y;
const FULL_STOP = /[।৷॥|]|[^\s.]{4}\.(?:\s|$)/;
const INNER_SENTENCE_END = /[।৷॥|?!.][”’"')]* +[^\s।|?!]/;
const FINAL_MARK = /[।৷॥|?!.,;:–—…][”’"')]*$/;
const FINAL_HYPHEN = new RegExp(`\\S[${BREAKING_HYPHENS}]$`);
/** A few lines may be wider than the rest, as one with a web address is. */
const WIDTH_QUANTILE = 0.9;
/** Of the lines that stop in mid-sentence, this share must be full. Verse and headlines are more ragged. */
const MIN_FULL_SHARE = 0.75;
/** A single full line may be a headline. */
const MIN_WRAPS = 2;
/** Prose has a full stop every few lines, and a list of headlines has none. */
const MAX_LINES_A_SENTENCE = 10;

/** The white space, with an empty line in it, at each place where a sentence only wraps. `hyphen` is what ends the line. */
export function* wrapGaps(text: string): Generator<{ gap: Range; hyphen: string }> {
  for (const lines of sectionsOf(text)) {
    const wraps = new Set(wrapsIn(lines, text));
    for (const [n, { end, isOpen }] of lines.entries()) {
      if (!wraps.has(n) && !(isOpen && text[end - 1] === SOFT_HYPHEN)) continue;
      yield { gap: [end, lines[n + 1].start], hyphen: FINAL_HYPHEN.exec(text.slice(end - 2, end))?.[0][1] ?? '' };
    }
  }
}

/** The runs of lines that are narrow enough to be wrapped, have empty lines between them, and are not all closed. */
function sectionsOf(text: string): Line[][] {
  const newline = text.includes('\n') ? '\n' : '\r';
  const sections: Line[][] = [];
  let lines: Line[] = [];
  let breaks = 0;
  for (let from = 0, to; from < text.length; from = to + 1, breaks++) {
    to = (text.indexOf(newline, from) + 1 || text.length + 1) - 1;
    let [start, end] = [from, to];
    while (start < end && isBlank(text, start)) start++;
    while (end > start && isBlank(text, end - 1)) end--;
    if (start === end) continue;
    if (breaks === 1 || end - start > MAX_WRAP) lines = [];
    const last = lines.at(-1);
    if (last && breaks === 2) {
      ENDS_IN_TERMINATOR.lastIndex = last.end;
      last.isOpen = !ENDS_IN_TERMINATOR.test(text);
      if (last.isOpen && sections.at(-1) !== lines) sections.push(lines);
    }
    if (end - start <= MAX_WRAP) lines.push({ start, end, isOpen: false });
    // A line end that was converted twice has two carriage returns, which count as two breaks.
    breaks = text[to - 1] === '\r' && text[to - 2] === '\r' ? 1 : 0;
  }
  return sections;
}

const isBlank = (text: string, at: number): boolean => text[at] === '\r' || kindAt(text, at) === Kind.Space;

/** The lines of a section after which a sentence goes on, or none if the section does not look wrapped. */
function wrapsIn(section: readonly Line[], text: string): number[] {
  if (section.filter(({ isOpen }) => isOpen).length < MIN_WRAPS) return [];
  const lines = section.map(({ start, end }) => text.slice(start, end));
  const widths = lines.map(({ length }) => length).sort((a, b) => a - b);
  const width = widths[Math.floor(WIDTH_QUANTILE * widths.length)];
  /** How wide a line would be with the next word. */
  const reach = (n: number): number => lines[n].length + 1 + (lines.at(n + 1)?.search(/\s|$/) ?? 0);
  const isHeading = (n: number): boolean => 2 * lines[n].length < width && !section[n - 1]?.isOpen;
  const open = section.flatMap(({ isOpen }, n) => (isOpen && !isHeading(n) && !LIST_ITEM.test(lines[n + 1]) ? n : []));
  const fullAt = (least: number): number[] => open.filter((n) => reach(n) >= least);
  const isMost = ({ length }: readonly number[]): boolean =>
    length >= Math.max(MIN_WRAPS, MIN_FULL_SHARE * open.length);
  // Text that was wrapped by counting characters has no line with room for the next word, which shows up its headings.
  const full = [fullAt(width + 1), fullAt(FULL * width)].find(isMost);
  if (width < MIN_WRAP || !full) return [];

  const count = (test: (line: string, n: number) => boolean): number => lines.filter(test).length;
  if (MAX_LINES_A_SENTENCE * count((line) => FULL_STOP.test(line)) < lines.length) return [];
  // In wrapped prose a sentence ends anywhere in a line, and in verse or a list at its end.
  const endsAtMargin = (line: string, n: number): boolean => reach(n) >= FULL * width && FINAL_MARK.test(line);
  const inner = count((line, n) => INNER_SENTENCE_END.test(line) && !endsAtMargin(line, n));
  return count(endsAtMargin) <= 2 * inner ? full : [];
}
