/** What each UTF-16 code unit means to the scanner. */

export const SPACE = 0x20;
export const ZERO_WIDTH_SPACE = '\u200B';
export const SOFT_HYPHEN = '\u00AD';
export const NON_JOINER = '\u200C';
export const JOINER = '\u200D';
export const NUKTA = '\u09BC';
export const HASANTA = '\u09CD';
export const CHANDRABINDU = '\u0981';
export const CURRENCY_FOUR = '\u09F7';
/** Joiners, soft hyphens, direction marks and byte order marks: none shows, and none ends a word. */
export const INVISIBLES = '\u00AD\u034F\u200C-\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF';

/** Character classes for regular expressions. */
/** A word may be broken at the end of a line after one of these. */
export const BREAKING_HYPHENS = `${SOFT_HYPHEN}\u2010\\-`;
/** What may close between a word and its ending, as in “বলাকা”র and (সা.)-এর. */
export const CLOSING_MARKS = `[.?!]?[’'ʼ‘”"»)\\]]{1,3}`;
export const VOWELS = 'অ-ঔ';
export const VOWEL_SIGNS = 'া-ৌ';

/** The kinds up to `Digit` start a token. */
export const enum Kind {
  Bangla = 1,
  /** A letter of any other script. */
  Foreign = 2,
  Digit = 3,
  /** A combining mark of another script. */
  Mark = 4,
  Invisible = 5,
  Visarga = 6,
  Space = 7,
  LineBreak = 8,
  /** The danda, what people type for it, and the question and exclamation marks. */
  Terminator = 9,
  Dot = 10,
  Hyphen = 11,
  /** A quotation mark or a bracket that can close. */
  Closer = 12,
  /** It mostly stands between words, but is inside #বাজে_সার্ভিস and is mistyped for the apostrophe of ফিফা‘র. */
  Connector = 13,
  Other = 14,
}

const PATTERNS: readonly (readonly [kind: Kind, pattern: RegExp])[] = [
  [Kind.Visarga, /ঃ/],
  [Kind.Bangla, /[\u0980-\u09E3ৰৱ]/],
  [Kind.Invisible, new RegExp(`[${INVISIBLES}]`)],
  [Kind.Digit, /\p{Nd}/u],
  [Kind.Closer, /[”’"'»)\]ʼ]/],
  [Kind.Foreign, /\p{L}/u],
  [Kind.Mark, /\p{M}/u],
  [Kind.LineBreak, /[\n\r\f\u0085\u2028\u2029]/],
  [Kind.Space, new RegExp(`[\\s${ZERO_WIDTH_SPACE}]`)],
  [Kind.Terminator, new RegExp(`[।॥|${CURRENCY_FOUR}?!]`)],
  [Kind.Dot, /\./],
  [Kind.Hyphen, /[-‐‑]/],
  [Kind.Connector, /[_‘]/],
];

const kinds = new Uint8Array(0x10000);

function learnKind(code: number): Kind {
  const character = String.fromCharCode(code);
  return (kinds[code] = PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? Kind.Other);
}

export function kindOf(code: number): Kind {
  return kinds[code] || learnKind(code);
}

/** The kind of the code unit at an offset. The end of the text counts as a line break. */
export function kindAt(text: string, offset: number): Kind {
  return offset < text.length ? kindOf(text.charCodeAt(offset)) : Kind.LineBreak;
}
