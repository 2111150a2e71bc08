/** Finds Bangla in a wrong encoding amid other text. It looks like Latin letters, which would be taken for words. */
import { bijoyWords, isMostlyBijoy } from './bijoy/detect';
import { changedRange } from './changed-range';
import { Joiner } from './joiner';
import type { Prose } from './prose/prose';
import type { Range } from './range';

export type Garbling = 'bijoy' | 'double-encoded' | 'escaped';

export interface Garbled {
  readonly kind: Garbling;
  readonly range: Range;
}

/** One version of a text, with its garbled stretches in order. */
export interface GarbledText {
  readonly text: string;
  readonly stretches: readonly Garbled[];
}

/** Each passage is judged alone. It runs from one Bangla letter or empty line to the next. */
const PASSAGE_END = /[\u0980-\u09FF]|(?<=\n\r?)\n/g;
const AT_PASSAGE_END = new RegExp(PASSAGE_END.source, 'y');
/** No garbled stretch lacks all of these: Bijoy's most common vowel signs, and the starts of the patterns below. */
const CLUE = /[vw†‡àÃ\\]/g;
const MIN_LENGTH = 6;
/**
 * UTF-8 that was read as Windows-1252 or Latin-1, once or twice, or as Mac Roman. A byte that the code page lacks may
 * have been dropped. Then Bangla as JSON escapes it.
 */
const PATTERNS: readonly (readonly [kind: Garbling, letterStart: string, letters: RegExp])[] = [
  ['double-encoded', 'à', /à[¦§][^à\n]?à[¦§]/],
  ['double-encoded', 'Ã', /Ã\sÂ[¦§][^\n]{0,5}Ã\sÂ[¦§]/],
  ['double-encoded', '‡', /(?:‡[¶ß][^\0-\x7F]){3}/],
  ['escaped', '\\u', /(?:\\u09[89a-fA-F][\da-fA-F]){2}/],
];
const LAST_LETTER = /^[^]{0,3}\S*/;
/** The punctuation at the start of a passage closes the Bangla before it. */
const CLOSING_MARKS = /^[\s।॥|?!.,;:”’)]*/;

const known = new WeakMap<Prose, GarbledText>();

/** The stretches of an earlier version, if given, spare searching the passages that did not change. */
export function garbledOf(prose: Prose, previous?: GarbledText): GarbledText {
  if (!known.has(prose)) known.set(prose, findGarbled(prose.text, previous));
  return known.get(prose)!;
}

function findGarbled(text: string, previous?: GarbledText): GarbledText {
  if (!previous) return { text, stretches: stretchesIn(text, 0, text.length) };
  const [start, end] = changedRange(previous.text, text);
  // An empty line is three characters at most, so one that ends this far on is in both versions.
  const [from, to] = [passageStart(text, start), passageEnd(text, end + 2)];
  const shift = text.length - previous.text.length;
  const before = previous.stretches.filter(({ range }) => range[0] < from);
  const after = previous.stretches
    .filter(({ range }) => range[0] >= to - shift)
    .map(({ kind, range }): Garbled => ({ kind, range: [range[0] + shift, range[1] + shift] }));
  return { text, stretches: [...before, ...stretchesIn(text, from, to), ...after] };
}

/** The text with an ellipsis and spaces for each stretch, so that offsets hold and no phrase runs across one. */
export function withoutGarbled({ text, stretches }: GarbledText): string {
  if (stretches.length === 0) return text;
  const joiner = new Joiner();
  let done = 0;
  for (const { range } of stretches) {
    // A sentence that ended in the stretch still ends there.
    const blank = text.slice(range[0] + 1, range[1]).replace(/[^\r\n|?!]|[|?!](?!$)/g, ' ');
    joiner.add(`${text.slice(done, range[0])}…${blank}`);
    done = range[1];
  }
  return joiner.text + text.slice(done);
}

function stretchesIn(text: string, from: number, to: number): Garbled[] {
  const stretches: Garbled[] = [];
  const part = text.slice(from, to);
  for (let end = 0; (CLUE.lastIndex = end), CLUE.test(part);) {
    const clue = from + CLUE.lastIndex - 1;
    const start = passageStart(text, clue);
    end = passageEnd(text, clue) - from;
    if (from + end - start < MIN_LENGTH) continue;
    for (const { kind, range } of garbledIn(text.slice(start, from + end)))
      stretches.push({ kind, range: [start + range[0], start + range[1]] });
  }
  return stretches;
}

function passageStart(text: string, offset: number): number {
  for (; offset > 0; offset--) {
    AT_PASSAGE_END.lastIndex = offset - 1;
    if (AT_PASSAGE_END.test(text)) break;
  }
  return offset;
}

function passageEnd(text: string, offset: number): number {
  PASSAGE_END.lastIndex = offset;
  return PASSAGE_END.test(text) ? PASSAGE_END.lastIndex - 1 : text.length;
}

function garbledIn(passage: string): Garbled[] {
  const [kind, letterStart] = PATTERNS.find(([, , letters]) => letters.test(passage)) ?? [];
  if (kind && letterStart) {
    const last = passage.lastIndexOf(letterStart);
    return [{ kind, range: [passage.indexOf(letterStart), last + LAST_LETTER.exec(passage.slice(last))![0].length] }];
  }
  const opened = passage.replace(CLOSING_MARKS, (marks) => ' '.repeat(marks.length));
  return bijoyStretches(opened).map((range) => ({ kind: 'bijoy', range }));
}

/** The runs of words that are surely Bijoy. */
export function bijoyStretches(text: string): Range[] {
  const stretches: [number, number][] = [];
  for (const { start, text: word } of bijoyWords(text, false)) {
    const last = stretches.at(-1);
    if (last && !text.slice(last[1], start).trim()) last[1] = start + word.length;
    else stretches.push([start, start + word.length]);
  }
  return stretches.filter((stretch) => isMostlyBijoy(text.slice(...stretch)));
}
