import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { csvFile } from '../../src/io/csv';
import { rangeInFile } from '../../src/io/records';
import { fieldOf } from '../../src/io/rows';
import { readTable } from '../../src/io/table';

const read = (text, columns = {}) =>
  Array.from(readTable(text, columns), (one) => [one.line, one.error?.message ?? fieldOf(one.row, 'text', columns)]);

describe('a table', () => {
  it.each([
    ['commas', 'id,text\n1,"আম, জাম"\n', 2],
    ['semicolons', 'ID; Text \r\n1;আম, জাম\r\n', 2],
    ['tabs', 'text\tid\nআম, জাম\t1', 2],
    ['a hint for Excel', 'sep=;\nid;text\n1;আম, জাম', 3],
    ['a title and empty rows', 'Text;\n;\n\nid;TEXT\n;\n1;আম, জাম\n;\n', 6],
    ['mixed line ends', 'id;text\r\n\n1;"আম, জাম"\r\n', 3],
    ['carriage returns alone', 'id;text\r1;আম, জাম\r', 2],
    ['one column', 'text\r\nআম, জাম\r\n', 2],
    ['a repeated header', 'id;text\nid;text\n1;আম, জাম;;', 3],
  ])('may have %s', (_, text, line) => expect(read(text)).toEqual([[line, 'আম, জাম']]));

  it('counts the lines inside cells, and refuses only the broken row', () => {
    expect(read('id,text\n1,"আম\r\nজাম"\n2,কলা,লিচু\n3,ধান\n4,"গম\n')).toEqual([
      [2, 'আম\r\nজাম'],
      [4, expect.stringMatching(/3 cells/)],
      [5, 'ধান'],
      [6, expect.stringMatching(/quotation mark/)],
    ]);
  });

  it('refuses the rest of a text that broke out of its row', () => {
    expect(read('id\ttext\n1\tআম\nজাম\n2\n')).toEqual([
      [2, 'আম'],
      [3, expect.stringMatching(/line breaks/)],
      [4, ''],
    ]);
  });

  it('has its line end found even where the search for the header stops inside one', () => {
    const text = 'ক'.repeat(65_524);
    expect(read(`text,id\r\n${text},1\r\nখ,2\r\n`).map(([line, cell]) => [line, cell.length])).toEqual([
      [2, text.length],
      [3, 1],
    ]);
  });

  it('has the same rows on the same lines, however long its cells are', () => {
    const unit = fc.constantFrom('\uFEFF', '"', ',', '\n', '\r\n', 'ক'.repeat(9000), 'খ'.repeat(65_520));
    const holds = fc.property(fc.array(fc.string({ unit, maxLength: 4 })), (starts) => {
      const cells = starts.map((start) => `${start}গ`);
      const lines = cells.map((cell) => `${/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell},1\r\n`);
      const expected = cells.map((cell, i) => [lines.slice(0, i).join('').split('\n').length + 1, cell]);
      expect(JSON.stringify(read(`text,id\r\n${lines.join('')}`)) === JSON.stringify(expected)).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  });

  it.each([
    ['Stories\nid;body\n1;আম', {}, /id, body\.$/],
    ['text,Text\nআম,জাম', {}, /2 columns/],
    ['text\nআম', { titleColumn: 'headline' }, /headline/],
  ])('names what is wrong with the header of %j', (text, columns, message) => {
    expect(() => read(text, columns)).toThrow(message);
  });

  it.each([
    ['id,body\n1,আম', {}, 'text'],
    ['text\nআম', { titleColumn: 'headline' }, 'title'],
  ])('tells which field has no column in %j', (text, columns, field) => {
    expect(() => read(text, columns)).toThrow(expect.objectContaining({ code: 'missing-column', data: { field } }));
  });

  it('reads back what the writer wrote', () => {
    const cell = fc
      .string({ unit: fc.constantFrom('ক', '"', ',', ';', '\n', '\r\n', ' ', '\t') })
      .map((text) => `খ${text}`);
    const holds = fc.property(fc.array(cell), (cells) => {
      const file = csvFile([['id', 'text'], ...cells.map((text, id) => [id, text])]);
      expect(read(file.slice(1)).map(([, text]) => text)).toEqual(cells);
    });
    fc.assert(holds, { seed: 1 });
  });

  it.each(['=1', '+1', '-1', '@a', ' =1', '\t1', '=1\n2'])('never has %j as a formula', (text) => {
    expect(csvFile([[text, -1]])).toBe(`\uFEFF"'${text}",-1\r\n`);
  });
});

describe('quotation marks in a table', () => {
  const texts = (text) => read(text).map(([, cell]) => cell);
  const SPEECH = '"আমি যাব না," বললেন মন্ত্রী।';

  it.each([
    [[SPEECH, 'ধান', 'সে বলল "না"']],
    [['"আমি যাব না', 'ধান', 'তুমিও যেয়ো না।"', 'গম']],
    [['"আমি যাব না', 'তুমিও না।"']],
    [['"চলো।"', SPEECH, '"']],
  ])('are text in a TSV without quoting: %j', (cells) => {
    expect(texts(`id\ttext\n${cells.map((cell, i) => `${i}\t${cell}\n`).join('')}`)).toEqual(cells);
    expect(texts(`text\tlabel\r\n${cells.map((cell) => `${cell}\tখবর\r\n`).join('')}`)).toEqual(cells);
  });

  it.each(['nq|\nAvi evsjv|', 'nq|\nAvi| evsjv|'])('enclose %j, which ends in the separator', (cell) => {
    expect(texts(`id|title|text|keywords\r\nbv|iPhone 15|"${cell}"|"BNP|BNP|BNP"\r\n`)).toEqual([cell]);
  });

  it('may open a cell of a CSV', () => {
    expect(texts(`id,text\n1,${SPEECH}\n2,ধান`)).toEqual([SPEECH, 'ধান']);
    expect(texts(`text\n${SPEECH}\nধান`)).toEqual([SPEECH, 'ধান']);
  });

  it('do not join two cells of a TSV', () => {
    expect(texts('title\ttext\n"যাব না\tতিনি বললেন, যাব না"\n')).toEqual(['তিনি বললেন, যাব না"']);
  });

  it('may enclose only the cells with line breaks, as when cells are copied from a spreadsheet', () => {
    expect(texts(`id\ttext\n1\t${SPEECH}\n2\t"আম\nজাম"\n`)).toEqual([SPEECH, 'আম\nজাম']);
  });

  it.each([
    ['id,text\n1,"আম\n2,ধান\n3,গম', ['ধান', 'গম']],
    ['id,text\n1,"আম\n2,ধান\n3,"গম, যব"', ['ধান', 'গম, যব']],
    ['id,text\n1,"আম\n2,ধান\n\n3,গম"\n', ['ধান', 'গম"']],
    ['id,text\n1,"আম\n2,ধান"\n', ['ধান"']],
    ['text,label\n"আম,ফল\nধান,শস্য\nগম",শস্য', ['ধান', 'গম"']],
  ])('cost a CSV only the row with the stray one: %j', (text, later) => {
    expect(texts(text)).toEqual([expect.stringMatching(/quotation mark/), ...later]);
  });

  it.each(['আম,\nজাম,\nকলা', 'আম, জাম\nকলা, লিচু\nধান', 'আম,জাম\nকলা', 'আম\nজাম,কলা'])(
    'enclose %j, whose lines are no rows',
    (cell) => {
      expect(texts(`text,label\n"${cell}",ফল`)).toEqual([cell]);
      expect(texts(`title,text\nফল,"${cell}"`)).toEqual([cell]);
    },
  );

  it.each([',', '\t'])('are read as written between %j, and each cell knows its place', (delimiter) => {
    const cell = fc.string({ unit: fc.constantFrom('ক', '"', ',', '\t', '\n', ' ') }).map((text) => `${text}খ`);
    const holds = fc.property(fc.array(cell), fc.boolean(), (cells, quotes) => {
      const file = Papa.unparse([['id', 'text'], ...cells.map((text, id) => [id, text])], { delimiter, quotes });
      expect(texts(file)).toEqual(cells);
      for (const { cells, places } of readTable(file, {})) {
        const [text, place] = [cells[1], places[1]];
        expect(file.slice(...place.range)).toBe(place.isQuoted ? `"${text.replaceAll('"', '""')}"` : text);
        expect(file.slice(...rangeInFile(text, place, [text.length - 1, text.length]))).toBe('খ');
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  it('never cost a TSV without quoting a row', () => {
    const cell = fc.string({ unit: fc.constantFrom('ক', '"', ', ') }).map((text) => text || 'খ');
    const holds = fc.property(fc.array(cell), (cells) => {
      const file = `id\ttext\n${cells.map((text, id) => `${id}\t${text}\n`).join('')}`;
      expect(Array.from(readTable(file, {}), ({ row }) => row?.id)).toEqual(cells.map((_, id) => String(id)));
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});
