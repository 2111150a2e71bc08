/** The closed classes: pronouns, postpositions, conjunctions, particles and numerals, with all their forms. */
import { COUNTERS, splitWords, spellings, UNINFLECTED, type Case, type Inflection, type Register } from './inflection';
import type { WordClass } from './reading';

export interface FunctionWord {
  readonly text: string;
  /** A personal pronoun keeps its case in its lemma (তার, আমাদের), as in Afrin et al. (2023). */
  readonly lemma: string;
  /** The form that stands for the whole paradigm: সে for তার, তাহারা and তাকে. */
  readonly head: string;
  readonly wordClass: WordClass;
  readonly inflection: Inflection;
  /** Which endings of nouns it takes: all, those with a classifier or a plural, or the cases alone. */
  readonly endings?: 'all' | 'marked' | 'cases';
}

/** The nominative, genitive and objective, first in the singular and then in the plural. */
const PERSONAL: readonly (readonly [cholito: string, sadhu?: string])[] = [
  ['আমি আমার/মোর আমাকে/আমায়/আমারে/মোরে আমরা/মোরা আমাদের/মোদের/আমাগো আমাদেরকে', '- - - - আমাদিগের আমাদিগকে'],
  ['তুমি তোমার/তুমার তোমাকে/তোমায়/তোমারে/তুমারে তোমরা তোমাদের/তোমাগো তোমাদেরকে', '- - - - তোমাদিগের তোমাদিগকে'],
  ['তুই তোর তোকে/তোরে তোরা তোদের/তোগো তোদেরকে'],
  ['আপনি/আপনে আপনার/আপনের আপনাকে/আপনারে/আপনেরে আপনারা/আপনেরা আপনাদের/আপনাগো আপনাদেরকে', '- - - - আপনাদিগের আপনাদিগকে'],
  ['সে তার তাকে/তারে তারা তাদের/তাগো তাদেরকে', '- তাহার তাহাকে/তাহারে তাহারা তাহাদের/তাহাদিগের তাহাদিগকে'],
  ['তিনি তাঁর তাঁকে তাঁরা তাঁদের তাঁদেরকে', '- তাঁহার তাঁহাকে তাঁহারা তাঁহাদের/তাঁহাদিগের তাঁহাদিগকে'],
  ['এ এর একে এরা এদের এদেরকে', '- ইহার ইহাকে ইহারা ইহাদের/ইহাদিগের ইহাদিগকে'],
  ['ইনি এঁর এঁকে এঁরা এঁদের এঁদেরকে', '- ইঁহার/ইহাঁর ইঁহাকে/ইহাঁকে ইঁহারা/ইহাঁরা ইঁহাদের/ইহাঁদের ইঁহাদিগকে'],
  ['ও ওর ওকে ওরা ওদের ওদেরকে', '- উহার উহাকে উহারা উহাদের/উহাদিগের উহাদিগকে'],
  [
    'উনি ওঁর/উনার/ওনার ওঁকে/উনাকে/ওনাকে ওঁরা/উনারা/ওনারা ওঁদের/উনাদের/ওনাদের ওঁদেরকে',
    '- উঁহার/উহাঁর উঁহাকে/উহাঁকে উঁহারা/উহাঁরা উঁহাদের/উহাঁদের উঁহাদিগকে',
  ],
  ['যে যার যাকে/যারে যারা যাদের যাদেরকে', '- যাহার যাহাকে যাহারা যাহাদের/যাহাদিগের যাহাদিগকে'],
  ['যিনি যাঁর যাঁকে যাঁরা যাঁদের যাঁদেরকে', '- যাঁহার যাঁহাকে যাঁহারা যাঁহাদের/যাঁহাদিগের যাঁহাদিগকে'],
  ['কে কার কাকে কারা কাদের কাদেরকে', '- কাহার কাহাকে কাহারা কাহাদের কাহাদিগকে'],
  ['কেউ কারও/কারো/কারোর/কারুর কাউকে/কাউরে - - -', 'কেহ কাহারও/কাহারো কাহাকেও - - -'],
  ['সবাই সবার/সব্বার সবাইকে/সবাইরে - - -'],
];
const PERSONAL_CASES: readonly Case[] = ['nominative', 'genitive', 'objective'];

