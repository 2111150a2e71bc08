/** What makes one word easy or hard to read. */
import { perForm } from './finding';

export interface WordShape {
  /** Code points, as in the paper, where a mean of 5.3 to 5.7 is reported. */
  readonly length: number;
  /** Written syllables: a vowel, or a run of consonants with its vowel sign. */
  readonly syllables: number;
  readonly conjuncts: number;
  /** The negative natural logarithm of its lemma's share of running text, up to `MAX_SURPRISAL`. */
  readonly surprisal: number;
  readonly isHard: boolean;
}

const SYLLABLE = /(?<!্)[অ-হৎ]/g;
const CONJUNCT = /[ক-হ]়?(?:্[ক-হ])+/g;
const MAX_SURPRISAL = 15;
/** A hard word is no name, has a conjunct or four syllables, and is rarer than about one word in 160,000. */
const HARD = { surprisal: 12, syllables: 3 };

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** It is undefined for a number and for a word in another script. */
export const shapeOfForm = perForm((key, { readings: [{ lexeme, lemma, isName }] }): WordShape | undefined => {
  if (lexeme.source === 'foreign') return undefined;
  const surprisal = Math.min(MAX_SURPRISAL, -lexeme.logFrequency);
  const bulk = countOf(SYLLABLE, lemma) + Math.min(1, countOf(CONJUNCT, lemma));
  return {
    length: key.length,
    syllables: countOf(SYLLABLE, key),
    conjuncts: countOf(CONJUNCT, key),
    surprisal,
    isHard:
      surprisal > HARD.surprisal && bulk > HARD.syllables && !isName && !lexeme.verb && lexeme.source !== 'function',
  };
});
