/** The endings of verbs, in cholito, in sadhu and in Dhaka's everyday speech. */
import { decline } from './declension';
import {
  splitWords,
  spellings,
  suits,
  type Inflection,
  type NonFinite,
  type Person,
  type Register,
  type Tense,
} from './inflection';
import { endsInVowel, type StemKind, type Stems } from './verb-stems';

const PERSONS: readonly Person[] = ['first', 'intimate', 'familiar', 'third', 'honorific'];

/** The personal endings, one cell for each of `PERSONS`. */
const AUXILIARY = 'ি িস 0/ো ে েন';
const PAST = 'াম/ুম/েম ি ে/া 0/ো েন';
const SPOKEN_AUXILIARY = 'ি িস/স/োস 0/ো ে েন';
const HABITUAL = 'াম/ুম/েম িস ে 0/ো েন';
const FUTURE = '0/ো ি ে/া ে েন';

/** A tense, its stem, its sign after a consonant and after a vowel, and its personal endings. */
type Row = readonly [Tense | NonFinite, StemKind, afterConsonant: string, afterVowel: string, persons?: string];

const TENSES: Readonly<Record<'cholito' | 'sadhu' | 'colloquial', readonly Row[]>> = {
  cholito: [
    ['present continuous', 'continuous', 'ছ', 'ছ', AUXILIARY],
    ['past continuous', 'continuous', 'ছিল', 'ছিল', PAST],
    ['present perfect', 'perfect', 'েছ', 'য়েছ', AUXILIARY],
    ['past perfect', 'perfect', 'েছিল', 'য়েছিল', PAST],
    ['past', 'past', 'ল', 'ল', PAST],
    ['habitual past', 'habitual', 'ত', 'ত', HABITUAL],
    ['future', 'future', 'ব', 'ব', FUTURE],
    ['participle', 'perfect', 'ে', 'য়ে'],
    ['infinitive', 'habitual', 'তে', 'তে'],
    ['conditional', 'past', 'লে', 'লে'],
  ],
  sadhu: [
    ['present continuous', 'sadhu', '-', 'তেছ', AUXILIARY],
    ['past continuous', 'sadhu', '-', 'তেছিল', PAST],
    ['present perfect', 'sadhuPerfect', '-', 'য়াছ', AUXILIARY],
    ['past perfect', 'sadhuPerfect', '-', 'য়াছিল', PAST],
    ['past', 'sadhuPast', '-', 'ল', PAST],
    ['habitual past', 'sadhu', '-', 'ত', HABITUAL],
    ['future', 'sadhu', '-', 'ব', '0 ি ে/া ে/েক েন'],
    ['participle', 'sadhuPerfect', '-', 'য়া'],
    ['infinitive', 'sadhu', '-', 'তে'],
    ['conditional', 'sadhuPast', '-', 'লে'],
  ],
  // Speech has more forms, but they are spelt as in one of the written registers: করছে for করেছে, and খাইতেছে.
  colloquial: [
    ['present continuous', 'colloquial', 'তেস/তেছ/তাছ/তাস', 'তেস/তাছ/তাস', SPOKEN_AUXILIARY],
    ['past continuous', 'colloquial', 'তেসিল/তেছিল/তাছিল/তাসিল', 'তেসিল/তাছিল/তাসিল', PAST],
    ['present perfect', 'colloquialPerfect', 'স', 'স/ছ', SPOKEN_AUXILIARY],
    ['present perfect', 'colloquialPerfect', 'ছ', '-', '- স/োস - - -'],
    ['past perfect', 'colloquialPerfect', 'সিল', 'সিল/ছিল', PAST],
    ['present', 'low', '0', '-', '- স/োস - - -'],
    ['future', 'future', 'মু/ুম', 'মু', '0 - - - -'],
    ['future imperative', 'colloquial', '-', 'য়', '- - - - েন'],
    ['future imperative', 'epenthetic', '0', '-', '- - ো - েন'],
    ['participle', 'epenthetic', 'া/ে/্যা', '-'],
  ],
};

/** The present and the imperatives have no sign of tense, and each person chooses its own stem. */
const SIMPLE: readonly (readonly [Tense, Person, Register, StemKind, afterConsonant: string, afterVowel: string])[] = [
  ['present', 'first', 'neutral', 'high', 'ি', 'ই'],
  ['present', 'intimate', 'neutral', 'high', 'িস', 'স'],
  ['present', 'familiar', 'neutral', 'familiar', 'ো/0', 'ও'],
  ['present', 'third', 'neutral', 'low', 'ে', 'য়'],
  ['present', 'honorific', 'neutral', 'low', 'েন', 'ন'],
  ['imperative', 'intimate', 'neutral', 'low', '0', '0'],
  ['imperative', 'familiar', 'neutral', 'familiar', 'ো/0', 'ও'],
  ['imperative', 'third', 'neutral', 'high', 'ুক', 'ক'],
  ['imperative', 'honorific', 'neutral', 'high', 'ুন', 'ন'],
  ['future imperative', 'familiar', 'cholito', 'perfect', 'ো', 'য়ো/ও'],
  ['future imperative', 'familiar', 'sadhu', 'sadhu', '-', 'য়ো/ও'],
];

