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
    ['বাজারে, গল্পে, পাহাড়ে, সাহেবের', 'বাজার গল্প পাহাড় সাহেব'],
    ['পণ্ডিতমশাই, সিঙ্গুলার, বইছে, অস্থির, মধুর', 'পণ্ডিতমশাই সিঙ্গুলার বওয়া অস্থির মধুর'],
    ['করসে, গেসি, যামু, কইরা, খাইতাছি, পারুম, দেইখেন, হইসিল, ঘুমায়া', 'করা যাওয়া যাওয়া করা খাওয়া পারা দেখা হওয়া ঘুমানো'],
    ['ভালোনা, আমিতো, করিনাই, থাকলেও, দেশটারে', 'ভালো আমি করা থাকা দেশ'],
    ['অসাধারণণণ, সুন্দরররর, ছুয়ে, হেটে', 'অসাধারণ সুন্দর ছোঁয়া হাঁটা'],
    ['মেলিয়া, কহেন, হউক, আইস, শুষিয়া', 'মেলা কওয়া হওয়া আসা শোষা'],
    ['তাই, এতে, ওরা, সেখানে, মাঝে, কেননা, একই', 'তাই এতে ওরা সেখানে মাঝে কেননা একই'],
  ])('of %s', (text, expected) => expect(lemmas(text)).toBe(expected));

  it("follow the document's own evidence for an unknown word", () => {
    expect(lemmas('জোবরাকা, জোবরাকার')).toBe('জোবরাকা জোবরাকা');
    expect(lemmas('জোবরাকার, জোবরাকারের')).toBe('জোবরাকার জোবরাকার');
  });

  it.each([
    ['অ্যারে একটি তালিকা। অ্যারের ঘর খালি। অ্যারেতে সংখ্যা রাখি।', 'অ্যারে'],
    ['প্রধানমন্ত্রী শিনজো আবে দেশে ফিরেছেন। আবের দল জিতেছে। পরে আবে ভাষণ দেন।', 'আবে'],
    ['রাজাপাকসে দেশ ছেড়েছেন। রাজাপাকসের ভাই আছেন।', 'রাজাপাকসে'],
    ['কোচ তিমবালে বলেন, দল ভালো খেলেছে। সবাই তিমবালেকে মানে। তিমবালের বয়স কম।', 'তিমবালে'],
    ['সে জোবরাখালে থাকে। জোবরাখাল একটি গ্রাম। জোবরাখালের মাটি লাল।', 'জোবরাখাল'],
  ])('are one for all the forms of a word in %s', (text, lemma) => {
    const own = lemmas(text)
      .split(' ')
      .filter((found) => found.startsWith(lemma.slice(0, 2)));
    expect([...new Set(own)]).toEqual([lemma]);
  });

  it('follow the subject of the document', () => {
    const { readings } = engine.analyse(
      'গ্রামে বৈশাখী মেলা বসেছে। মেলায় অনেক দোকান। মেলার মাঠে ভিড়। তিন দিনের এই মেলা কাল শেষ হবে। মেলা দেখতে সবাই এসেছে।',
    );
    const fairs = readings.filter(({ lemma }) => lemma === 'মেলা');
    expect(fairs.map(({ lexeme, isStop }) => [lexeme.source, isStop])).toEqual(Array(5).fill(['lexicon', false]));
    expect(reading('এমন সুযোগ মেলা কঠিন।', 'মেলা').lexeme.source).toBe('verb');
  });

  it.each([
    ['সে ছুরি দিয়ে আম কাটে।', 'দিয়ে', 'দিয়ে postposition'],
    ['সে বইটা দিয়ে গেল।', 'দিয়ে', 'দেওয়া verb'],
    ['সে কাজ করে।', 'করে', 'করা verb'],
    ['ভালো করে পড়ো।', 'করে', 'করে postposition'],
    ['বৃষ্টি হবে বলে তিনি জানান।', 'বলে', 'বলে postposition'],
    ['লোকে তাই বলে।', 'বলে', 'বলা verb'],
    ['পুলিশ ১২ জনকে আটক করেছে।', 'জনকে', 'জন noun'],
    ['পুরা গ্রাম ডুবে গেল।', 'পুরা', 'পুরা adjective'],
    ['সে ৩৬ বলে ৫০ রান করেছে।', 'বলে', 'বল noun'],
    ['তার খোঁজ নিলাম।', 'নিলাম', 'নেওয়া verb'],
    ['কাল জমির নিলাম হবে।', 'নিলাম', 'নিলাম noun'],
    ['সে রোকেয়া হলে থাকে।', 'হলে', 'হল noun'],
    ['বৃষ্টি হলে যাব না।', 'হলে', 'হওয়া verb'],
    ['যাই হোক, কাল দেখা হবে।', 'যাই', 'যা pronoun'],
    ['এখনও অনেক বাকি।', 'বাকি', 'বাকি adjective'],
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
    ['করসিলাম', 'past perfect, first person, colloquial'],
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

  it('are sure where the context decides, and in doubt where it does not', () => {
    const asNoun = (text, token) =>
      engine.analyse(text).probability(token, ({ lexeme }) => lexeme.source === 'lexicon');
    expect(asNoun('আমি কাল ঢাকায় যাব।', 2)).toBeGreaterThan(0.99);
    expect(asNoun('তিনি বাড়ি চলে যান।', 3)).toBeLessThan(0.01);
    expect(asNoun('আকাশ মেঘে ঢাকা।', 2)).toBeLessThan(0.9);
    expect(asNoun('মানুষ কর দেয়।', 1)).toBeGreaterThan(0.1);
  });

  it("group a pronoun's forms", () =>
    expect(new Set(engine.analyse('সে তার তাহাদের তাকে').readings.map(({ word }) => word)).size).toBe(1));

  it('keep a verb apart from the noun that shares its lemma', () => {
    const [city, , verb] = engine.analyse('ঢাকা কুয়াশায় ঢেকেছে').readings;
    expect([city.lemma, verb.lemma, city.word === verb.word]).toEqual(['ঢাকা', 'ঢাকা', false]);
  });
});
