/** Abbreviations that a text introduces in brackets: বাংলাদেশ ক্রিকেট বোর্ডের (বিসিবি). */
import type { Analysis } from '../../analysis';
import { isMerePause } from '../../text/gaps';
import type { Span } from '../../text/range';
import { keysOf } from './name-parts';
import type { NameWord } from './name-words';

const LETTER_NAMES = keysOf(
  'ডব্লিউ ডাব্লিউ এইচ এক্স ওয়াই কিউ জেড এফ আই এল এম এন আর এস ইউ বি সি ডি জি জে কে পি টি ভি এ ই ও',
);
const LETTER = new RegExp(`${LETTER_NAMES.join('|')}|[a-z]`, 'g');
const CONSONANT = /[অ-হ]/g;
/** The letters mostly come from an English name, which may have a few words more or fewer than the Bangla one. */
const MAX_LENGTH_DIFFERENCE = 3;
const MAX_LETTERS = 8;

/** Whether some tokens are all that a pair of brackets holds, right after the token before them. */
export function isBracketed({ tokens }: Analysis, [first, last]: Span): boolean {
  const { text, starts, ends, gaps, count } = tokens;
  if (first === 0 || first >= count || text[starts[first] - 1] !== '(' || !isMerePause(gaps[first - 1])) return false;
  // An ending may follow the bracket, and is then part of the token.
  return (
    /^[\s’'”"]*\($/.test(text.slice(ends[first - 1], starts[first])) &&
    text.slice(starts[last], ends[last] + 1).includes(')')
  );
}

/** Whether a word is a row of letter names, as বিসিবি is, of about the length of a name. */
function isInitialism({ key }: NameWord, long: readonly NameWord[]): boolean {
  const letters = key.match(LETTER) ?? [];
  const fits = letters.length <= MAX_LETTERS && Math.abs(letters.length - long.length) <= MAX_LENGTH_DIFFERENCE;
  return letters.length > 1 && fits && letters.join('') === key;
}

/** Whether a word is made of the beginnings of a name's words, as দুদক is of দুর্নীতি দমন কমিশন. */
function isAcronym({ key }: NameWord, long: readonly NameWord[]): boolean {
  const letters = key.match(CONSONANT) ?? [];
  if (letters.length < 2 || letters.length > MAX_LETTERS || long.some((word) => word.key === key)) return false;
  let found = 0;
  let initials = 0;
  for (const word of long) {
    const own = word.key.match(CONSONANT) ?? [];
    let taken = 0;
    while (taken < own.length && own[taken] === letters[found + taken]) taken++;
    found += taken;
    if (taken > 0) initials++;
  }
  return found === letters.length && initials > 1;
}

export function abbreviates(short: NameWord, long: readonly NameWord[]): boolean {
  return long.length > 1 && (isInitialism(short, long) || isAcronym(short, long));
}