/** Words that differ between the registers, each as cholito:sadhu. */
const PAIRS: Readonly<Partial<Record<WordClass, string>>> = {
  pronoun: 'তা:তাহা এটা:ইহা ওটা:উহা যা:যাহা',
  adverb:
    'তাতে:তাহাতে এতে:ইহাতে ওতে:উহাতে যাতে:যাহাতে সেখানে:তথায় এরকম:এইরূপ/এরূপ সেরকম:সেইরূপ/সেরূপ যেরকম:যেরূপ কীরকম:কিরূপ কীভাবে:কিরূপে এখন:এক্ষণে',
  postposition: 'থেকে:হইতে সঙ্গে:সহিত দিয়ে:দিয়া নিয়ে:লইয়া ছাড়া:ব্যতিরেকে জন্য:নিমিত্ত বলে:বলিয়া',
  verb: 'নয়:নহে নন:নহেন নই:নহি নও:নহ',
};

/** Forms after a slash share the lemma before it. */
const INDECLINABLE: Readonly<Partial<Record<WordClass, string>>> = {
  pronoun:
    'এই সেই ওই ঐ কি কী কিসের কীসের কিসে কীসে কোনো কোনও যেকোনো যেকোন কোন নিজে/নিজের/নিজেকে/নিজেরা/নিজেদের/নিজেদেরকে অনেকে সকলে স্বয়ং কেডা/কেডায় এইডা ওইডা সেইডা',
  noun: 'পর/পরে/পরের বাইরে/বাইরের',
  verb: 'নেই নাই',
  postposition: `জন্য/জন্যে সাথে দ্বারা কর্তৃক পর্যন্ত অবধি মতো মতন হিসেবে হিসাবে চেয়ে চাইতে প্রতি মাধ্যমে বিরুদ্ধে পক্ষে বিপক্ষে
    অনুযায়ী অনুসারে সম্পর্কে সম্বন্ধে মধ্যে মাঝে কাছে সামনে/সামনের সম্মুখে নিকট ব্যতীত বিনা সত্ত্বেও বাবদ দরুন জুড়ে ঘিরে নাগাদ যাবৎ
    যাবত সহ সমেত লগে লাইগা থেইকা থিকা তরে সনে পানে বনাম ওরফে করে হতে`,
  conjunction: `এবং আর বা অথবা কিংবা কিন্তু তবে তাই তাহলে যদি যদিও তবু অথচ কেননা সুতরাং অতএব যেহেতু সেহেতু বরং বরঞ্চ নতুবা নয়তো
    নইলে নাহলে তথা অর্থাৎ তথাপি যদ্যপি এমনকি অপিচ পরন্তু কাজেই যেমন যথা ইত্যাদি প্রভৃতি প্রমুখ অ্যান্ড এন্ড অব অফ দ্য দ্যা`,
  particle:
    'না নি নে তো ত নাকি কিনা যেন বটে বৈকি হ্যাঁ হাঁ জি আচ্ছা রে গো হে ওরে ওগো ওহে আরে আহা আহারে হায় আহ ওহ উফ বাহ ছি আঃ উঃ ওঃ বাঃ ছিঃ হুম হা নাহি ভাবে প্লিজ',
  adverb: `এখন তখন যখন কখন কখনো এখনো তখনো কবে এবার সেবার আবার এরপর তারপর অতঃপর আগে/আগের এখানে সেখানে ওখানে যেখানে তন্মধ্যে এইখানে সেইখানে
    কোথায় কোথাও কোথা কেন ক্যান কেমনে ক্যামনে এমনে অহন এভাবে সেভাবে যেভাবে ওভাবে কিভাবে এদিকে ওদিকে সেদিকে যেদিকে অন্যদিকে অপরদিকে এছাড়া তাছাড়া এরচেয়ে তারচেয়ে এজন্য সেজন্য শুধু
    শুধুমাত্র কেবল কেবলমাত্র অবশ্য হয়তো হয়ত নিশ্চয় সম্ভবত হঠাৎ ইতিমধ্যে ইতোমধ্যে এরইমধ্যে পাশাপাশি বর্তমানে আসলে একেবারে একদম
    মোটে বারবার পুনরায় অন্তত মূলত প্রধানত সাধারণত বিশেষত আপাতত অবশেষে সম্প্রতি এক্ষুণি এমনি অমনি তেমনি যেমনি এক্ষুনি এখুনি একসঙ্গে একসাথে
    এসময় সেসময় এতক্ষণ ততক্ষণ যতক্ষণ একদিন ধীরে ক্রমে ক্রমশ সর্বদা সর্বত্র সবসময়`,
  adjective:
    'খুব বেশ প্রায় অতি অত্যন্ত মাত্র আরো গত আগামী উক্ত নানা নানান বিভিন্ন বহু প্রত্যেক সমস্ত সারা গোটা পুরো পুরা একই নিজ স্বীয় অন্যান্য সাড়ে সোয়া পৌনে একটু',
};

