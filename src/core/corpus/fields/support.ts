/** Whether a stretch of text has enough terms of a field to be called by it. It counts terms, so it suits any dictionary. */

/** A term that stands alone must come once in so many words. Otherwise it may be there by chance. */
const MAX_WORDS_PER_LONE_TERM = 100;
/** A text that is longer than a news story needs one more term for each `MAX_WORDS_PER_TERM` of the rest. */
const STORY_WORDS = 300;
const MAX_WORDS_PER_TERM = 75;
/** There a term counts once in each window of so many words, since a novel repeats the names of its characters. */
const WINDOW_WORDS = 500;

export function isSupported(occurrences: readonly { text: string; token: number }[], words: number): boolean {
  const distinct = (keyOf: (occurrence: (typeof occurrences)[number]) => unknown): number =>
    new Set(occurrences.map(keyOf)).size;
  if (distinct(({ text }) => text) < 2 && distinct(({ token }) => token) < words / MAX_WORDS_PER_LONE_TERM)
    return false;
  const terms = distinct(({ text, token }) => `${Math.floor(token / WINDOW_WORDS)} ${text}`);
  return terms >= 1 + (words - STORY_WORDS) / MAX_WORDS_PER_TERM;
}
