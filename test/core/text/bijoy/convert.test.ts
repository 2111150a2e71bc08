import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBijoy, toBijoy } from '../../../../src/core/text/bijoy/convert';

describe('Bijoy conversion', () => {
  it.each([
    ['Avwg evsjvq Mvb MvB|', 'আমি বাংলায় গান গাই।'],
    ['†`‡ki †bŠKv ˆZwi', 'দেশের নৌকা তৈরি'],
    ['Kg©KZ©v wbe©vP‡b ¯Í¤¢ m~‡h©i', 'কর্মকর্তা নির্বাচনে স্তম্ভ সূর্যের'],
    ['¯^v¯’¨ gš¿x wKš‘ iv‡óªi', 'স্বাস্থ্য মন্ত্রী কিন্তু রাষ্ট্রের'],
    ['Puv` †cuŠ‡Q `ytL nVvr', 'চাঁদ পৌঁছে দুঃখ হঠাৎ'],
    ['ïiæ iƒc ¸Y ü`q K…lK', 'শুরু রূপ গুণ হৃদয় কৃষক'],
    ['i¨vwj D`&hvcb', 'র\u200D্যালি উদ্\u200Cযাপন'],
    ['A¨vc G¨vW‡fv‡KU I¨v', 'অ্যাপ এ্যাডভোকেট ও্যা'],
    ['Ò`vg $125Ó', '“দাম ৳১২৫”'],
  ])('converts %s both ways', (bijoy, unicode) => {
    expect(decodeBijoy(bijoy)).toBe(unicode);
    expect(toBijoy(unicode)).toBe(bijoy);
  });

  it.each([
    ['Pvu` evZv© g„Zy¨', 'চাঁদ বার্তা মৃত্যু'],
    ['AvÍv kvwš— kvwšÍ', 'আত্মা শান্তি শান্তি'],
    ['Zx¶è welYœ hZè hZœ', 'তীক্ষ্ণ বিষণ্ন যত্ন যত্ন'],
    ['wbæ Miæ Mi“', 'নিম্ন গরু গরু'],
    ['†øn cøveb c\u00ADveb c\u2212veb', 'স্নেহ প্লাবন প্লাবন প্লাবন'],
    ['• ‘Avg’ — “Rvg”', '• ‘আম’ — “জাম”'],
  ])('reads other typing orders, older fonts and Word’s punctuation in %s', (bijoy, unicode) => {
    expect(decodeBijoy(bijoy)).toBe(unicode);
  });

  it.each([
    ['অ\u200D্যাপ এ\u200C্যাপ অ্\u200Cযাপ', 'A¨vc G¨vc A¨vc'],
    ['র্যাব র্\u200Dযাব র\u200C্যাব কার্য', 'i¨ve i¨ve i¨ve Kvh©'],
    ['স্ট্যান্ড পঁেচা দেযা\u09BC', '÷¨vÛ †cuPv †`qv'],
    ['হঠাত্\u200D ক্\u200Dষমা বাক্\u200C শেষ৷', 'nVvr ¶gv evK& †kl|'],
  ])('writes %s as it is read, however it was typed', (unicode, bijoy) => expect(toBijoy(unicode)).toBe(bijoy));

  it('keeps what has no glyph', () => {
    expect(toBijoy('আম 😀 ঽ ৠ नदी €')).toBe('Avg 😀 ঽ ৠ नदी €');
  });

  it('brings any well-formed word back', () => {
    const consonant = fc.constantFrom(...'কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযলশষসহ');
    const cluster = fc.array(consonant, { minLength: 1, maxLength: 3 }).map((letters) => letters.join('্'));
    const optional = (...parts) => fc.constantFrom('', ...parts);
    const syllable = fc.oneof(
      fc.tuple(optional('', 'র্'), cluster, optional('্র', '্য'), optional(...'ািীুূৃেৈোৌ'), optional(...'ঁংঃ')),
      fc.tuple(fc.constantFrom('র', 'ড়', 'ঢ়', 'য়'), optional(...'ািীুূেো')),
      fc.tuple(fc.constantFrom(...'অআইঈউঊঋএঐওঔৎ')),
    );
    fc.assert(
      fc.property(fc.array(syllable), (syllables) => {
        const word = syllables.flat().join('');
        // Such a word is read as র‍্য.
        fc.pre(!/^র্য/.test(word));
        expect(decodeBijoy(toBijoy(word)).replaceAll('\u200C', '')).toBe(word);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