/** These take a classifier or a plural, and a case after it. */
const DEMONSTRATIVES = splitWords('এ সে ও যে এই সেই ওই কোন কোনো');
/** These take cases, and classifiers too. */
const QUANTIFIERS: Readonly<Partial<Record<WordClass, string>>> = {
  pronoun: 'সব এসব সেসব ওসব যেসব এইসব সেইসব সবকিছু সকল উভয় পরস্পর আরেকজন',
  adjective: 'কিছু অনেক অন্য অপর এমন তেমন কেমন এত এতো তত যত কত কতো অত বেশি কম আরেক',
};
const NUMERALS = splitWords(`এক দুই দু তিন চার পাঁচ ছয় সাত আট দশ এগারো বারো তেরো চৌদ্দ চোদ্দ পনেরো পনের ষোলো সতেরো আঠারো উনিশ
  বিশ পঁচিশ ত্রিশ তিরিশ চল্লিশ পঞ্চাশ ষাট সত্তর নব্বই শত একশ একশো হাজার লাখ কোটি মিলিয়ন বিলিয়ন দেড় আড়াই কয়েক`);

function word(wordClass: WordClass, text: string, more?: Partial<FunctionWord>): FunctionWord {
  return { text, lemma: text, head: text, wordClass, inflection: UNINFLECTED, endings: undefined, ...more };
}

function* personalPronouns(): Generator<FunctionWord> {
  for (const [cholito, sadhu = ''] of PERSONAL) {
    const rows = [splitWords(cholito), splitWords(sadhu)];
    for (const [n, cells] of rows.entries()) {
      for (const [i, cell] of cells.entries()) {
        const register: Register = n === 1 ? 'sadhu' : (rows[1][i] || '-') === '-' ? 'neutral' : 'cholito';
        const inflection = { register, case: PERSONAL_CASES[i % 3], plural: i > 2 };
        for (const text of cell ? spellings(cell) : []) {
          yield word('pronoun', text, {
            lemma: text.replace(/(?<=দের)কে$/, ''),
            head: spellings(rows[0][0])[0],
            inflection,
          });
        }
      }
    }
  }
}

function* allFunctionWords(): Generator<FunctionWord> {
  yield* personalPronouns();
  for (const [wordClass, pair] of entries(PAIRS)) {
    const [head, sadhu] = pair.split(':');
    if (!/টা$|^জন্য$/.test(head)) yield word(wordClass, head);
    for (const text of spellings(sadhu)) yield word(wordClass, text, { head, inflection: { register: 'sadhu' } });
  }
  for (const [wordClass, cell] of entries(INDECLINABLE)) {
    const forms = spellings(cell);
    for (const text of forms) yield word(wordClass, text, { lemma: forms[0], head: forms[0] });
  }
  for (const text of DEMONSTRATIVES) yield word('pronoun', text, { endings: 'marked' });
  for (const [wordClass, text] of entries(QUANTIFIERS)) yield word(wordClass, text, { endings: 'all' });
  for (const head of NUMERALS) {
    for (const counter of ['', ...COUNTERS]) yield word('number', head + counter, { head, endings: 'cases' });
  }
}

function entries(table: Readonly<Partial<Record<WordClass, string>>>): [WordClass, string][] {
  return Object.entries(table).flatMap(([wordClass, words]) =>
    splitWords(words).map((text): [WordClass, string] => [wordClass as WordClass, text]),
  );
}

export const FUNCTION_WORDS: readonly FunctionWord[] = [...allFunctionWords()];
