/** How often each spelling occurs in each kind of text. */
import type { Lexeme } from '../../src/core/morphology/reading';
import { spellingOf } from '../../src/core/writing/speller';
import { readCorpus, type Kind } from './corpus';

export interface Counted extends Record<Kind, number> {
  readonly source: Lexeme['source'];
  /** The probability that it is the name of a person or of a place. */
  readonly person: number;
  readonly place: number;
}

export function countSpellings(): Map<string, Counted> {
  const counts = new Map<string, Counted>();
  for (const [analysis, kind] of readCorpus()) {
    analysis.readings.forEach((reading, token) => {
      const { source, person, place } = reading.lexeme;
      const text = spellingOf(analysis.key(token), reading);
      if (!counts.has(text)) counts.set(text, { source, person, place, edited: 0, informal: 0, literary: 0 });
      counts.get(text)![kind]++;
    });
  }
  return counts;
}
