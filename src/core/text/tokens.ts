/** One scan writes a text's words and numbers into typed arrays. */
import { grown, int32Arrays } from './arrays';
import { changedRange } from './changed-range';
import type { Forms } from './forms';
import { gapFlags } from './gaps';
import { garbledOf, withoutGarbled, type GarbledText } from './garbled';
import { Kind, kindAt, kindOf, SPACE } from './letters';
import type { Prose } from './prose/prose';
import { indexFrom, type Range } from './range';
import {
  addressEnd,
  breaksWord,
  endsAnyWord,
  isHashtag,
  MAX_WORD_LENGTH,
  wordEnd,
  type WordKnowledge,
} from './word-end';

export interface Tokens {
  /** The text that `starts` and `ends` point into, with its garbled stretches blanked out. */
  readonly text: string;
  readonly garbled: GarbledText;
  readonly count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The id of each token in `Forms`. */
  readonly forms: Int32Array;
  /** The `Gap` flags of what follows each token. */
  readonly gaps: Int32Array;
}

const MAX_PLAIN_WORD_LENGTH = 13;
const BEFORE_BANGLA = 0x97f;
const RECENT_BITS = 16;
/** The golden ratio, which spreads integers well. */
const MIX = 0x9e3779b1 | 0;

export class Tokeniser {
  /** The start, end and form of each token of the scan under way. */
  private found = new Int32Array(0);
  private count = 0;
  /** By hash, the three integers and the form of the latest plain word. */
  private readonly recent = new Int32Array(4 << RECENT_BITS);

  constructor(
    private readonly forms: Forms,
    private readonly knowledge: WordKnowledge,
  ) {}

  /** Given the tokens of an earlier version of the text, it scans only the paragraphs that differ. */
  scan(prose: Prose, previous?: Tokens): Tokens {
    const garbled = garbledOf(prose, previous?.garbled);
    const text = withoutGarbled(garbled);
    if (previous) return this.rescan(text, garbled, previous);
    this.find(text, 0, text.length);
    return this.fill(allocate(text, garbled, this.count), 0, this.count);
  }

  private rescan(text: string, garbled: GarbledText, previous: Tokens): Tokens {
    const [from, to] = changedLines(previous.text, text);
    const shift = text.length - previous.text.length;
    const before = indexFrom(previous.starts, from);
    const resume = indexFrom(previous.starts, to - shift);
    this.find(text, from, to);
    const fresh = this.count;
    const tokens = allocate(text, garbled, before + fresh + previous.count - resume);
    copy(previous, 0, before, tokens, 0, 0);
    copy(previous, resume, previous.count, tokens, before + fresh, shift);
    return this.fill(tokens, before, fresh);
  }

  /** Tokens that were cut elsewhere, given as ranges in order. */
  adopt(text: string, ranges: readonly Range[]): Tokens {
    this.count = 0;
    for (const [start, end] of ranges)
      this.keep(start, end, this.forms.idOf(text.slice(start, Math.min(end, start + MAX_WORD_LENGTH))));
    return this.fill(allocate(text, { text, stretches: [] }, ranges.length), 0, ranges.length);
  }

  private find(text: string, from: number, to: number): void {
    this.count = 0;
    for (let start = this.findPlainWords(text, from, to); start < to;) {
      let end = kindAt(text, start) === Kind.Foreign ? addressEnd(text, start) : start;
      if (end === start) {
        end = wordEnd(text, start, this.knowledge);
        if (isHashtag(text, start) && text.slice(start, end).includes('_')) start--;
        if (end - start <= MAX_WORD_LENGTH) this.keep(start, end, this.forms.idOf(text.slice(start, end)));
      }
      start = this.findPlainWords(text, end, to);
    }
  }

  /**
   * Nearly every token is a short run of Bangla letters. This keeps those, and gives the start of the first other token.
   * A letter needs seven bits, so such a word fits in three integers, which find its form without reading it again.
   */
  private findPlainWords(text: string, from: number, to: number): number {
    const { recent } = this;
    let start = from;
    let a = 0,
      b = 0,
      c = 0;
    for (let i = from; i < to; i++) {
      const code = text.charCodeAt(i);
      const kind = kindOf(code);
      if (kind === Kind.Bangla && i - start < MAX_PLAIN_WORD_LENGTH) {
        c = (c << 7) | (b >>> 25);
        b = (b << 7) | (a >>> 25);
        a = (a << 7) | (code - BEFORE_BANGLA);
        continue;
      }
      if (i === start ? kind <= Kind.Digit : code !== SPACE && !endsAnyWord(text, i, kind)) break;
      if (i > start) {
        const at = 4 * (Math.imul(a + Math.imul(b + Math.imul(c, MIX), MIX), MIX) >>> (32 - RECENT_BITS));
        if (recent[at] !== a || recent[at + 1] !== b || recent[at + 2] !== c) {
          recent[at] = a;
          recent[at + 1] = b;
          recent[at + 2] = c;
          recent[at + 3] = this.forms.idOf(text.slice(start, i));
        }
        this.keep(start, i, recent[at + 3]);
        a = b = c = 0;
      }
      start = i + 1;
    }
    return start;
  }

  private keep(start: number, end: number, form: number): void {
    const at = 3 * this.count++;
    const found = (this.found = grown(this.found, at + 3));
    found[at] = start;
    found[at + 1] = end;
    found[at + 2] = form;
  }

  /** Moves what the scan found into place, and reads the gaps that it touches. */
  private fill(tokens: Tokens, at: number, count: number): Tokens {
    const { text, starts, ends, forms, gaps } = tokens;
    const { found } = this;
    for (let i = 0; i < count; i++) {
      starts[at + i] = found[3 * i];
      ends[at + i] = found[3 * i + 1];
      forms[at + i] = found[3 * i + 2];
    }
    for (let i = Math.max(0, at - 1); i < at + count; i++) {
      const isLast = i + 1 === tokens.count;
      const next = isLast ? text.length : starts[i + 1];
      const isOneSpace = !isLast && next === ends[i] + 1 && text.charCodeAt(ends[i]) === SPACE;
      gaps[i] = isOneSpace ? 0 : gapFlags(text, ends[i], next, this.forms.keys[forms[i]]);
    }
    return tokens;
  }
}

function allocate(text: string, garbled: GarbledText, count: number): Tokens {
  const [starts, ends, forms, gaps] = int32Arrays(count, count, count, count);
  return { text, garbled, count, starts, ends, forms, gaps };
}

function copy(source: Tokens, from: number, to: number, target: Tokens, at: number, shift: number): void {
  if (from === to) return;
  for (const column of ['starts', 'ends', 'forms', 'gaps'] as const)
    target[column].set(source[column].subarray(from, to), at);
  const { starts, ends } = target;
  for (let i = at; shift !== 0 && i < at + to - from; i++) {
    starts[i] += shift;
    ends[i] += shift;
  }
}

/** The whole lines of `text` outside which it equals `old`. No word of either version runs across their edges. */
function changedLines(old: string, text: string): Range {
  const [start, end] = changedRange(old, text);
  const lineStart = (offset: number): number => offset && text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = (offset: number): number => (text.indexOf('\n', offset) + 1 || text.length + 1) - 1;
  let from = lineStart(start);
  while (from > 0 && breaksWord(text, from - 1)) from = lineStart(from - 1);
  // The edit may have taken a hyphen from the end of its line, so the next line is always scanned too.
  let to = lineEnd(lineEnd(end) + 1);
  while (to < text.length && breaksWord(text, to)) to = lineEnd(to + 1);
  return [from, to];
}
