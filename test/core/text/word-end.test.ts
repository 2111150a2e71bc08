import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { engine, keywords } from '../../engine';

const read = (text, part) => {
  const analysis = engine.analyse(text);
  return Array.from(analysis.tokens.forms, (_, i) => analysis[part](i)).join(' ');
};

describe('an ending after punctuation belongs to its word', () => {
  it.each([
    ['“বলাকা”র', 'বলাকা'],
    ['"বলাকা"কে', 'বলাকা'],
    ['‘বলাকা’-তে', 'বলাকা'],
    ['‘‘বলাকা’’র', 'বলাকা'],
    ['«বলাকা»য়', 'বলাকা'],
    ['‘কেন?’-এর', 'কেন'],
    ['(ক)-এর', 'ক'],
    ['(ইউনেস্কো)র', 'ইউনেস্কো'],
    ['(সা.)-এর', 'সা'],
    ['লি.-এর', 'লি'],
    ['“React”-এর', 'React'],
    ['(২০২৪)-এ', '২০২৪'],
    ['৫০%-এর', '৫০%'],
    ['ফিফা‘র', 'ফিফা'],
    ['মা’র', 'মা'],
    ["চা'র", 'চা'],
    ['মে’তে', 'মে'],
    ['বৌ’কে', 'বৌ'],
  ])('%s', (text, lemma) => expect(read(text, 'lemma')).toBe(lemma));

  it.each([
    ['(১)এই আইন', '১ এই আইন'],
    ['বললেন"এই নাও"', 'বললেন এই নাও'],
    ['“কে?”ও বলল', 'কে ও বলল'],
    ['‘গোরা’উপন্যাস', 'গোরা উপন্যাস'],
    ["বললেন'আমরা যাব'", 'বললেন আমরা যাব'],
  ])('but a word that only lacks its space does not: %s', (text, typed) => expect(read(text, 'typed')).toBe(typed));
});

describe('an apostrophe inside a word', () => {
  it.each(['কুর’আন', 'কুর’আনের', '‘পবিত্র কুর’আন’', 'ও’ব্রায়েন', 'ক’রে', "প'ড়ে", 'হ’তে', 'দু’টি', 'তা’র', 'শ’খানেক'])(
    'changes no lemma in %s',
    (text) => expect(read(text, 'lemma')).toBe(read(text.replace(/[’']/, ''), 'lemma')),
  );
});

describe('names with numbers and signs', () => {
  it.each([
    ['জি-২০ জি-২০’র জি-২০-এর টি-২০তে জি২০', 'জি-২০ জি-২০ জি-২০ টি-২০ জি২০'],
    ['কোভিড-১৯ কোভিড-১৯-এ কোভিড-১৯এর অনূর্ধ্ব-১৭', 'কোভিড-১৯ কোভিড-১৯ কোভিড-১৯ অনূর্ধ্ব-১৭'],
    ['এইচ৫এন১ এইচ-১বি এইচ-১বি’র ৫জি ৫-জি ৫জির', 'এইচ৫এন১ এইচ-১বি এইচ-১বি ৫জি ৫-জি ৫জি'],
    ['AT&T AT&T-এর R&D salt&pepper user_id', 'AT&T AT&T R&D salt pepper user_id'],
    ['০৫-১১-২০২৩ 2023-11-05-এ ৪-৪-২', '০৫-১১-২০২৩ 2023-11-05 ৪-৪-২'],
    ['১ম ২য় ৩য় ৪র্থ ৩য়টি ২রা ৫ই ২১শে ৫০তম ১০টায়', '১ম ২য় ৩য় ৪র্থ ৩য় ২রা ৫ই ২১শে ৫০তম ১০টা'],
    ['#বাজে_সার্ভিস #চা_টা #save_rivers #ঢাকা', '#বাজে_সার্ভিস #চা_টা #save_rivers ঢাকা'],
  ])('are one word each in %s', (text, lemmas) => expect(read(text, 'lemma')).toBe(lemmas));

  it.each(['১০-১২ জন', '৩-১ গোলে', '২.৫-৩-৪', 'পৃষ্ঠা-১২', 'নিহত-৩', 'ছাত্র-১০জন', 'দল-১০-১২', 'মার্চ-২০২৪'])(
    'are not made of %s',
    (text) => expect(read(text, 'typed')).toBe(text.replaceAll('-', ' ')),
  );

  it.each(['কোভিড-১৯', 'জি-২০', 'AT&T', '#বাজে_সার্ভিস', '5G'])('can be keywords: %s', (name) => {
    expect(keywords(`${name} নিয়ে কথা হলো। সবাই ${name}-এর কথা বলে।`)).toEqual([name]);
  });
});

it.each([
  ['চিকিত্সা', 'চিকিৎসা'],
  ['উত্পাদনের', 'উৎপাদনের'],
  ['ভর্ত্সনা', 'ভর্ৎসনা'],
  ['বিদ্যুত্', 'বিদ্যুৎ'],
  ['সত্য যত্ন আত্মা উত্থান তত্ত্ব পত্র', 'সত্য যত্ন আত্মা উত্থান তত্ত্ব পত্র'],
])('%s has the key %s', (text, key) => expect(read(text, 'key')).toBe(key));

it('tokens never overlap, and a scan after an edit among marks equals a fresh one', () => {
  const unit = fc.constantFrom(...'মা কুর আন জি র এর ২০ AT T'.split(' '), ...'‘’\'“”"()-.?#_&% \n');
  const text = (maxLength) => fc.string({ unit, maxLength, size: 'max' });
  const property = fc.property(text(40), fc.nat(40), fc.nat(4), text(3), (old, at, removed, inserted) => {
    const edited = old.slice(0, at) + inserted + old.slice(at + removed);
    const { tokens, readings } = engine.analyse(edited);
    expect(engine.analyse(edited, {}, engine.analyse(old)).tokens).toEqual(tokens);
    tokens.starts.forEach((start, i) => expect(start).toBeGreaterThanOrEqual(tokens.ends[i - 1] ?? 0));
    expect(readings.filter(({ lemma }) => !lemma)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
