import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { conjugate, VERB_ENDINGS } from '../../../src/core/morphology/conjugation';
import { decline, NOUN_ENDINGS } from '../../../src/core/morphology/declension';
import { FUNCTION_WORDS } from '../../../src/core/morphology/function-words';
import { generate } from '../../../src/core/morphology/generate';
import { readModel } from '../../../training/data';
import { engine } from '../../engine';

const { analyser } = engine;

describe('the standard form', () => {
  it.each([
    ['পাহাড়', 'genitive', undefined, 'পাহাড়ের'],
    ['নদী', 'locative', undefined, 'নদীতে'],
    ['ঢাকা', 'locative', undefined, 'ঢাকায়'],
    ['মা', 'genitive', undefined, 'মায়ের'],
    ['বই', 'genitive', 'গুলো', 'বইগুলোর'],
    ['ছাত্র', 'genitive', 'রা', 'ছাত্রদের'],
    ['জগৎ', 'locative', undefined, 'জগতে'],
    ['রং', 'genitive', undefined, 'রঙের'],
    ['ব্যাটিং', 'locative', undefined, 'ব্যাটিংয়ে'],
    ['unesco', 'genitive', undefined, 'unesco-এর'],
  ])('of %s in the %s', (lemma, name, marker, expected) => {
    expect(decline(lemma, { register: 'neutral', case: name, marker })[0]).toBe(expected);
  });

  it.each([
    ['লেখা', 'লিখি লেখে লিখছে লিখেছে লিখল লিখবে লিখত লিখিতেছিল'],
    ['কাটা', 'কাটি কাটে কাটছে কেটেছে কাটল কাটবে কাটত কাটিতেছিল'],
    ['খাওয়া', 'খাই খায় খাচ্ছে খেয়েছে খেল খাবে খেত খাইতেছিল'],
    ['যাওয়া', 'যাই যায় যাচ্ছে গিয়েছে গেল যাবে যেত যাইতেছিল'],
    ['দেওয়া', 'দিই দেয় দিচ্ছে দিয়েছে দিল দেবে দিত দিতেছিল'],
    ['শোয়া', 'শুই শোয় শুচ্ছে শুয়েছে শুল শোবে শুত শুইতেছিল'],
    ['গাওয়া', 'গাই গায় গাইছে গেয়েছে গাইল গাইবে গাইত গাহিতেছিল'],
    ['আসা', 'আসি আসে আসছে এসেছে এল আসবে আসত আসিতেছিল'],
    ['বোঝানো', 'বোঝাই বোঝায় বোঝাচ্ছে বুঝিয়েছে বোঝাল বোঝাবে বোঝাত বোঝাইতেছিল'],
    ['বদলানো', 'বদলাই বদলায় বদলাচ্ছে বদলেছে বদলাল বদলাবে বদলাত বদলাইতেছিল'],
  ])('of %s', (lemma, expected) => {
    const third = (tense, register = 'cholito') => ({ register, tense, person: 'third' });
    const inflections = [
      { register: 'cholito', tense: 'present', person: 'first' },
      ...['present', 'present continuous', 'present perfect', 'past', 'future', 'habitual past'].map((tense) =>
        third(tense),
      ),
      third('past continuous', 'sadhu'),
    ];
    const { verb } = analyser.closed.verbs.get(lemma);
    expect(inflections.map((inflection) => conjugate(verb, inflection)[0]).join(' ')).toBe(expected);
  });
});

describe('generating from an analysis gives the word back', () => {
  const comesBack = (word) => {
    for (const { lexeme, inflection, clitic } of analyser.parse(word))
      expect(generate(lexeme, inflection, clitic)).toContain(word);
  };
  const clitic = fc.constantFrom('', 'ই', 'ও');
  const settings = { seed: 1, numRuns: 400 };

  it('for nouns', () => {
    const lemmas = readModel('lexicon.tsv').match(/^[^\t]+/gm);
    const check = (index, { inflection }, tail) => comesBack(decline(lemmas[index], inflection)[0] + tail);
    fc.assert(fc.property(fc.nat(lemmas.length - 1), fc.constantFrom(...NOUN_ENDINGS), clitic, check), settings);
  });

  it('for verbs', () => {
    const check = ({ verb }, { inflection }, tail) =>
      conjugate(verb, inflection).forEach((form) => comesBack(form + tail));
    fc.assert(
      fc.property(fc.constantFrom(...analyser.closed.verbs.values()), fc.constantFrom(...VERB_ENDINGS), clitic, check),
      settings,
    );
  });

  it('for function words', () => FUNCTION_WORDS.forEach(({ text }) => comesBack(text)));
});
