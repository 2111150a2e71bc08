/**
 * Converts between Bijoy and Unicode. Bijoy keeps glyphs in the order in which they are drawn, and Unicode keeps
 * letters in the order in which they are spoken, so each syllable is both looked up and reordered.
 */
import {
  CHANDRABINDU,
  CURRENCY_FOUR,
  HASANTA,
  INVISIBLES,
  JOINER,
  NON_JOINER,
  NUKTA,
  ZERO_WIDTH_SPACE,
} from '../letters';
import { AMBIGUOUS_GLYPHS, COMPOUNDS, GLYPHS, REPH, VISIBLE_HASANTA } from './glyphs';
import { repaired } from './mangled';

const CONSONANT = `[ক-হ]${NUKTA}?`;
const AU_MARK = '\u09D7';
/** The signs that are drawn before their consonants. */
const LEADING_SIGN = '[িেৈ]';
/** No syllable has this many parts. The bound keeps a regular expression's stack small on any input. */
const FEW = '{0,8}';

const DRAWN_SYLLABLE = new RegExp(
  `(${LEADING_SIGN}?)(${CONSONANT}(?:[${HASANTA}${VISIBLE_HASANTA}]${CONSONANT})${FEW})` +
    `((?:${HASANTA}${CONSONANT}|[াীুূৃ${AU_MARK}${CHANDRABINDU}${REPH}])${FEW})`,
  'g',
);
const PHALA = new RegExp(`${HASANTA}${CONSONANT}`, 'g');
const NOT_A_SIGN = new RegExp(`${HASANTA}${CONSONANT}|[${CHANDRABINDU}${REPH}]`, 'g');
const HASANTA_BETWEEN = new RegExp(`(?<=([ক-হ]))${VISIBLE_HASANTA}(?=([ক-হ]))`, 'g');
/** An ampersand that follows no letter is an ampersand. */
const HASANTA_AT_END = new RegExp(`(?<=[\u0981-\u09E3])${VISIBLE_HASANTA}`, 'g');

/** Reads a text that is known to be all Bijoy, such as a run set in SutonnyMJ. */
export function decodeBijoy(glyphs: string): string {
  return lettersOf(repaired(glyphs))
    .replace(DRAWN_SYLLABLE, spokenOrder)
    .replace(HASANTA_BETWEEN, (_, first: string, second: string) =>
      wouldJoin(first, second) ? HASANTA + NON_JOINER : HASANTA,
    )
    .replace(HASANTA_AT_END, HASANTA)
    .normalize();
}

/** The letters of each glyph, still in the order of drawing. */
export function lettersOf(glyphs: string): string {
  let letters = '';
  for (let i = 0; i < glyphs.length; i++) {
    const ambiguity = AMBIGUOUS_GLYPHS.get(glyphs[i]);
    if (ambiguity) ambiguity[0].lastIndex = i;
    letters += ambiguity && !ambiguity[0].test(glyphs) ? ambiguity[1] : (GLYPHS.get(glyphs[i]) ?? glyphs[i]);
  }
  // An upper and a lower form each bring a hasanta, and আ is drawn as অ with an a-kar.
  return letters.replaceAll(HASANTA + HASANTA, HASANTA).replace(/অ(ঁ?)া/g, 'আ$1');
}

/** Typists put the marks after a consonant in any order, since all orders look the same. */
function spokenOrder(_: string, leadingSign: string, consonants: string, marks: string): string {
  // Without a joiner, র before a ya-phala would turn into a reph.
  const base = consonants.replace(/^র(?=্)/, `র${JOINER}`);
  if (!marks) return base + leadingSign;
  const reph = marks.includes(REPH) ? `র${HASANTA}` : '';
  const phalas = marks.match(PHALA)?.join('') ?? '';
  const joiner = phalas && base === 'র' ? JOINER : '';
  const nasal = marks.includes(CHANDRABINDU) ? CHANDRABINDU : '';
  return reph + base + joiner + phalas + leadingSign + marks.replace(NOT_A_SIGN, '') + nasal;
}

/** The glyphs for a run of letters. Later entries win, so the table of glyphs is read backwards. */
const SPELLINGS = new Map<string, string>([
  // Of the upper and lower forms, only the phalas go with any consonant.
  ...[...GLYPHS]
    .filter(([, letters]) => /^(?:্[নবমযরল]|[^্]|[^্].*[^্])$/.test(letters))
    .map(([glyph, letters]) => [letters, glyph] as const)
    .reverse(),
  ...COMPOUNDS.map((glyphs) => [lettersOf(glyphs), glyphs] as const),
  [HASANTA, VISIBLE_HASANTA],
  // The font has other glyphs at the codes of these two marks.
  ['–', 'Ñ'],
  ['…', '...'],
  // These marks have no code in Windows-1252.
  ...[...'‐‑−'].map((hyphen) => [hyphen, '-'] as const),
  ['―', 'Ñ'],
  ['ʼ', 'Õ'],
]);
const MAX_SPELLING_LENGTH = Math.max(...[...SPELLINGS.keys()].map((letters) => letters.length));

/** Whether two consonants have a joined shape, so that a hasanta between them shows only if it is asked to. */
function wouldJoin(first: string, second: string): boolean {
  return first === 'র' || SPELLINGS.has(first + HASANTA + second) || SPELLINGS.has(HASANTA + second);
}

