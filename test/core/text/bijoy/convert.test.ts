import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBijoy, fromBijoy, toBijoy } from '../../../../src/core/text/bijoy/convert';
import { soupOf } from '../../../damage';

describe('Bijoy conversion', () => {
  it.each([
    ['Avwg evsjvq Mvb MvB|', 'আমি বাংলায় গান গাই।'],
    ['†`‡ki †bŠKv ˆZwi', 'দেশের নৌকা তৈরি'],
    ['Kg©KZ©v wbe©vP‡b ¯Í¤¢ m~‡h©i', 'কর্মকর্তা নির্বাচনে স্তম্ভ সূর্যের'],
    ['¯^v¯’¨ gš¿x wKš‘ iv‡óªi', 'স্বাস্থ্য মন্ত্রী কিন্তু রাষ্ট্রের'],
    ['Puv` †cuŠ‡Q `ytL nVvr', 'চাঁদ পৌঁছে দুঃখ হঠাৎ'],
    ['ïiæ iƒc ¸Y ü`q K…lK', 'শুরু রূপ গুণ হৃদয় কৃষক'],
    ['i¨vwj D`&hvcb', 'র\u200D্যালি উদ্\u200Cযাপন'],
    ['Ò`vg $125Ó', '“দাম ৳১২৫”'],
  ])('converts %s both ways', (bijoy, unicode) => {
    expect(fromBijoy(bijoy)).toBe(unicode);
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
    'বাংলা লেখা, 2024 সালের PDF | “ঢাকা”',
    'The committee will meet on 5 May.',
    'Introduction',
    'https://example.com/news?id=5',
    'desk@example.com',
  ])('leaves %s alone between lines of Bijoy', (line) => {
    expect(fromBijoy(['†`‡ki Lei', line, 'b`x‡Z †bŠKv'].join('\r\n'))).toBe(`দেশের খবর\r\n${line}\r\nনদীতে নৌকা`);
  });

  it('tells the parts of one line apart', () => {
    expect(fromBijoy('আমি বলি evsjv‡`‡ki K_v')).toBe('আমি বলি বাংলাদেশের কথা');
    expect(fromBijoy('†`Lyb (www.example.com) ev a@b.org|')).toBe('দেখুন (www.example.com) বা a@b.org।');
  });

  it('refuses text that lost letters', () => {
    expect(() => fromBijoy('Avgvi \uFFFDmvbvi evsjv')).toThrow(/Windows-1252/);
  });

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
        expect(decodeBijoy(toBijoy(word)).replaceAll('\u200C', '')).toBe(word);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it('any text keeps its white space through a conversion, and Unicode Bangla stays as it is', () => {
  const glyphs = Array.from({ length: 0xdf }, (_, i) => String.fromCharCode(0x21 + i));
  const pieces = [...glyphs, ...'†‡ˆ‰‚„…ািে়্ঁক\u200D\uD83D', ...Array(20).fill([' ', '\r\n', 'Avwg', ' নদী ']).flat()];
  const holds = fc.property(soupOf(pieces), (text) => {
    for (const convert of [fromBijoy, toBijoy]) expect(convert(text).match(/\s/g)).toEqual(text.match(/\s/g));
    expect(fromBijoy(text).split(' নদী ').length).toBeGreaterThanOrEqual(text.split(' নদী ').length);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

it('reads a glyph that was saved as a letter and an accent', () =>
  expect(fromBijoy('Avgvi MO\u0308vg')).toBe('আমার গ্রাম'));
