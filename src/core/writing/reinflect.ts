/** Puts another word into the form that a token has. */
import { decline, detached } from '../morphology/declension';
import { shapeOf } from '../morphology/shape';
import type { Reading } from '../morphology/reading';

/**
 * A noun in the inflection of a reading, with the standard ending for its own last sound. `link` is the punctuation
 * that the writer put before the ending, as in ‘নদী’র.
 */
export function declineLike(lemma: string, { inflection, clitic }: Reading, link = ''): string {
  const form = (decline(lemma, inflection)[0] ?? lemma) + clitic;
  if (!link) return form;
  // A last letter that softens before the ending, as in জগতের, keeps its own shape before a quotation mark.
  const ending = detached(form.slice(lemma.length).replace(/^-/, ''));
  const needsHyphen = ending.startsWith('এ') && !/[-‐‑]$/.test(link);
  return lemma + link + (needsHyphen ? '-' : '') + ending;
}

/** The apostrophe before the ending of a form, if it has one. It often closes a quotation. */
export function linkIn(key: string, { lemma }: Reading): string {
  return /'-?(?=[^']*$)/.exec(key.slice(lemma.length))?.[0] ?? '';
}

/** Swaps the start of a form for another spelling of it, and keeps the writer's ending if that still fits. */
export function respell(key: string, reading: Reading, from: string, to: string): string {
  const endsAlike = shapeOf(from) === shapeOf(to) && !/[ৎং]$/.test(to);
  return key === from || (key.startsWith(from) && (endsAlike || reading.lexeme.verb))
    ? to + key.slice(from.length)
    : declineLike(to, reading, linkIn(key, reading));
}
