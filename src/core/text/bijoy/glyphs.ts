/** The glyphs of SutonnyMJ and its sister fonts, named by the Windows-1252 characters whose codes they take. */
import { HASANTA } from '../letters';

/** One la-phala has the code of the soft hyphen, which some programs save as a minus sign. */
const SOFT_HYPHEN = '\u00AD';
const MINUS = '\u2212';

/** Each entry of a table is a glyph followed by its letters. */
const entries = (table: string, spell = (letters: string): string => letters): [glyph: string, letters: string][] =>
  table
    .trim()
    .split(/\s+/)
    .map((entry) => [entry[0], spell(entry.slice(1))]);

const LETTERS = `
  Aঅ Bই Cঈ Dউ Eঊ Fঋ Gএ Hঐ Iও Jঔ
  Kক Lখ Mগ Nঘ Oঙ Pচ Qছ Rজ Sঝ Tঞ Uট Vঠ Wড Xঢ Yণ Zত _থ \`দ aধ bন cপ dফ eব fভ gম
  hয iর jল kশ lষ mস nহ oড় pঢ় qয় rৎ sং tঃ uঁ
  0০ 1১ 2২ 3৩ 4৪ 5৫ 6৬ 7৭ 8৮ 9৯ |। \\॥ $৳ Ñ— Ò“ Ó” Ô‘ Õ’`;

const SIGNS = 'vা wি xী yু zু “ু –ু æু ~ূ ‚ূ ƒূ „ৃ …ৃ ‡ে †ে ‰ৈ ˆৈ Šৗ';

const LIGATURES = `
  °ক্ক ±ক্ট ³ক্ত ´ক্ম µক্র μক্র ¶ক্ষ ÿক্ষ ²ক্ষ্ম ·ক্স ¸গু ¹গ্গ ºগ্দ »গ্ধ ¼ঙ্ক ½ঙ্গ ¾জ্জ Àজ্ঝ Áজ্ঞ Âঞ্চ Ãঞ্ছ Äঞ্জ Åঞ্ঝ
  Æট্ট Çড্ড Èণ্ট Éণ্ঠ Êণ্ড Ðণ্ড Ëত্ত Ìত্থ Îত্র Ïদ্দ ×দ্ধ Øদ্ব Ùদ্ম Úন্ঠ Ûন্ড Üন্ধ Ýন্স Þপ্ট ßপ্ত àপ্প áপ্স
  âব্জ ãব্দ äব্ধ åভ্র çম্ফ éল্ক êল্গ ëল্ট ìল্ড íল্প îল্ফ ïশু ðশ্চ ñশ্ছ òষ্ণ óষ্ট ôষ্ঠ õষ্ফ öস্খ ÷স্ট ùস্ফ
  ûহু üহৃ ýহ্ন þহ্ম`;

/** The shapes that consonants take at the top of a conjunct. */
const UPPER_FORMS = '•ঙ ”চ ˜দ ™দ šন ›ন ¤ম ®ষ ¯স';

/** The shapes that consonants take at the foot of a conjunct, the phalas among them. */
const LOWER_FORMS = `
  ‹ক Œক্র Íত —ত ‘তু ¿ত্র ’থ œন èণ úপ ¡ব ^ব ¦ব Ÿব ¢ভ £ভ্র ¥ম §ম ¨য ªর «র Öর ¬ল øল ${SOFT_HYPHEN}ল ${MINUS}ল`;

/** The র that rides on a syllable. Its glyph comes after the consonants. */
export const REPH = '©';
export const VISIBLE_HASANTA = '&';

/** What each glyph stands for. Of several glyphs for the same letters, the first is the usual one. */
export const GLYPHS: ReadonlyMap<string, string> = new Map([
  ...entries(`${LETTERS} ${SIGNS} ${LIGATURES}`),
  ...entries(UPPER_FORMS, (letters) => letters + HASANTA),
  ...entries(LOWER_FORMS, (letters) => HASANTA + letters),
]);

const AFTER_UPPER_FORM = '(?<=[š›¤®¯])';
const AFTER_RA = '(?<=[iª«ÖµμÎå¿Œ£]©?)';
const AFTER_CONSONANT = `(?<=[K-Z_\`a-q^\\xA1-\\xD0\\xD6-\\xFF‹ŒœŸ’—μ${MINUS}])`;

/**
 * Codes that mean what `GLYPHS` says only in the given place, and what they mean anywhere else. Bijoy 2003 gave some
 * codes to new glyphs, and word processors put their own punctuation at others.
 */
export const AMBIGUOUS_GLYPHS: ReadonlyMap<string, readonly [place: RegExp, elsewhere: string]> = new Map(
  [
    ['Í', AFTER_UPPER_FORM, 'ত্ম'],
    ['æ', AFTER_RA, 'ম্ন'],
    ['ø', '(?<=[KMcdegjkmn¤¯ú])', 'স্ন'],
    ['Ð', '(?<!\\s)|(?=.\\S)', '–'],
    ['—', AFTER_UPPER_FORM, '—'],
    ['‘', AFTER_UPPER_FORM, '‘'],
    ['’', AFTER_UPPER_FORM, '’'],
    ['ÿ', '(?<!(?:^|\\s)[†‡]?L)', 'ড়্গ'],
    ['è', '(?<=[MYln¶ÿ])', `${HASANTA}ন`],
    [MINUS, AFTER_CONSONANT, MINUS],
    ['“', AFTER_CONSONANT, '“'],
    ['–', AFTER_CONSONANT, '–'],
    ['…', AFTER_CONSONANT, '…'],
    ['”', '(?=.[PQT¡^¦Ÿ])', '”'],
    ['•', '(?=.[KLMNg¶ÿµ³²])', '•'],
  ].map(([glyph, place, elsewhere]) => [glyph, [new RegExp(place, 'y'), elsewhere]]),
);

/** The conjuncts and syllables that typists build from several glyphs, other than with the usual phalas and signs. */
export const COMPOUNDS = `
  Av •L •N •g •¶ ”P ”Q ”T ˜M ™N ™¢ ™£ ›U ›\` ›Ø ›n šÍ š‘ š¿ š’ š^ ¤œ ¤ú ¤^ ¤¢ ¤£ ¤§ ¤ø ®‹ ®Œ ®ú ®^ ®§
  ¯‹ ¯Œ ¯Í ¯‘ ¯¿ ¯’ ¯œ ¯ú ¯^ ¯§ ¯ø ¶è Mè j¢ Yè nè MÖ cÖ kÖ d« Mø cø eø jø kø aŸ eŸ nŸ k¦ M¦ Y¦ iæ iƒ o– p–`
  .trim()
  .split(/\s+/);
