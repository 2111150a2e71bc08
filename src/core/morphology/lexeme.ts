import type { Lexeme } from './reading';

type Essentials = Pick<Lexeme, 'lemma' | 'source' | 'head' | 'wordClass' | 'logFrequency' | 'isStop'>;

/** The log frequency under which a word is too rare to be sure of. */
const RARE = -13;

/** Whether it is a noun, an adjective or an adverb of the lexicon, or a guess at one. */
export const isNominal = ({ source }: Lexeme): boolean => source === 'lexicon' || source === 'guess';

/** Whether a form that seems to be this word's may well belong to a word that the lexicon lacks. */
export const isOpen = (lexeme: Lexeme): boolean => lexeme.logFrequency < RARE && isNominal(lexeme);

/** Every lexeme is made here, so that all have one layout, which keeps the code that reads them fast. */
export function lexemeOf(
  { lemma, source, head, wordClass, logFrequency, isStop }: Essentials,
  { idf = 0, noun = 0, person = 0, place = 0, verb, isCausative = false }: Partial<Lexeme> = {},
): Lexeme {
  return { lemma, source, head, wordClass, logFrequency, idf, noun, person, place, isStop, verb, isCausative };
}

// The runtime lays a field out by its first value, and would compile everything again on meeting the first fraction.
lexemeOf(
  { lemma: '', source: 'guess', head: '', wordClass: 'noun', logFrequency: 0.5, isStop: true },
  { idf: 0.5, noun: 0.5, person: 0.5, place: 0.5 },
);
