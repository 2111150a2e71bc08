/** What stands between one token and the next. */
import { Kind, kindAt } from './letters';
import { addressEnd } from './word-end';

/** Flags. A gap of spaces alone is 0. */
export const enum Gap {
  /** A hyphen with no space around it. */
  Hyphen = 1,
  /** Any other punctuation. No phrase runs across it. */
  Pause = 2,
  /** A mark that can end a sentence. */
  End = 4,
  /** A quotation mark or a bracket closes after that mark. */
  Quoted = 8,
  Line = 16,
  /** An empty line, or the end of the text. */
  Paragraph = 32,
  /** The dot of an abbreviation. */
  Abbreviation = 64,
}

/** No term is found across these. */
export const PHRASE_BREAK = Gap.Pause | Gap.End | Gap.Paragraph;

/** Whether a gap has punctuation, but ends no sentence and no line. */
export const isMerePause = (gap: Gap): boolean => gap === Gap.Pause;

/** What stands for a gap between the words of a label. */
export const separatorOf = (gap: Gap): string => (gap & Gap.Hyphen ? '-' : gap & Gap.Abbreviation ? '. ' : ' ');

const ONE_SYLLABLE = '(?!(?:না|নি|তো|হ্যাঁ)$)(?:[অ-ঔ]|[ক-হ]়?(?:্[ক-হ])*[া-ৌ]?)ং?';
const LETTER_NAMES = 'এফ এইচ আই এল এম এন কিউ আর এস ইউ ডব্লিউ এক্স ওয়াই জেড';
const BANGLA_SHORT_FORMS = 'মোছা মোসা মোহা মুহা মাও এড অ্যাড এ্যাড অধ্যা প্রফে ইঞ্জি প্রকৌ কিমি সেমি মিমি আনু রহ অব বিদ্র';
const LATIN_SHORT_FORMS = '[a-z] mr mrs ms dr prof md st vs jr sr ltd inc fig vol';
const ABBREVIATION = new RegExp(
  `^(?:${[ONE_SYLLABLE, LETTER_NAMES, BANGLA_SHORT_FORMS, LATIN_SHORT_FORMS].join(' ').replaceAll(' ', '|')})$`,
);

/** The flags for the text from `start` to `end`, which follows the token with the given spelling key. */
export function gapFlags(text: string, start: number, end: number, key: string): number {
  let flags = 0;
  for (let i = start; i < end; i++) {
    const kind = kindAt(text, i);
    if (kind === Kind.Space || kind === Kind.Invisible) continue;
    if (kind === Kind.LineBreak) {
      if (text.slice(i, i + 2) !== '\r\n') flags |= flags & Gap.Line ? Gap.Paragraph : Gap.Line;
    } else if (kind === Kind.Hyphen && end - start === 1) flags |= Gap.Hyphen;
    else if (i === start && (kind === Kind.Dot || kind === Kind.Visarga) && ABBREVIATION.test(key)) {
      flags |= Gap.Abbreviation;
    } else {
      flags |= Gap.Pause;
      if (kind === Kind.Foreign) i = Math.max(i, addressEnd(text, i) - 1);
      else if (flags & Gap.Line) continue;
      else if (kind === Kind.Terminator || (kind === Kind.Dot && isFullStop(text, i))) flags |= Gap.End;
      else if (kind === Kind.Closer && flags & Gap.End && kindAt(text, i - 1) !== Kind.Space) flags |= Gap.Quoted;
    }
  }
  return end === text.length ? flags | Gap.Line | Gap.Paragraph : flags;
}

/** A dot in an ellipsis or in a file name ends nothing. */
function isFullStop(text: string, offset: number): boolean {
  const next = kindAt(text, offset + 1);
  return text[offset - 1] !== '.' && (next === Kind.Space || next === Kind.LineBreak || next === Kind.Closer);
}
