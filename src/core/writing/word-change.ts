/** Puts a word that was made from spelling keys in place of tokens, with the punctuation that they were typed with. */
import type { Prose } from '../text/prose/prose';
import type { Range } from '../text/range';
import type { Change } from './edits';

/** A token may hold these, as ‘নদী’র and ই‑মেইল do, and its spelling key has only the plainest of each kind. */
const APOSTROPHES = /[’ʼ']/g;
const HYPHENS = /[‐‑-]/g;
/** An opening quotation mark that nothing has closed. */
const OPEN_QUOTATION = /(?:‘|(?<![\p{L}\p{M}\p{N}])')[^‘’'\n]*$/u;
const MAX_QUOTATION = 300;

export function wordChange({ text: prose }: Prose, range: Range, word: string): Change {
  const typed = prose.slice(...range);
  let text = word;
  for (const marks of [APOSTROPHES, HYPHENS]) {
    const mark = typed.match(marks)?.at(-1);
    if (mark) text = text.replace(marks, (other) => (other === "'" || other === '-' ? mark : other));
  }
  const at = typed.search(APOSTROPHES);
  const isLost = at >= 0 && !text.includes(typed[at]);
  const closes = isLost && OPEN_QUOTATION.test(prose.slice(Math.max(0, range[0] - MAX_QUOTATION), range[0] + at));
  return { range, text: closes ? text + typed[at] : text };
}
