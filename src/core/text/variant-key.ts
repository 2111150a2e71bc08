/**
 * One key for the spellings of a word that sound the same: ইসরাইল and ইসরায়েল, পার্ব্বতী and পার্বতি. Two different
 * words may share it too, as দিন and দীন do. `keywords/variants.ts` tells those apart.
 */
import { NUKTA } from './letters';

const FOLDS: Readonly<Record<string, string>> = {
  'ী': 'ি',
  'ূ': 'ু',
  ঈ: 'ই',
  ঊ: 'উ',
  ণ: 'ন',
  শ: 'স',
  ষ: 'স',
  ৎ: 'ত',
  ঙ: 'ং',
  ঙ্: 'ং',
  অ্যা: 'এ',
  এ্যা: 'এ',
  য়্যা: 'য়া',
  [`ায${NUKTA}ে`]: 'াই',
  ...Object.fromEntries(Array.from('০১২৩৪৫৬৭৮৯', (digit, value) => [digit, String(value)])),
};

/** What has no sound of its own: a hyphen, the old doubling under a reph, and the last ো of a word of several syllables. */
const SILENT = '-|(?<=র্)(?:([ক-হ])্(?=\\1)|দ্(?=ধ)|চ্(?=ছ))|(?<=...)ো$';
const FOLDED = new RegExp(`ঙ্|[অএ]্যা|য${NUKTA}্যা|ায${NUKTA}ে(?=[ক-হ])(?!র$)|[ীূঈঊণশষৎঙ০-৯]|${SILENT}`, 'g');

/** It takes the spelling key of one word, best its lemma. A last া or ি stays, as it tells রহিমা from রহিম. */
export function variantKey(key: string): string {
  return key.replace(FOLDED, (letters) => FOLDS[letters] ?? '');
}
