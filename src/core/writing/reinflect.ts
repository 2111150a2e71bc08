/** Puts another word into the form that a token has. */
import { decline } from '../morphology/declension';
import { shapeOf } from '../morphology/shape';
import type { Reading } from '../morphology/reading';

/** A noun in the inflection of a reading, with the standard ending for its own last sound. */
export function declineLike(lemma: string, { inflection, clitic }: Reading): string {
  return (decline(lemma, inflection)[0] ?? lemma) + clitic;
}

/** Swaps the start of a form for another spelling of it, and keeps the writer's ending if that still fits. */
export function respell(key: string, reading: Reading, from: string, to: string): string {
  const endsAlike = shapeOf(from) === shapeOf(to) && !/[ৎং]$/.test(to);
  return key === from || (key.startsWith(from) && (endsAlike || reading.lexeme.verb))
    ? to + key.slice(from.length)
    : declineLike(to, reading);
}
