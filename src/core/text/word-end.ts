/** Where a word or a number ends. */
import { BREAKING_HYPHENS, HASANTA, Kind, kindAt, SOFT_HYPHEN, SPACE, ZERO_WIDTH_SPACE } from './letters';
import { spellingKey } from './spelling-key';

/** What the scanner asks of the language when the characters alone do not decide. Both take spelling keys. */
export interface WordKnowledge {
  /** Whether this is a case ending or the like, as in UNESCO-এর. */
  isEnding(key: string): boolean;
  isWord(key: string): boolean;
}

/** A longer run of letters is no word of any language, and is passed over. */
export const MAX_WORD_LENGTH = 100;

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

/** A visarga belongs to the word after these stems. Anywhere else it was typed for a dot or a colon. */
const STEM_WITH_VISARGA = new RegExp(
  `${anyOf('দু দূ নি নৈ পুন পুণ পৌন বহি অত ইত ন্ত স্বত বয় অধ মন প্রাত পয় রজ শির চতু তপ যশ তেজ জ্যোতি সদ্য উচ্চৈ মফ ছন্দ বক্ষ')}$`,
);
const WORD_WITH_VISARGA = new RegExp(`^${anyOf('আ উ ও এ বা ছি হা পুন আন্ত অন্ত')}$`);
/** These are no words by themselves, so the hyphen after them is inside a word. */
const PREFIX = new RegExp(`^${anyOf('ই টি অ গণ ভূ উপ সহ আল নন কো প্রো সাব ডি এক্স ভাইস সেমি অ্যান্টি')}$`);
/** A shortened numeral or verb keeps its apostrophe inside the word: দু’জন, হ’ল, ক’রে. */
const SHORTENED = new RegExp(`^${anyOf('দু ছ ন ক হ ব')}$`);
const APOSTROPHE = /[’'ʼ]/;
const INSIDE_NUMBER = /[.,:/ঃ]/;
const DEPENDENT_SIGN = /[\u0981\u0982\u09BC-\u09D7]/;
const ADDRESS = /(?:[a-z][a-z+]{1,10}:\/\/|www\.|[\w.+-]{1,64}@[\w-]{1,64}\.)[^\s।“”‘’<>()]*[^\s।“”‘’<>().,;:!?]/iy;
const PROGRAMMING_SUFFIX = /\+\+|#(?!\w)|\.js\b/y;
/** Markdown and HTML make a space of the line break after a soft hyphen. */
const WORD_BREAK = new RegExp(`[${BREAKING_HYPHENS}][ \\t]*(\\r\\n?|\\n)[ \\t]*|${SOFT_HYPHEN} `, 'y');
const AFTER_HYPHEN = new RegExp(`(?<=[${BREAKING_HYPHENS}][ \\t]*\\r?)`, 'y');

/** Whether a word may run on past the line feed at an offset. */
export function breaksWord(text: string, lineFeed: number): boolean {
  AFTER_HYPHEN.lastIndex = lineFeed;
  return AFTER_HYPHEN.test(text);
}

/** The end of the web or mail address that starts here, or `start` if none does. */
export function addressEnd(text: string, start: number): number {
  ADDRESS.lastIndex = start;
  return ADDRESS.test(text) ? ADDRESS.lastIndex : start;
}

/** Whether no run of Bangla letters goes on past this kind of character. */
export function endsAnyWord(kind: Kind): boolean {
  return kind === Kind.Terminator || kind === Kind.LineBreak || kind === Kind.Dot || kind === Kind.Other;
}

/** The end of the token that starts here. It passes a space or a line break only after a hyphen. */
export function wordEnd(text: string, start: number, knowledge: WordKnowledge): number {
  let end = runEnd(text, start);
  while (end < text.length && text.charCodeAt(end) !== SPACE && end - start <= MAX_WORD_LENGTH) {
    const further = brokenWordEnd(text, start, end, knowledge) ?? continuation(text, start, end, knowledge);
    if (further === end) break;
    end = further;
  }
  return end;
}

/** The end of a run in one script. Latin letters and digits run together, as in G20 and 5G. */
function runEnd(text: string, start: number): number {
  const bangla = kindAt(text, start) === Kind.Bangla;
  let end = start + 1;
  for (let i = end; ; i++) {
    const kind = kindAt(text, i);
    if (bangla ? kind === Kind.Bangla : kind >= Kind.Foreign && kind <= Kind.Mark) end = i + 1;
    // A joiner after a hasanta changes the shape of the letter, so it belongs to the word even at its end.
    else if (kind === Kind.Invisible) end += Number(text[i - 1] === HASANTA);
    else return end;
  }
}

/** The end of a word that is broken across lines at `end`. A plain hyphen may as well stand between two words. */
function brokenWordEnd(text: string, start: number, end: number, knowledge: WordKnowledge): number | undefined {
  const hyphen = text[end - 1] === SOFT_HYPHEN ? end - 1 : end;
  if (text[hyphen] !== SOFT_HYPHEN && kindAt(text, hyphen) !== Kind.Hyphen) return undefined;
  WORD_BREAK.lastIndex = hyphen;
  const found = WORD_BREAK.exec(text);
  const rest = WORD_BREAK.lastIndex;
  if (!found || kindAt(text, rest) > Kind.Foreign || kindAt(text, rest) !== kindAt(text, hyphen - 1)) return undefined;
  const further = runEnd(text, rest);
  if (further - start > MAX_WORD_LENGTH) return undefined;
  if (text[hyphen] === SOFT_HYPHEN && found[1]) return further;
  const isBangla = kindAt(text, rest) === Kind.Bangla;
  return isBangla && knowledge.isWord(spellingKey(text.slice(start, further))) ? further : undefined;
}

/** The end of the next piece of the token that so far runs from `start` to `end`, or `end` if it is complete. */
function continuation(text: string, start: number, end: number, knowledge: WordKnowledge): number {
  const link = kindAt(text, end);
  if (link === Kind.Terminator || link === Kind.LineBreak) return end;
  const first = kindAt(text, start);
  const last = kindAt(text, end - 1);
  const next = kindAt(text, end + 1);
  const key = (from: number, to: number): string => spellingKey(text.slice(from, Math.min(to, from + MAX_WORD_LENGTH)));

  if (link === Kind.Bangla) {
    const further = runEnd(text, end);
    return first === Kind.Digit || knowledge.isEnding(key(end, further)) ? further : end;
  }
  if (last === Kind.Digit && next === Kind.Digit && INSIDE_NUMBER.test(text[end])) return runEnd(text, end + 1);
  if (link === Kind.Visarga) {
    if (next === Kind.Bangla) return STEM_WITH_VISARGA.test(key(start, end)) ? runEnd(text, end + 1) : end;
    return end + Number(WORD_WITH_VISARGA.test(key(start, end)));
  }
  if (next === Kind.Bangla && text[end] === ZERO_WIDTH_SPACE) {
    const further = runEnd(text, end + 1);
    const inSyllable = text[end - 1] === HASANTA || DEPENDENT_SIGN.test(text[end + 1]);
    return inSyllable || knowledge.isWord(key(start, further)) ? further : end;
  }
  if (next <= Kind.Digit && (link === Kind.Hyphen || APOSTROPHE.test(text[end]))) {
    const further = runEnd(text, end + 1);
    if (next !== Kind.Bangla) return first === Kind.Foreign ? further : end;
    const bound = link === Kind.Hyphen ? PREFIX : SHORTENED;
    return knowledge.isEnding(key(end + 1, further)) || bound.test(key(start, end)) ? further : end;
  }
  PROGRAMMING_SUFFIX.lastIndex = end;
  return last === Kind.Foreign && PROGRAMMING_SUFFIX.test(text) ? PROGRAMMING_SUFFIX.lastIndex : end;
}
