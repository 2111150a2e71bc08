/** Puts a word that was made from spelling keys in place of tokens, with the punctuation that they were typed with. */
import { CLOSING_MARKS } from '../text/letters';
import type { Prose } from '../text/prose/prose';
import type { Range } from '../text/range';
import type { Change } from './edits';

/** A token may hold these, as ‘নদী’র and ই‑মেইল do, and its spelling key has only the plainest of each kind. */
const APOSTROPHES = new RegExp(`${CLOSING_MARKS}|\\.(?=[-‐‑])`, 'g');
const HYPHENS = /[‐‑-]/g;
/** An opening quotation mark that nothing has closed. */
const OPEN_QUOTATION = /(?:‘|(?<![\p{L}\p{M}\p{N}])')[^‘’'\n]*$/u;
const MAX_QUOTATION = 300;
/** What follows a word that is part of the name of a file. */
const REST_OF_FILE_NAME = /[\p{L}\p{M}\p{N}_/-]{0,100}\.[a-z][a-z\d]{1,4}\b/uy;

export function wordChange({ text: prose }: Prose, range: Range, word: string): Change {
  const typed = prose.slice(...range);
  REST_OF_FILE_NAME.lastIndex = range[1];
  if (REST_OF_FILE_NAME.test(prose)) return { range, text: typed };
  let text = word;
  for (const marks of [APOSTROPHES, HYPHENS]) {
    const mark = typed.match(marks)?.at(-1);
    if (mark) text = text.replace(marks, (other) => (other === "'" || other === '-' ? mark : other));
  }
  const [link] = typed.matchAll(APOSTROPHES);
  if (!link || text.includes(link[0])) return { range, text };
  const before = prose.slice(Math.max(0, range[0] - MAX_QUOTATION), range[0] + link.index);
  const closes = /[^’ʼ'‘]/.test(link[0]) || OPEN_QUOTATION.test(before);
  return { range, text: closes ? text + link[0] : text };
}