export interface VerbEnding {
  readonly text: string;
  readonly stem: StemKind;
  readonly afterVowel: boolean;
  readonly inflection: Inflection;
}

function* allEndings(): Generator<VerbEnding> {
  function* join(inflection: Inflection, stem: StemKind, signs: string[], tails: string): Generator<VerbEnding> {
    for (const [column, cell] of signs.entries()) {
      for (const sign of spellings(cell)) {
        for (const tail of spellings(tails)) yield { text: sign + tail, stem, afterVowel: column === 1, inflection };
      }
    }
  }
  for (const [tense, person, register, stem, ...signs] of SIMPLE) {
    yield* join({ register, tense, person }, stem, signs, '0');
    if (tense === 'present')
      yield* join({ register, tense: 'present perfect', person, negative: true }, stem, signs, 'নি');
  }
  for (const [variety, rows] of Object.entries(TENSES)) {
    const register = variety === 'sadhu' ? variety : 'cholito';
    const colloquial = variety === 'colloquial' || undefined;
    for (const [tense, stem, afterConsonant, afterVowel, persons] of rows) {
      for (const [i, tails] of splitWords(persons ?? '0').entries()) {
        yield* join(
          { register, tense, person: persons ? PERSONS[i] : undefined, colloquial },
          stem,
          [afterConsonant, afterVowel],
          tails,
        );
      }
    }
  }
  for (const marker of [undefined, 'টা']) {
    for (const name of ['nominative', 'genitive', 'objective', 'locative', 'comitative'] as const) {
      const inflection: Inflection = { register: 'neutral', tense: 'verbal noun', case: name, marker };
      const tails = decline('করা', inflection).slice(0, name === 'locative' ? 2 : 1);
      yield* join(inflection, 'noun', ['-', '0'], tails.map((form) => form.slice('করা'.length) || '0').join('/'));
    }
  }
  yield* join({ register: 'sadhu', tense: 'verbal noun', case: 'genitive' }, 'sadhu', ['-', 'বার'], '0');
}

export const VERB_ENDINGS: readonly VerbEnding[] = [...allEndings()];

/** Forms that no stem explains, by root. They go before the regular ones. আছে counts as a form of থাকা. */
export const SUPPLETIVE_FORMS: ReadonlyMap<string, readonly { text: string; inflection: Inflection }[]> = new Map([
  [
    'থাক',
    [
      ...persons('present continuous', 'neutral', 'আছ', AUXILIARY),
      ...persons('past continuous', 'neutral', 'ছিল', PAST),
    ],
  ],
  [
    'যা',
    [
      ...persons('present perfect', 'neutral', 'গেছ', AUXILIARY),
      ...persons('past perfect', 'cholito', 'গেছিল', PAST),
      ...persons('future imperative', 'cholito', 'যে', '- - য়ো/ও - -'),
    ],
  ],
  [
    'হ',
    [...persons('imperative', 'neutral', 'হ', '- - - োক োন'), ...persons('imperative', 'sadhu', 'হ', '- - - উক/ৌক উন')],
  ],
  [
    'আস',
    [
      ...persons('imperative', 'neutral', '', '- আয় এসো/এস - -'),
      ...persons('imperative', 'sadhu', 'আইস', '- - 0 - -'),
      ...persons('present', 'sadhu', 'আইস', '- - - ে েন'),
    ],
  ],
]);

function persons(
  tense: Tense,
  register: Register,
  stem: string,
  row: string,
): { text: string; inflection: Inflection }[] {
  return splitWords(row).flatMap((cell, i) =>
    spellings(cell).map((tail) => ({ text: stem + tail, inflection: { register, tense, person: PERSONS[i] } })),
  );
}

function fits(own: Inflection, wanted: Inflection): boolean {
  return (
    own.tense === wanted.tense &&
    own.person === wanted.person &&
    Boolean(own.negative) === Boolean(wanted.negative) &&
    (own.case ?? 'nominative') === (wanted.case ?? 'nominative') &&
    own.marker === wanted.marker &&
    (!own.colloquial || Boolean(wanted.colloquial)) &&
    suits(own.register, wanted.register)
  );
}

export interface Verb {
  readonly root: string;
  readonly stems: Stems;
}

/** Every spelling of a verb in an inflection, the standard one first. The neutral register gives cholito. */
export function conjugate({ root, stems }: Verb, inflection: Inflection): string[] {
  const endings = VERB_ENDINGS.filter((ending) => fits(ending.inflection, inflection));
  const forms = [
    ...(SUPPLETIVE_FORMS.get(root) ?? []).filter((form) => fits(form.inflection, inflection)),
    ...[...new Set(endings.map(({ stem }) => stem))].flatMap((kind) =>
      stems[kind].flatMap((stem) =>
        endings
          .filter((ending) => ending.stem === kind && ending.afterVowel === endsInVowel(stem))
          .map((ending) => ({ text: stem + ending.text, inflection: ending.inflection })),
      ),
    ),
  ];
  const own = forms.filter(
    ({ inflection: { register, colloquial } }) =>
      register === inflection.register && !colloquial === !inflection.colloquial,
  );
  return [...new Set([...own, ...forms].map(({ text }) => text))];
}
