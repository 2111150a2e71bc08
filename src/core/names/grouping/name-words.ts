/** The words of names. Each is worked out once for all the documents of a vocabulary. */
import { perVocabulary, type Analysis } from '../../analysis';
import type { Lexeme, Reading } from '../../morphology/reading';
import { spellAsTyped } from '../../text/spelling-key';
import { variantKey } from '../../text/variant-key';
import { JOINED_HONORIFIC, onsetOf, Part, partsOf, SHORTENINGS, standardSpelling } from './name-parts';

/** Vowels, glides, and the first half of a doubled consonant. */
const VOWELS = /(.)(?=্\1)|[া-্ঁ়যইউও]/g;
/** A natural logarithm of a share of running text. */
const COMMON_WORD = -11;
const SELDOM = 0.1;
const MAX_FALSE_STEM_LENGTH = 3;

export class NameWord {
  /** The same for all its spellings. */
  readonly key: string;
  readonly parts: Part;
  /** Its consonants, which a typist's choice of vowels does not change. */
  readonly skeleton: string;
  #plain?: NameWord;
  #shortForms?: string[];
  #onset?: string;

  constructor(
    /** The spelling key of its dictionary form. */
    readonly spelling: string,
    /** That form, for people to read. */
    readonly text = spelling,
    /** What the lexicon says of the word, if it stands in the text. */
    readonly lexeme?: Lexeme,
  ) {
    this.key = standardSpelling(variantKey(spelling));
    this.parts = partsOf(this.key);
    this.skeleton = this.key.replace(VOWELS, '');
  }

  /** Whether it is a common word of the language, and seldom a name. */
  get isOrdinary(): boolean {
    const { lexeme, parts } = this;
    return !!lexeme && !parts && lexeme.logFrequency > COMMON_WORD && lexeme.person + lexeme.place < SELDOM;
  }

  get onset(): string | undefined {
    return (this.#onset ??= onsetOf(this.key));
  }

  /** The word without an honorific that is joined on: পরেশ for পরেশবাবু. */
  get plain(): NameWord {
    if (this.#plain) return this.#plain;
    const stem = this.key.replace(JOINED_HONORIFIC, '');
    const isBare = stem === this.key || partsOf(variantKey(stem)) & Part.Rank;
    return (this.#plain = isBare ? this : new NameWord(stem));
  }

  /** Its key, and those of the regular short forms of a given name: নরেন্দ্র and নরেন for নরেন্দ্রনাথ. */
  get shortForms(): readonly string[] {
    if (this.#shortForms) return this.#shortForms;
    const forms = [this.key];
    for (const ending of SHORTENINGS) {
      const short = forms.at(-1)!.replace(ending, '');
      if (short !== forms.at(-1)) forms.push(short);
    }
    return (this.#shortForms = forms);
  }
}

const tablesOf = perVocabulary(() => ({
  byForm: new Map<number, NameWord>(),
  byReading: new Map<number, NameWord>(),
}));

/** Gives the word of a token. Only the last word of a name has an ending to take off. */
export function nameWordsOf(analysis: Analysis): (token: number, isLast: boolean) => NameWord {
  const { byForm, byReading } = tablesOf(analysis);
  const { readingIds, tokens } = analysis;
  return (token, isLast) => {
    const table = isLast ? byReading : byForm;
    const id = isLast ? readingIds[token] : tokens.forms[token];
    let word = table.get(id);
    if (!word) {
      const reading = isLast ? nominalReading(analysis, token) : undefined;
      const spelling = reading?.lemma ?? analysis.key(token);
      const { lexeme } = reading ?? analysis.entry(token).readings[0];
      table.set(id, (word = new NameWord(spelling, spellAsTyped(spelling, analysis.typed(token)), lexeme)));
    }
    return word;
  };
}

/** A name declines like a noun, even where it looks like a verb or a pronoun: হাসান is no form of হাসানো. */
function nominalReading(analysis: Analysis, token: number): Reading | undefined {
  const reading = analysis.reading(token);
  return suitsName(reading) ? reading : analysis.entry(token).readings.find(suitsName);
}

/** Many names end like the plural of a short word, as গোরা and মীরা do. */
function suitsName({ lexeme, inflection, lemma }: Reading): boolean {
  const isFalsePlural = inflection.plural && lemma.length <= MAX_FALSE_STEM_LENGTH && lexeme.person < 0.5;
  return lexeme.source !== 'verb' && lexeme.source !== 'function' && !isFalsePlural;
}
