import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvFile } from '../../src/io/csv';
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

  it('has its line end found even where the search for the header stops inside one', () => {
    const text = 'ক'.repeat(65_524);
    expect(read(`text,id\r\n${text},1\r\nখ,2\r\n`).map(([line, cell]) => [line, cell.length])).toEqual([
      [2, text.length],
      [3, 1],
    ]);
  });

  it('has the same rows on the same lines, wherever a long one is cut for parsing', () => {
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
    ['Stories\nid;body\n1;আম', {}, /id, body.*--text-column/],
    ['text,Text\nআম,জাম', {}, /2 columns/],
    ['text\nআম', { titleColumn: 'headline' }, /headline/],
  ])('names what is wrong with the header of %j', (text, columns, message) => {
    expect(() => read(text, columns)).toThrow(message);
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
