/** Guesses at the words that the lexicon lacks. */
import { StringTable, unitsOf } from '../text/string-table';
import { lexemeOf } from './lexeme';
import { headOf, isStopWord, type Lexicon } from './lexicon';
import type { Lexeme, WordClass } from './reading';

/** The log probability that a token is a word outside the lexicon, and the log probability of each letter of such a word. */
const UNKNOWN_WORD = -5;
const LETTER = -2.3;
/** What each length takes off, since the lexicon has nearly all the short words. */
const SHORTNESS = [0, -4, -4, -2, -0.5];
const MAX_TAIL_LENGTH = 3;
const SHORTER_TAIL = -2;
const MIN_PART_LENGTH = 3;
const MAX_PART_LOG_FREQUENCY = -8;

const ADVERB = /..(?:ভাবে|ক্রমে|বশত|পূর্বক|জুড়ে|মতো|সহকারে)$/;
const ADJECTIVE =
  /..(?:মূলক|ভিত্তিক|জনিত|হীন|শীল|পূর্ণ|যোগ্য|জনক|কৃত|গত|কালীন|বিরোধী|বিষয়ক|সংক্রান্ত|যুক্ত|মুক্ত|প্রাপ্ত|ময়|ীয়|বর্তী|কেন্দ্রিক|িত|তম)$/;

export class Guesser {
  private readonly tails: StringTable;
  private readonly idf: number;

  constructor(private readonly lexicon: Lexicon) {
    this.tails = new StringTable(lexicon.tables.tails);
    this.idf = Math.log(lexicon.tables.documents);
  }

  /** The log probability of meeting an unknown word that is the first `length` of some letters. */
  score(letters: Uint16Array, length: number): number {
    const { lexicon } = this;
    const spelt = this.spellingScore(letters, length) + (length < SHORTNESS.length ? SHORTNESS[length] : 0);
    // Most new words are compounds, and end in a known one: পদ্মমন্দির.
    for (let start = MIN_PART_LENGTH - 1; start <= length - MIN_PART_LENGTH; start++) {
      const last = lexicon.lemmas.findUnits(letters, start, length);
      if (last < 0) continue;
      return Math.max(
        spelt,
        UNKNOWN_WORD + LETTER * start + Math.min(lexicon.logFrequency(last), MAX_PART_LOG_FREQUENCY),
      );
    }
    return spelt;
  }

  /** About the most that `score` can give, which spares most calls of it. */
  ceiling(length: number): number {
    return (
      UNKNOWN_WORD +
      Math.max(
        LETTER * (length - MAX_TAIL_LENGTH) - MAX_TAIL_LENGTH,
        LETTER * (MIN_PART_LENGTH - 1) + MAX_PART_LOG_FREQUENCY,
      )
    );
  }

  /** Its suffix may show its class. Otherwise it is a noun, and quite likely a name. */
  guess(
    lemma: string,
    logFrequency = this.score(unitsOf(lemma), lemma.length),
    source: 'guess' | 'foreign' = 'guess',
    wordClass = classBySuffix(lemma),
  ): Lexeme {
    const noun = Number(wordClass === 'noun');
    return lexemeOf(
      { lemma, source, head: headOf(lemma), wordClass, logFrequency, isStop: isStopWord(lemma, wordClass) },
      { idf: this.idf, noun, person: 0.3 * noun, place: 0.1 * noun },
    );
  }

  private spellingScore(letters: Uint16Array, length: number): number {
    for (let size = Math.min(MAX_TAIL_LENGTH, length), penalty = 0; size > 0; size--, penalty += SHORTER_TAIL) {
      const tail = this.tails.findUnits(letters, length - size, length);
      if (tail >= 0)
        return UNKNOWN_WORD + LETTER * (length - size) + this.lexicon.tables.tailLogProbabilities[tail] + penalty;
    }
    return UNKNOWN_WORD + LETTER * length + MAX_TAIL_LENGTH * SHORTER_TAIL;
  }
}

export function classBySuffix(lemma: string): WordClass {
  return ADVERB.test(lemma) ? 'adverb' : ADJECTIVE.test(lemma) ? 'adjective' : 'noun';
}
