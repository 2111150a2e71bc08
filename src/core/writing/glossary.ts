/** Readability and register as rows of the table of metrics. */
import type { MetricRow } from '../metric-row';
import { formatCount } from '../wording';
import type { Readability } from './readability';
import type { FeatureName } from './readability-features';
import type { RegisterWords, TextRegister, WordsByRegister } from './register';

/** The features that people are shown. JSON has them all. */
const FEATURES = {
  wordLength: ['Word length', 'Letters and signs in the average word.'],
  polysyllables: ['Polysyllabic words', 'The share of words with three written syllables or more.'],
  conjuncts: ['Conjuncts', 'Joined consonants in the average word.'],
  hardWords: ['Hard words', 'The share of words that are both long and rare.'],
  typeTokenRatio: ['Type-token ratio', 'The share of distinct forms in a passage of about 100 words.'],
  wordEntropy: ['Word entropy', 'Bits a word, in a run of 50. Repetition lowers it.'],
  sinhaLength: ["Sinha's length model", '−5.23 + 1.43 × word length + 0.01 × polysyllabic words.'],
  sinhaConjuncts: ["Sinha's conjunct model", '1.15 + 0.02 × conjuncts − 0.01 × polysyllabic words in 30 sentences.'],
} satisfies Partial<Record<FeatureName, [name: string, meaning: string]>>;

const NONE = '–';

export function readabilityRows({ grade, level, reasons, features }: Readability): MetricRow[] {
  const row = (key: string, name: string, value: string, meaning: string): MetricRow => ({
    group: 'Readability',
    key: `readability.${key}`,
    name,
    meaning,
    value,
  });
  return [
    row(
      'grade',
      'Grade',
      grade?.toFixed(1) ?? NONE,
      `${reasons.join('. ') || 'Like the average textbook in every way'}.`,
    ),
    row(
      'level',
      'Level',
      level ?? NONE,
      'Very easy up to grade 4, easy in 5 and 6, medium in 7 and 8, and then difficult.',
    ),
    ...(Object.keys(FEATURES) as (keyof typeof FEATURES)[]).map((key) =>
      row(`features.${key}`, FEATURES[key][0], features[key].toFixed(2), FEATURES[key][1]),
    ),
  ];
}

export function registerRows(register: TextRegister, words: WordsByRegister): MetricRow[] {
  const row = (key: 'sadhu' | 'cholito', name: string, { count, typical }: RegisterWords): MetricRow => ({
    group: 'Register',
    key: `registerWords.${key}.count`,
    name,
    meaning: typical.map(({ text }) => text).join(', ') || `No word here is ${key} alone.`,
    value: formatCount(count),
  });
  const meaning =
    'Sadhu, cholito or mixed, by its verbs, pronouns and postpositions. It is neutral if none of them tells.';
  return [
    { group: 'Register', key: 'register', name: 'Register', meaning, value: register },
    row('sadhu', 'Sadhu forms', words.sadhu),
    row('cholito', 'Cholito forms', words.cholito),
  ];
}
