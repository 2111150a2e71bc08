/** Tells a mark that closes a quotation from one that opens it, and from an apostrophe. It reads one line only. */

const MAX_QUOTATION = 300;
const LETTER = '[\\p{L}\\p{M}\\p{N}]';
const OPEN_SINGLE = new RegExp(
  `(?:‘|(?<!${LETTER})'(?=${LETTER}))(?:[^‘’'\\n]|(?<!${LETTER}{4})[’'](?=${LETTER}))*$`,
  'u',
);
const OPEN_DOUBLE = new RegExp(`(?:“|(?<!${LETTER})"(?=\\S))[^“”"\\n]*$`, 'u');
const CLOSES_LATER = new RegExp(`^[^‘’'\\n]*(?<=\\S)[’'](?!${LETTER})`, 'u');

/** Whether the mark at an offset closes a quotation. In ‘পবিত্র কুর’আন’ only the last one does. */
export function closesQuotation(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - MAX_QUOTATION), offset);
  if (text[offset] === '"') return OPEN_DOUBLE.test(before);
  return OPEN_SINGLE.test(before) && !CLOSES_LATER.test(text.slice(offset + 1, offset + MAX_QUOTATION));
}
