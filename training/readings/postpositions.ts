/**
 * Verb forms that also serve as postpositions. No form of these postpositions is free of doubt, so the corpus cannot show
 * their neighbours. These tests give the sequence model its first, weak labels.
 */
import { splitWords } from '../../src/core/morphology/inflection';
import type { Reading } from '../../src/core/morphology/reading';
import { ROLES } from '../../src/core/morphology/roles';

/** A neighbour is undefined where punctuation stands between. */
export type PostpositionTest = (before: Reading | undefined, after: Reading | undefined) => boolean;

function oneOf(rolesAndLemmas: string): (reading: Reading | undefined) => boolean {
  const names = new Set(splitWords(rolesAndLemmas));
  return (reading) => reading !== undefined && (names.has(ROLES[reading.role]) || names.has(reading.lemma));
}

const isConverb = oneOf('participle infinitive');
const isVector = oneOf('যাওয়া আসা দেওয়া নেওয়া রাখা থাকা ফেলা');
const isModal = oneOf('পারা হওয়া চাওয়া যাওয়া থাকা লাগা দেওয়া দেখা চলা শুরু');
const isClauseEnd = oneOf('finite adjective না');
const isReport = oneOf('মন মনে জানা দাবি অভিযোগ মন্তব্য উল্লেখ ধারণা আশা ঘোষণা পরিচিত বিবেচিত গণ্য স্বীকার বোধ');
const isManner = oneOf('number কী কি কেমন এমন যেমন তেমন অমন এত ভালো ভাল বিশেষ একটু হঠাৎ নতুন বেশি আলাদা');
const isGenitive = oneOf('genitive');

const means: PostpositionTest = (before, after) => before !== undefined && !isConverb(before) && !isVector(after);
const source: PostpositionTest = (before, after) => before !== undefined && !isConverb(before) && !isModal(after);
const quotative: PostpositionTest = (before, after) => after !== undefined && (isClauseEnd(before) || isReport(after));

export const POSTPOSITION_TESTS: ReadonlyMap<string, PostpositionTest> = new Map(
  Object.entries<PostpositionTest>({
    থেকে: (before) => !isConverb(before),
    হইতে: source,
    হতে: (before, after) => source(before, after) && before?.wordClass !== 'adjective',
    দিয়ে: means,
    দিয়া: means,
    নিয়ে: means,
    লইয়া: means,
    বলে: quotative,
    বলিয়া: quotative,
    করে: (before, after) => after !== undefined && isManner(before),
    চেয়ে: isGenitive,
    চাইতে: isGenitive,
  }),
);
