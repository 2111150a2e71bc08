/** Numbers as people read them, the same in every program and whatever the machine's locale. */

export const formatCount = (count: number | bigint): string => count.toLocaleString('en');

/** Making a format takes far longer than using it. */
let figures: Intl.NumberFormat | undefined;

/** A measure to three significant digits. */
export const formatFigure = (value: number): string =>
  (figures ??= new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })).format(value);

export const counted = (count: number | bigint, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const formatShare = (share: number): string => `${Math.round(100 * share)}%`;
