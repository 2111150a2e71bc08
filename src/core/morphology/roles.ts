/** The parts that a word can play in a sentence, as far as its neighbours tell them apart. */
import type { Inflection } from './inflection';
import type { Lexeme, WordClass } from './reading';

export const ROLES = [
  'noun',
  'name',
  'genitive',
  'objective',
  'locative',
  'adjective',
  'adverb',
  'finite',
  'participle',
  'infinitive',
  'conditional',
  'verbal noun',
  'pronoun',
  'postposition',
  'number',
  'other',
] as const;

const INDEXES: ReadonlyMap<string | undefined, number> = new Map(ROLES.map((role, index) => [role, index]));

export function roleOf(lexeme: Lexeme, wordClass: WordClass, inflection: Inflection): number {
  const role =
    INDEXES.get(inflection.case) ??
    INDEXES.get(inflection.tense) ??
    INDEXES.get(
      wordClass === 'verb'
        ? 'finite'
        : wordClass === 'noun' && (lexeme.person >= 0.5 || lexeme.source === 'guess')
          ? 'name'
          : wordClass,
    );
  return role ?? ROLES.length - 1;
}
