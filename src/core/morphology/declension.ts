/** The endings of nouns: a classifier or a plural, and then a case. */
import { splitWords, spellings, suits, uniform, type Case, type Inflection, type Register } from './inflection';
import { BEFORE_VOWEL, shapeOf, SHAPES, type Shape } from './shape';

/** One cell for each of `SHAPES`. A consonant letter may carry its inherent vowel, hence বড়র beside পাহাড়ের. */
const CASES: Readonly<Record<Case, string>> = {
  nominative: '0 0 0 0',
  genitive: 'ের/র/কের র/য়ের র/য়ের য়ের/র/এর',
  objective: 'কে/েরে কে/রে কে/রে কে/রে',
  locative: 'ে/েতে/তে য়/তে/য়ে তে/য়ে য়ে/তে/য়/এ',
  comitative: 'সহ সহ সহ সহ',
};

/** The plural for people has a form of its own in each case. */
const PERSONAL_PLURAL: readonly (readonly [Case, Register, string])[] = [
  ['nominative', 'neutral', 'েরা/রা রা রা য়েরা/রা'],
  ['genitive', 'neutral', 'দের/েদের দের দের দের/য়েদের'],
  ['objective', 'neutral', 'দেরকে দেরকে দেরকে দেরকে'],
  ['comitative', 'neutral', 'রাসহ রাসহ রাসহ রাসহ'],
  ['genitive', 'sadhu', 'দিগের দিগের দিগের দিগের'],
  ['objective', 'sadhu', 'দিগকে দিগকে দিগকে দিগকে'],
];

const CLASSIFIERS = splitWords('টি টা টে খানা খানি টুকু');
const PLURALS = splitWords('গুলো গুলি গুলা সমূহ গণ বৃন্দ');

export interface NounEnding {
  readonly text: string;
  readonly shape: Shape;
  readonly inflection: Inflection;
}

function* allEndings(): Generator<NounEnding> {
  const cell = (row: string, shape: Shape): string[] => spellings(splitWords(row)[SHAPES.indexOf(shape)]);
  for (const [name, row] of Object.entries(CASES) as [Case, string][]) {
    const plain = uniform({ register: 'neutral', case: name });
    for (const shape of SHAPES) for (const text of cell(row, shape)) yield { text, shape, inflection: plain };
    for (const marker of [...CLASSIFIERS, ...PLURALS]) {
      const inflection = uniform({ ...plain, marker, plural: PLURALS.includes(marker) });
      const markerShape = marker === 'টা' ? 'low' : shapeOf(marker);
      const tails = cell(row, markerShape).filter((tail, i) => i === 0 || tail === 'তে' || tail === 'রে');
      for (const tail of tails) for (const shape of SHAPES) yield { text: marker + tail, shape, inflection };
    }
  }
  for (const [name, register, row] of PERSONAL_PLURAL) {
    const inflection = uniform({ register, case: name, marker: 'রা', plural: true });
    for (const shape of SHAPES) for (const text of cell(row, shape)) yield { text, shape, inflection };
  }
}

export const NOUN_ENDINGS: readonly NounEnding[] = [...allEndings()];

/** An ending as it is written by itself, after a hyphen or an apostrophe: UNESCO-এর. */
export const detached = (ending: string): string => ending.replace(/^ে/, 'এ');

function fits({ inflection }: NounEnding, wanted: Inflection): boolean {
  return (
    inflection.case === (wanted.case ?? 'nominative') &&
    inflection.marker === wanted.marker &&
    suits(inflection.register, wanted.register)
  );
}

/** Every spelling of a noun in an inflection, the standard one first. */
export function decline(lemma: string, inflection: Inflection): string[] {
  const endings = NOUN_ENDINGS.filter((ending) => fits(ending, inflection));
  const own = endings.filter((ending) => ending.inflection.register === inflection.register);
  const texts = (shape: Shape): string[] =>
    [...own, ...endings].filter((ending) => ending.shape === shape).map(({ text }) => text);
  if (texts('consonant')[0] === '') return [lemma];

  const softened = BEFORE_VOWEL[lemma.slice(-1)];
  const changed = softened
    ? texts('consonant').flatMap((text) => (text.startsWith('ে') ? lemma.slice(0, -1) + softened + text : []))
    : [];
  const joined = texts(shapeOf(lemma)).flatMap((text) => (softened && text.startsWith('ে') ? [] : lemma + text));
  const loose = ['-', "'", ''].flatMap((link) => SHAPES.flatMap(texts).map((text) => lemma + link + detached(text)));
  // The last letter softens only if the standard ending starts with a vowel: জগতের, but জগৎকে. A loanword in ং keeps
  // it (ব্যাটিংয়ের), and a word in another script or a number takes a hyphen.
  const isSoftened = texts('consonant')[0]?.startsWith('ে') && !lemma.endsWith('িং');
  const attached = isSoftened ? [...changed, ...joined] : [...joined, ...changed];
  return [...new Set(/[ঁ-ৣ]$/.test(lemma) ? [...attached, ...loose] : loose)];
}
