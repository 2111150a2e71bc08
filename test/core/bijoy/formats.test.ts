import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toBijoy } from '../../../src/core/text/bijoy/convert';
import { DOCUMENT_FORMATS } from '../../documents';
import { toGlyphs, toUnicode } from './converted';

/** Their glyphs hold every sign that some format gives a meaning. */
const WORDS = ['দেশের', 'কথা', 'পথ', 'থাকে', 'চাঁদ', 'মূল', 'স্বাধীন', 'উদ্\u200Cযাপন', 'শেষ॥', '৳১২৫', 'দরদ'];
const seeded = { seed: 1, numRuns: 60 };

describe.each(DOCUMENT_FORMATS)('$extension', ({ extension, files, structureOf, textOf }) => {
  it('keeps its structure in Bijoy, and shows the same glyphs and then the same words again', () => {
    // A number or one short word is too little to tell that a file is Bijoy.
    const holds = fc.asyncProperty(
      files(WORDS).filter((source) => /দেশের|স্বাধীন|থাকে/.test(source)),
      async (source) => {
        const bijoy = await toGlyphs(source, `.${extension}`);
        const back = await toUnicode(bijoy, `.${extension}`);
        expect([structureOf(bijoy), structureOf(back)]).toEqual([structureOf(source), structureOf(source)]);
        // Code keeps its Bangla, and a leading sign has another glyph at the start of a word.
        const drawn = (file) => toBijoy(textOf(file)).replaceAll('†', '‡');
        expect(drawn(bijoy)).toBe(drawn(source));
        for (const word of WORDS) expect(textOf(bijoy)).not.toContain(word);
        expect(textOf(back)).toBe(textOf(source));
      },
    );
    return fc.assert(holds, seeded);
  });

  it('stays as it is if it has no Bijoy', () => {
    const holds = fc.asyncProperty(files([...WORDS, 'GDP', 'iPhone', '15', 'I', 'me']), async (source) => {
      expect(await toUnicode(source, `.${extension}`)).toBe(source);
    });
    return fc.assert(holds, seeded);
  });
});

it.each([
  [
    'Avwg<br>evsjvq&nbsp;<b>Mvb</b> MvB[^1]|\n\n[^1]: †`‡ki K_v',
    'আমি<br>বাংলায়&nbsp;<b>গান</b> গাই[^1]।\n\n[^1]: দেশের কথা',
  ],
  ['`vg Avi `npm i` Avi `x` Avi `ev = 1` Avi Puv`', 'দাম আর `npm i` আর `x` আর `ev = 1` আর চাঁদ'],
  ['`ywU b`x Avi Puv` _v‡K GB c_', 'দুটি নদী আর চাঁদ থাকে এই পথ'],
  ['_Avgvi K_v_ Avi __c___ Avi ~~g~j~~ Avi **XvKv**q', '_আমার কথা_ আর __পথ__ আর ~~মূল~~ আর **ঢাকা**য়'],
  ['![b`xi Qwe](b`x_v.png "†`‡ki Qwe")', '![নদীর ছবি](b`x_v.png "দেশের ছবি")'],
  ['---\ntitle: `yB †`k\nslug: evsjv\n---\nAvwg MvB|', '---\ntitle: দুই দেশ\nslug: evsjv\n---\nআমি গাই।'],
  ['|bvg|Lei|\n|-|-|\n| Avwg MvB| | 125 |\n|c_|b`x|', '|নাম|খবর|\n|-|-|\n| আমি গাই। | ১২৫ |\n|পথ|নদী|'],
  [
    'Avwg MvB\n\n```\nAvwg = b`x\n```\n\n___\n\n~~~\nevsjv\n~~~',
    'আমি গাই\n\n```\nAvwg = b`x\n```\n\n___\n\n~~~\nevsjv\n~~~',
  ],
])('Markdown that was typed in Bijoy keeps its markup: %j', async (bijoy, unicode) => {
  expect(await toUnicode(bijoy, '.md')).toBe(unicode);
});

