/**
 * Tells Bijoy from other text. Bijoy stores the glyphs of a Bangla font at the codes of Windows-1252, so it looks like
 * Latin letters, but with quite other frequencies. The extension host loads this file, so it imports nothing.
 */

/** Roughly the natural logarithm of how much more often a character occurs in Bijoy than in European languages. */
const LETTER_ODDS: readonly (readonly [odds: number, characters: string])[] = [
  [5, '†‡ˆ‰'],
  [3, 'v¨©ª¯¤¦¶š›Ö'],
  [2, 'jq`¡¥§¬®³µ¸¼½¾¿ÁÎÿŸ„‚ƒ|'],
  [1.5, 'wb'],
  [0.5, 'gkmxyz~'],
  [-1, 'ehn'],
  [-2, 'adlosu'],
  [-4, 'prt'],
];
/** The capitals are the vowels and half of the consonants, so Bijoy has them anywhere in a word, but seldom four in a row. */
const CAPITAL_ODDS = { first: 0.5, inside: 2.5, inLongRun: -2 };
const MISSPELT_ODDS = -5;
/** A sign that opens a word or follows a vowel, or an i-kar with no consonant to stand before. */
const MISSPELT = /(?<![\w`&~^\xA1-\uFFFD])[o-vx-zOTY„‚]|[B-Jr-tvx-z][vx-z]|[r-t][r-t]|w(?![K-Z_`a-q\xA1-\uFFFD])/;
/** A letter of a script that Windows-1252 lacks, or UTF-8 that was read as Windows-1252. */
const NEVER_BIJOY = /[\u0980-\u09FF]|(?![ˆμ])(?=\p{L})[^\0-\u0192]|à[¦§¤¥]|Ã[\xA0-\xA7\xA9-\xBF]|â€/u;
/** Markup, or a name in backticks. */
const CODE = /[<>{}]|^`[^`v†‡]{3,}`/;
const MAX_WORD_LENGTH = 60;
const ADDRESS = /:\/\/|www\.|\w@\w/;

/** What it costs, in the same odds, to assume that the encoding changes between two words. */
const CHANGE_COST = { inLine: 5, atLineBreak: 3 };
const MIN_EVIDENCE = { inAll: 8, perCharacter: 0.5 };
/** A few words of Bangla are enough to hold one of the three most common vowel signs. */
const VOWEL_SIGN = /\Sv(?!\d)|[w†‡]\S/;
const GLANCE = { characters: 32, minBangla: 20 };
const SAMPLES = 10;
const SAMPLE_LENGTH = 2000;

const oddsByCode = new Float32Array(0x2200);
for (const [odds, characters] of LETTER_ODDS) for (const letter of characters) oddsByCode[letter.charCodeAt(0)] = odds;

/** Above zero if a word is more likely Bijoy than not. */
function oddsOf(word: string): number {
  if (NEVER_BIJOY.test(word)) return -Infinity;
  if (!/[A-Za-z_`]/.test(word) || ADDRESS.test(word)) return 0;
  if (word.length > MAX_WORD_LENGTH || CODE.test(word)) return MISSPELT_ODDS;
  let odds = word.length > 2 && MISSPELT.test(word) ? MISSPELT_ODDS : 0;
  let capitals = 0;
  for (let i = 0; i < word.length; i++) {
    const code = word.charCodeAt(i);
    capitals = code >= 0x41 && code <= 0x5a ? capitals + 1 : 0;
    if (!capitals) odds += oddsByCode[code] ?? 0;
    else if (capitals === 1) odds += i && /[^ -@]/.test(word[i - 1]) ? CAPITAL_ODDS.inside : CAPITAL_ODDS.first;
    else if (capitals > 3) odds += CAPITAL_ODDS.inLongRun;
  }
  return odds;
}

export interface Word {
  readonly start: number;
  readonly text: string;
  readonly odds: number;
}

/**
 * The words that are Bijoy, by the Viterbi algorithm over two states: a doubtful word goes with its neighbours, above
 * all with those on its line. If the text `isExpected` to be Bijoy, doubt at its two ends is settled that way.
 */
export function* bijoyWords(text: string, isExpected: boolean): Generator<Word> {
  const edge = isExpected ? CHANGE_COST.atLineBreak : 0;
  // The lead of the best reading that ends in Bijoy over the best that does not. Once it exceeds the cost of a change,
  // both readings agree on all the words so far.
  let lead = edge;
  let undecided: Word[] = [];
  let end = 0;
  for (const { 0: word, index: start } of text.matchAll(/\S+/g)) {
    const cost = /[\n\r]/.test(text.slice(end, start)) ? CHANGE_COST.atLineBreak : CHANGE_COST.inLine;
    if (Math.abs(lead) >= cost) {
      if (lead > 0) yield* undecided;
      undecided = [];
      lead = Math.sign(lead) * cost;
    }
    const odds = oddsOf(word);
    undecided.push({ start, text: word, odds });
    lead += odds;
    end = start + word.length;
  }
  if (lead + edge > 0) yield* undecided;
}

/** Whether more than half of a text is Bijoy, damaged or not. A long text is judged by evenly spaced samples. */
export function isMostlyBijoy(text: string): boolean {
  if (isPlainlyUnicode(text)) return false;
  const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES));
  let sample = '';
  for (let start = 0; start < text.length; start += step) sample += text.slice(start, start + SAMPLE_LENGTH);
  let length = 0;
  let odds = 0;
  for (const word of bijoyWords(sample, false)) {
    length += word.text.length;
    odds += word.odds;
  }
  const isMost = VOWEL_SIGN.test(sample) && 2 * length > sample.replace(/\s+/g, '').length;
  return isMost && odds >= Math.max(MIN_EVIDENCE.inAll, MIN_EVIDENCE.perCharacter * length);
}

/** Scripts, styles, comments, tags and entities, and the lines that time a subtitle. */
const MARKUP =
  /<(script|style)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)|<[!/a-z][^<>]*>|&#?\w{2,8};|\d[\d:.,]{8,11} --> .*/gi;

/** The same for the source of a web page or of subtitles, whose markup can outweigh a short text. */
export function isSourceMostlyBijoy(source: string): boolean {
  return !isPlainlyUnicode(source) && isMostlyBijoy(source.replace(MARKUP, ' '));
}

/** Most texts are Unicode Bangla, which a glance at a few evenly spaced characters shows. */
function isPlainlyUnicode(text: string): boolean {
  let bangla = 0;
  for (let i = 0; i < GLANCE.characters; i++) {
    const code = text.charCodeAt(Math.floor(((i + 0.5) * text.length) / GLANCE.characters));
    if (code >= 0x980 && code <= 0x9ff) bangla++;
  }
  return bangla >= GLANCE.minBangla;
}

/** Whether glyphs were lost when the file was decoded, as happens to a Windows-1252 file that is opened as UTF-8. */
export function isDamaged(text: string): boolean {
  return text.includes('\uFFFD');
}
