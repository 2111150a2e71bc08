import { describe, expect, it } from 'vitest';
import { describeInflection } from '../../../src/core/morphology/reading';
import { engine } from '../../engine';

const lemmas = (text) => {
  const analysis = engine.analyse(text);
  return analysis.readings.map((_, i) => analysis.lemma(i)).join(' ');
};
const reading = (text, word = text) =>
  engine.analyse(text).readings[text.replace(/[।,]/g, '').split(' ').indexOf(word)];

describe('lemmas', () => {
  it.each([
    ['নদীর নদীতে নদীগুলোর নদীটাকেই', 'নদী নদী নদী নদী'],
    ['মাটি মা শহর সরকার কমিটি ভিডিও টিকা', 'মাটি মা শহর সরকার কমিটি ভিডিও টিকা'],
    ['মায়ের, বইয়ে, গায়ে, ছাত্রদের, শিক্ষকেরা, জগতের, বিদ্যুতের', 'মা বই গা ছাত্র শিক্ষক জগৎ বিদ্যুৎ'],
    ['UNESCO-এর ২০২৪-এ ফিফা’র ৬টায় Google’s', 'UNESCO ২০২৪ ফিফা ৬টা Google'],
    ['র\u200D্যালিতে র\u200C্যালি', 'র\u200D্যালি র\u200C্যালি'],
    [
      'লিখছি, কেটেছে, খেয়েছিলাম, গেলেন, এসেছে, দিচ্ছে, ছিল, করেনি, গাইবে',
      'লেখা কাটা খাওয়া যাওয়া আসা দেওয়া থাকা করা গাওয়া',
    ],
    ['শুনিতেছিল, গিয়াছে, হইবে, কহিলেন, চাহিয়া', 'শোনা যাওয়া হওয়া কওয়া চাওয়া'],
    ['ঘুমিয়ে, দাঁড়ালেন, পাল্টেছে, বুঝিয়ে, খাওয়াচ্ছে', 'ঘুমানো দাঁড়ানো পাল্টানো বোঝা খাওয়া'],
    ['তার আমাদেরকে আমরাও এটাই', 'তার আমাদের আমরা এ'],
    ['ধর্ম্মের, পর্য্যন্ত, ক্রমশঃ', 'ধর্ম পর্যন্ত ক্রমশ'],
    ['‘খুদে বলে’র গল্প, থেকে-র, দিয়ে’তে', 'খুদে বলে গল্প থেকে দিয়ে'],
    ['Jose\u0301 Pele\u0301-র', 'Jos\u00E9 Pel\u00E9'],
    ['বাঘটি, পাখিটাকে, কমলমন্দির', 'বাঘ পাখি কমলমন্দির'],
    ['মেসির, ইউক্রেনে, ফেসবুকে, হাসিনার', 'মেসি ইউক্রেন ফেসবুক হাসিনা'],
  ])('of %s', (text, expected) => expect(lemmas(text)).toBe(expected));

  it("follow the document's own evidence for an unknown word", () => {
    expect(lemmas('জোবরাকা, জোবরাকার')).toBe('জোবরাকা জোবরাকা');
    expect(lemmas('জোবরাকার, জোবরাকারের')).toBe('জোবরাকার জোবরাকার');
  });

  it.each([
    ['সে ছুরি দিয়ে আম কাটে।', 'দিয়ে', 'দিয়ে postposition'],
    ['সে বইটা দিয়ে গেল।', 'দিয়ে', 'দেওয়া verb'],
    ['সে কাজ করে।', 'করে', 'করা verb'],
    ['ভালো করে পড়ো।', 'করে', 'করে postposition'],
    ['বৃষ্টি হবে বলে তিনি জানান।', 'বলে', 'বলে postposition'],
    ['লোকে তাই বলে।', 'বলে', 'বলা verb'],
    ['তার হাতে বই।', 'হাতে', 'হাত noun'],
    ['এই কথার মানে কী', 'মানে', 'মানে noun'],
    ['সে কোনো নিয়ম মানে না।', 'মানে', 'মানা verb'],
    ['মন্ত্রী ওবায়দুল কাদের বলেন', 'কাদের', 'কাদের noun'],
  ])('follow the context in %s', (text, word, expected) => {
    const { lemma, wordClass } = reading(text, word);
    expect(`${lemma} ${wordClass}`).toBe(expected);
  });
});

describe('readings', () => {
  it.each([
    ['নদীগুলোতেও', 'plural, locative, emphatic'],
    ['শুনিতেছিলাম', 'past continuous, first person, sadhu'],
    ['দেখাননি', 'causative, present perfect, honorific, negative'],
    ['নদী', ''],
  ])('describe %s', (word, expected) => expect(describeInflection(reading(word))).toBe(expected));

  it.each([
    ['করিয়া', 'sadhu'],
    ['তাহারা', 'sadhu'],
    ['করছে', 'cholito'],
    ['তাদের', 'cholito'],
    ['দিলেন', 'neutral'],
    ['করেন', 'neutral'],
  ])('give the register of %s', (word, expected) => expect(reading(word).register).toBe(expected));

  it("group a pronoun's forms", () =>
    expect(new Set(engine.analyse('সে তার তাহাদের তাকে').readings.map(({ word }) => word)).size).toBe(1));

  it('keep a verb apart from the noun that shares its lemma', () => {
    const [city, , verb] = engine.analyse('ঢাকা কুয়াশায় ঢেকেছে').readings;
    expect([city.lemma, verb.lemma, city.word === verb.word]).toEqual(['ঢাকা', 'ঢাকা', false]);
  });
});