const JOINERS = `[${JOINER}${NON_JOINER}]`;
/** A phala can also follow a vowel, as in অ্যাপ, or be typed after a vowel sign. */
const SPOKEN_SYLLABLE = new RegExp(
  `(র${HASANTA}(?=[ক-হ]))?(${CONSONANT}(?:${JOINERS}?${HASANTA}${CONSONANT})${FEW})` +
    `([া-ৌ]?)(${CHANDRABINDU}?)(?:(${HASANTA})(?![যর])${JOINERS}?)?|${HASANTA}[যর]|[^]`,
  'g',
);
/** Ways of typing that a Unicode font draws like the standard one, or that readers take for it. */
const RESPELLINGS = (
  [
    [`(?!${JOINERS})[${INVISIBLES}${ZERO_WIDTH_SPACE}]`, ''],
    [`(${JOINERS})${JOINERS}+`, '$1'],
    [`ত${HASANTA}${JOINER}(?![যর])`, 'ৎ'],
    // No word opens with a reph on য, and a joiner on either side of the hasanta asks for the ya-phala.
    [`(?<![ঁ-ৣ])র${HASANTA}য(?!${NUKTA})|র${HASANTA}${JOINERS}য(?!${NUKTA})`, `র${JOINER}${HASANTA}য`],
    // A joiner counts only in র‍্য, and a non-joiner only where it keeps two consonants apart.
    [
      `(?<!র)${JOINERS}(?=${HASANTA})|(?<![ক-হ${NUKTA}]${HASANTA})${NON_JOINER}(?!${HASANTA})|${JOINER}(?!${HASANTA})`,
      '',
    ],
    [`${HASANTA}+`, HASANTA],
    [`${CHANDRABINDU}([া-ৌ])`, `$1${CHANDRABINDU}`],
    [`([া-ৌ])${NUKTA}`, `${NUKTA}$1`],
    [`ব${NUKTA}`, 'র'],
    [`(?<![ডঢয])${NUKTA}`, ''],
    [CURRENCY_FOUR, '।'],
  ] as const
).map(([pattern, replacement]) => [new RegExp(pattern, 'g'), replacement] as const);
/** A word with the invisible marks in it, or one punctuation mark. */
export const BANGLA_RUN = new RegExp(
  `[\u0980-\u09F6\u09F8-\u09FF][\u0980-\u09F6\u09F8-\u09FF${INVISIBLES}${ZERO_WIDTH_SPACE}]*|[।॥${CURRENCY_FOUR}“”‘’ʼ–—―…‐‑−]`,
  'g',
);
/** The leading signs have shapes without a headline for the start of a word. */
const AT_WORD_START: Readonly<Record<string, string>> = { '‡': '†', '‰': 'ˆ' };
/** These end in a curve rather than a stem, and take other shapes of the signs below them. */
const ROUND_FOOTED = /[KOPQSTUVWXZdf¶¢]$/;
const UNDER_ROUND_FOOT: Readonly<Record<string, string>> = { y: 'z', '~': '‚', '„': '…' };
const UNDER_RA_PHALA: Readonly<Record<string, string>> = { y: 'æ', '~': 'ƒ' };

/** The glyphs for all the Bangla and the punctuation of a text. Whatever has no glyph stays as it is. */
export function toBijoy(text: string): string {
  const known = new Map<string, string>();
  return text.replace(BANGLA_RUN, (run) => known.get(run) ?? known.set(run, encodeRun(run)).get(run)!);
}

function encodeRun(run: string): string {
  return RESPELLINGS.reduce((letters, respelling) => letters.replace(...respelling), run.normalize())
    .normalize()
    .replace(SPOKEN_SYLLABLE, drawnOrder)
    .replace(new RegExp(JOINERS, 'g'), '')
    .replace(/^[‡‰](?=.)/, (sign) => AT_WORD_START[sign]);
}

function drawnOrder(
  syllable: string,
  reph: string | undefined,
  consonants: string | undefined,
  sign: string,
  nasal: string,
  hasanta = '',
): string {
  if (!consonants) return glyphsOf(syllable.replace(/[োৌ]/, (twoPart) => twoPart.normalize('NFD')));
  const [, leading, trailing] = /^([িেৈ]?)(.?)$/.exec(sign.normalize('NFD'))!;
  const letters = consonants.replaceAll(JOINER, '').replaceAll(NON_JOINER, '');
  const rider = reph ? REPH : '';
  const body = /[ুূৃ]/.test(trailing)
    ? withFittedSign(glyphsOf(letters + trailing)) + rider + glyphsOf(nasal)
    : glyphsOf(letters) + rider + glyphsOf(nasal + trailing);
  // A leading sign stands before the last joined shape, not before a consonant whose hasanta shows.
  const last = reph ? 0 : body.lastIndexOf(VISIBLE_HASANTA) + 1;
  return body.slice(0, last) + glyphsOf(leading) + body.slice(last) + glyphsOf(hasanta);
}

function withFittedSign(glyphs: string): string {
  const [base, sign] = [glyphs.slice(0, -1), glyphs.slice(-1)];
  const shapes = /[ªÖÎå]$/.test(base) ? UNDER_RA_PHALA : ROUND_FOOTED.test(base) ? UNDER_ROUND_FOOT : {};
  return base + (shapes[sign] ?? sign);
}

/** Spells letters with the longest ligatures that fit. */
function glyphsOf(letters: string): string {
  let glyphs = '';
  for (let start = 0; start < letters.length;) {
    let end = Math.min(letters.length, start + MAX_SPELLING_LENGTH);
    while (end > start + 1 && (letters[end] === NUKTA || !SPELLINGS.has(letters.slice(start, end)))) end--;
    glyphs += SPELLINGS.get(letters.slice(start, end)) ?? letters[start];
    start = end;
  }
  return glyphs;
}
