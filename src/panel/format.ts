import { shortened } from '../core/wording';

const THREE_DIGITS = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const MAX_LABEL_LENGTH = 24;

export const formatScore = (score: number): string => THREE_DIGITS.format(score);

export const captionOf = (label: string): string => shortened(label, MAX_LABEL_LENGTH);

/** Text as a search compares it, whichever way its letters were typed. */
export const folded = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .trim();
