/** The question words, by what they ask. The kinds are features of the trained classifiers, so their names are fixed. */
import { splitWords } from './inflection';

interface Spellings {
  /** The words that a check may take for the sign of a question. */
  readonly standard?: string;
  /** Colloquial and romanised spellings, and words that as often ask nothing. Only a classifier can weigh them. */
  readonly other?: string;
}

const KINDS: Readonly<Record<string, Spellings>> = {
  what: { standard: 'কি কী', other: 'ki kii' },
  'of what': { standard: 'কিসের কীসের কিসে কীসে', other: 'kiser kisher kisar kise kishe' },
  why: { standard: 'কেন কিজন্য কীজন্য', other: 'কেনো ক্যান keno ken kn kan kano kyan kenu' },
  how: {
    standard: 'কিভাবে কীভাবে কিরূপে কীরূপে',
    other: `কেমনে kivabe kibhabe kibabe kivaba kivbe kivabhe kevabe kevaba kvabe kivave kivhabe kibave kibaba kemne
      kmne kamne kemna kamna kmna kemone kemni kmney kemney`,
  },
  'what like': { standard: 'কেমন কিরকম কীরকম কিরূপ কীরূপ', other: 'kemon kmn kamon kmon kemn kirokom' },
  where: {
    standard: 'কোথায় কোথা কোত্থেকে কোনখানে কোনদিকে',
    other: 'কই কোথাকার kothay kothai kuthay kotay kotai kthay kuthai koi',
  },
  when: { standard: 'কবে কখন', other: 'কবেকার kobe kbe kokhon kkhn kokon kokhn' },
  who: { standard: 'কে' },
  whose: { standard: 'কার কাহার', other: 'kar' },
  whom: { standard: 'কাকে কাহাকে', other: 'kake' },
  'who all': { standard: 'কারা কাহারা', other: 'kara' },
  'whom all': { standard: 'কাদের', other: 'কাদেরকে kader' },
  which: {
    standard: 'কোনটা কোনটি কোনগুলো কোনটির কোনটার কোনটিতে কোনটাকে কোনটিকে কোনটাতে',
    other: 'konta kunta knta konti kontay kontar',
  },
  'which one': { standard: 'কোন', other: 'kon kun' },
  'how much': {
    standard: `কত কতো কতটা কতটি কতজন কয়জন কতজনের কতজনকে কতটুকু কতখানি কতবার কয়বার কতগুলো কততম কতদূর কতদিন কতক্ষণ
      কয়দিন কয়টা কয়টি`,
    other: `কয় কতটিতে কতভাগ কতক্ষন কতদিনের koto kto kotho koy koyta koita koybar kototuku kotodin
      koydin koidin kotokhon`,
  },
  'at what time': { standard: 'কয়টায়', other: 'কটায়' },
  or: { other: 'নাকি naki nki nake' },
  whether: { other: 'কিনা kina' },
};

export interface Interrogative {
  readonly kind: string;
  readonly isStandard: boolean;
}

/** By spelling key. */
export const INTERROGATIVES: ReadonlyMap<string, Interrogative> = new Map(
  Object.entries(KINDS).flatMap(([kind, spellings]) =>
    Object.entries(spellings).flatMap(([group, words]: [string, string]) =>
      splitWords(words).map((word) => [word, { kind, isStandard: group === 'standard' }] as const),
    ),
  ),
);
