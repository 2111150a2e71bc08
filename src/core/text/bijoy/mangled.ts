/**
 * What copying from a PDF, a word processor or a web page does to Bijoy. Such programs take the glyphs for the
 * characters whose codes they have, and decompose, flatten or "correct" them. A repair keeps every offset.
 */

/** Pads a repair that is shorter than what it replaces. It is the word joiner, which does not show. */
export const FILLER = '\u2060';

/** Each accent as a combining mark, and the glyph that has the code of its spacing form. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0301': '´',
  '\u0302': 'ˆ',
  '\u0303': '˜',
  '\u0304': '¯',
  '\u0308': '¨',
  '\u0327': '¸',
};
const ACCENT = `[${Object.keys(ACCENTS).join('')}]`;
/** Windows-1252 from 0x80 to 0x9F. A program that assumes Latin-1 leaves control characters at these codes. */
const HIGH_CODES = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '1⁄4': '¼',
  '1⁄2': '½',
  '3⁄4': '¾',
  Đ: 'Ð',
  '∙': '·',
  '⋅': '·',
  ˉ: '¯',
  '‾': '¯',
};
/** The consonants that take a la-phala, whose code is that of the soft hyphen. */
const TAKES_LA_PHALA = '[Mcejk¤¯ú]';

/** A glyph at the code of a control character, or where Word keeps the glyphs of a symbol font. */
function glyphAtCode(character: string): string {
  const code = character.charCodeAt(0) & 0xff;
  return HIGH_CODES[code - 0x80] ?? String.fromCharCode(code);
}

/** A letter and an accent are one glyph if Windows-1252 has them as one. */
function composed(pair: string): string {
  const glyph = pair.normalize();
  return /^[\xC0-\xFFŠšŸ]$/.test(glyph) ? glyph : pair;
}

const SURE_REPAIRS: readonly (readonly [pattern: RegExp, repair: (found: string) => string])[] = [
  // A symbol that stands before a word is a bullet, unless it has the code of a leading sign.
  [/[\x80-\x9F\uF086-\uF089]|(?<=\S)[\uF020-\uF0FF]|[\uF020-\uF0FF](?=[\uF021-\uF0FF])/g, glyphAtCode],
  [new RegExp(Object.keys(LOOK_ALIKES).join('|'), 'g'), (found) => LOOK_ALIKES[found]],
  // At the start of a word, an A with the dots is অ্য and not the conjunct at the code of Ä.
  [new RegExp(`(?!\\bA\u0308v)[A-Za-z](?:${ACCENT}|[\u0300\u030A\u030C])`, 'g'), composed],
  // The ya-phala never opens a word. The other accents may, and then the space before them is a real one.
  [/ \u0308/g, () => '¨'],
  [new RegExp(`(?<!\\S) ${ACCENT}|(?<![^,.|;:!?] )${ACCENT}`, 'g'), (found) => ACCENTS[found.at(-1)!]],
  // These shapes of the leading signs open a word, so they are no word themselves.
  [/(?<!\S)[†ˆ] (?=[K-Z_`a-q\xB0-\xFF])/g, (found) => found[0]],
  // An upper form ends no word either, so the punctuation after it was a lower form.
  [/(?<=[š¯])--?/g, () => '—'],
  [/(?<=¯)'/g, () => '’'],
  [/(?<=[¯®])</g, () => '‹'],
];

/** The repairs that only a dictionary can tell from real punctuation and letters. The first reading is the default. */
const DOUBTFUL_REPAIRS: readonly (readonly [pattern: string, readings: readonly string[]])[] = [
  ...Object.entries(ACCENTS).map(([mark, glyph]) => [` ${mark}`, [glyph, ` ${glyph}`]] as const),
  [`(?<=${TAKES_LA_PHALA})-`, ['-', '\u00AD']],
  [`(?<=${TAKES_LA_PHALA})‐`, ['‐', '\u00AD']],
  ['(?<=[K-Zdfop])-', ['-', '–']],
  ["(?<=š)'", ['’', '‘']],
  ['(?<=[iª«ÖµÎå])"(?![PQT])', ['"', '“']],
  ['"(?=[PQT])', ['"', '”']],
  ['(?<=[K-Zdef])\\.\\.\\.', ['...', '…']],
  ['(?<=[K-Zdf]),(?=\\S)', [',', '‚']],
  ['(?<=\\S)TM', ['TM', '™']],
  ['(?<!\\d)1(?!\\d)', ['1', '¹']],
  ['(?<!\\d)2(?!\\d)', ['2', '²']],
  ['(?<!\\d)3(?!\\d)', ['3', '³']],
  ['(?<=[UWNZó÷³`])a', ['a', 'ª']],
];
const DOUBTFUL = new RegExp(DOUBTFUL_REPAIRS.map(([pattern]) => `(${pattern})`).join('|'), 'g');
/** Each doubt doubles the readings of a word. */
const MAX_DOUBTS = 4;

const padded = (glyphs: string, length: number): string => glyphs.padEnd(length, FILLER);

function surelyRepaired(text: string): string {
  return SURE_REPAIRS.reduce(
    (before, [pattern, repair]) => before.replace(pattern, (found) => padded(repair(found), found.length)),
    text,
  );
}

/** The text with the repairs that need no dictionary, and without what is not a glyph. */
export function repaired(text: string): string {
  return surelyRepaired(text)
    .replace(new RegExp(ACCENT, 'g'), (mark) => ACCENTS[mark])
    .replace(/[\uFB00-\uFB04]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\u200B-\u200F\u2060\uFEFF]/g, '');
}

export interface Repair {
  /** As long as the word. */
  readonly glyphs: string;
  /** How many of its glyphs depart from the default reading. */
  readonly guesses: number;
}

/** The ways to read a word that may be mangled, the default first. */
export function repairsOf(word: string): Repair[] {
  const sure = surelyRepaired(word);
  let repairs: Repair[] = [{ glyphs: sure, guesses: 0 }];
  for (const match of [...sure.matchAll(DOUBTFUL)].slice(0, MAX_DOUBTS)) {
    const [, readings] = DOUBTFUL_REPAIRS[match.indexOf(match[0], 1) - 1];
    const [start, end] = [match.index, match.index + match[0].length];
    repairs = repairs.flatMap(({ glyphs, guesses }) =>
      readings.map((reading, i) => ({
        glyphs: glyphs.slice(0, start) + padded(reading, end - start) + glyphs.slice(end),
        guesses: guesses + i,
      })),
    );
  }
  return repairs;
}
