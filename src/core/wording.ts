/** Numbers as people read them, the same in every program and whatever the machine's locale. */

export const formatCount = (count: number | bigint): string => count.toLocaleString('en');

/** Making a format takes far longer than using it. */
let numberFormat: Intl.NumberFormat | undefined;

/** A measure to three significant digits. */
export const formatNumber = (value: number): string =>
  (numberFormat ??= new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })).format(value);

export const counted = (count: number | bigint, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const formatShare = (share: number): string => `${Math.round(100 * share)}%`;

/** Cuts a text after `maxLength` grapheme clusters, so that no conjunct is broken. */
export function shortened(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  // One cluster may be as long as the text, and real ones have far fewer than ten code units.
  const opening = text.slice(0, 10 * maxLength);
  const end = [...new Intl.Segmenter('bn').segment(opening)].at(maxLength)?.index ?? opening.length;
  return end < text.length ? `${text.slice(0, end)}…` : text;
}