it('a tag inside a word stays between the same letters, or beside the syllable that it cut', async () => {
  const unicode = '<b>বাংলা</b>দেশ <i></i><u>কে</u>ন';
  expect(await toUnicode('<b>evsjv</b>‡`k <i>†</i><u>K</u>b', '.html')).toBe(unicode);
  expect(await toGlyphs(unicode, '.html')).toBe('<b>evsjv</b>‡`k <i></i><u>†K</u>b');
});

const cell = (text, delimiter) =>
  text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
const table = (delimiter) => ({
  write: (rows) =>
    [
      ['id', 'title', 'text', 'keywords'],
      ...rows.map(({ keywords, ...row }) => [...Object.values(row), keywords.join('|')]),
    ]
      .map((cells) => `${cells.map((text) => cell(text, delimiter)).join(delimiter)}\r\n`)
      .join(''),
  read: (source) =>
    parse(source, { delimiter, columns: true }).map((row) => ({ ...row, keywords: row.keywords.split('|') })),
});
const ROW_FORMATS = [
  ['.csv', table(',')],
  ['.csv', table('|')],
  ['.tsv', table('\t')],
  ['.json', { write: (rows) => JSON.stringify(rows, null, 1), read: JSON.parse }],
  [
    '.jsonl',
    {
      write: (rows) => rows.map((row) => JSON.stringify(row).replaceAll('/', '\\/')).join('\n'),
      read: (source) => source.split('\n').map((line) => JSON.parse(line)),
    },
  ],
];

describe.each(ROW_FORMATS)('rows in %s', (extension, { write, read }) => {
  const some = (words) => fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 });
  const rowsOf = (title, text, keywords) =>
    fc.array(
      fc.record(
        {
          id: fc.constantFrom('7', 'bv'),
          title: fc.constantFrom(...title),
          text: some(text).map((words) => `${words.join(' ')} আমার সোনার বাংলা।`),
          keywords: some(keywords),
        },
        { noNullPrototype: true },
      ),
      { minLength: 1, maxLength: 4 },
    );

  it('stay as they are if they are English or Unicode', () => {
    const rows = rowsOf(['iPhone 15', '2024', 'GB', 'খবর'], [...WORDS, 'AI', '15'], ['BNP', 'UK', 'ঢাকা', '10']);
    const holds = fc.asyncProperty(rows, async (one) => {
      expect(await toUnicode(write(one), extension)).toBe(write(one));
    });
    return fc.assert(holds, seeded);
  });

  it('keep their cells in Bijoy, and come back with the short ones and the English', () => {
    const text = [...WORDS, '"না,"', 'এক/দুই', 'হয়।\nআর'];
    const holds = fc.asyncProperty(
      rowsOf(['iPhone 15', 'খবর', 'বই', ''], text, ['BNP', 'ঢাকা', 'মা', 'জল']),
      async (rows) => {
        const bijoy = await toGlyphs(write(rows), extension);
        const inGlyphs = ({ id, title, text, keywords }) => ({
          id,
          title: toBijoy(title),
          text: toBijoy(text),
          keywords: keywords.map(toBijoy),
        });
        expect(read(bijoy)).toEqual(rows.map(inGlyphs));
        const back = await toUnicode(bijoy, extension);
        expect(read(back)).toEqual(rows);
        if (extension.startsWith('.json')) expect(back).toBe(write(rows));
      },
    );
    return fc.assert(holds, seeded);
  });
});

it('a cell keeps its HTML, and a printed list its syntax', async () => {
  const row = (text, keywords) => `text,keywords\n"<p class=""v"">${text}&nbsp;</p>","c('${keywords.join("', '")}')"`;
  const [bijoy, unicode] = [row('Avwg MvB|', ['evsjv', 'Mvb']), row('আমি গাই।', ['বাংলা', 'গান'])];
  expect([await toUnicode(bijoy, '.csv'), await toGlyphs(unicode, '.csv')]).toEqual([unicode, bijoy]);
});
