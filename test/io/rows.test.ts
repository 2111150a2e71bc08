import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ShobdoError } from '../../src/core/errors';
import { documentOfRow, listOf, parseRow, tokensOf } from '../../src/io/rows';
import { damaged, JSON_PIECES, soupOf } from '../damage';

it.each([
  ['খেলা, কৃষি;', ['খেলা', 'কৃষি']],
  ['["খেলা", "it\'s, ok"]', ['খেলা', "it's, ok"]],
  ["['খেলা', 'কৃষি']", ['খেলা', 'কৃষি']],
  [String.raw`['র\u200d্যাব', "it's", '"a"\xa0\'b\'']`, ['র\u200d্যাব', "it's", '"a"\u00a0\'b\'']],
  ["['বাংলা' 'সোনা'\n 'নদী']", ['বাংলা', 'সোনা', 'নদী']],
  ["array(['বাংলা', 'সোনা'], dtype='<U5')", ['বাংলা', 'সোনা']],
  [String.raw`[np.str_('বাংলা'), u'\U0001f600']`, ['বাংলা', '😀']],
  ['c("বাংলা", "সোনা, রূপা")', ['বাংলা', 'সোনা, রূপা']],
  ['{বাংলা,"পদ্মা সেতু",NULL}', ['বাংলা', 'পদ্মা সেতু']],
  ["('বাংলা',)", ['বাংলা']],
  ["{'বাংলা', 'সোনা'}", ['বাংলা', 'সোনা']],
  ['[বাংলা, পদ্মা সেতু]', ['বাংলা', 'পদ্মা সেতু']],
  ['"বাংলা", "সোনা, রূপা"', ['বাংলা', 'সোনা, রূপা']],
  ['[1, 2]', ['1', '2']],
  ['(৭ জুলাই) দুপুর, খেলা (ক্রিকেট)', ['(৭ জুলাই) দুপুর', 'খেলা (ক্রিকেট)']],
  ['[ভিডিও] খেলা, মাঠ [ছবি]', ['[ভিডিও] খেলা', 'মাঠ [ছবি]']],
  ["'বলাকা' কাব্য, মা'র", ["'বলাকা' কাব্য", "মা'র"]],
  ...['[]', '{}', '()', 'c()', 'character(0)', 'set()'].map((cell) => [cell, []]),
])('the cell %s is a list', (cell, items) => {
  expect(listOf(cell, 'labels')).toEqual(items);
});

it.each(["['বাংলা', 'সো", "['বাংলা' ... 'সোনা']", '[{"name": "বাংলা"}]', '{"name": "বাংলা"}', '[["বাংলা"]]'])(
  'the cell %s is refused, since it is cut short or holds more than words',
  (cell) => expect(() => listOf(cell, 'labels')).toThrow(/list of strings/),
);

it('a column of tokens is found in any letter case', () => {
  expect(tokensOf({ Tokens: "['নদী', ',']" })).toEqual(['নদী', ',']);
  expect(tokensOf({ TOKENS: '[ " নদী' })).toEqual(['[', '"', 'নদী']);
});

it('any list is read back, as JSON or as Python prints it', () => {
  const python = (item) => {
    const escaped = item.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\u00A0', '\\xa0');
    return item.includes("'") && !item.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
  };
  const holds = fc.property(fc.array(soupOf([...'ক\'"\\x,[] \n\u00A0'], 6)), (items) => {
    expect(listOf(JSON.stringify(items), 'labels')).toEqual(items);
    expect(listOf(`[${items.map(python).join(', ')}]`, 'labels')).toEqual(items);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

it('a long number keeps its digits, whatever an inner object calls its own', () => {
  const row = parseRow('{"user": {"id": 7}, "id": 1234567890123456789, "group": -1234567890123456789}');
  expect(row).toEqual({ user: { id: 7 }, id: '1234567890123456789', group: '-1234567890123456789' });
});

it('a damaged row is a document or an input error', () => {
  const holds = fc.property(damaged('{"id":1,"title":"ক","Text":"খ","tokens":["খ"]}', JSON_PIECES), (line) => {
    let document;
    try {
      document = documentOfRow(parseRow(line), 'a', 1, {});
    } catch (error) {
      return void expect(error).toBeInstanceOf(ShobdoError);
    }
    expect(document.prose.text).toContain(String(JSON.parse(line).Text ?? ''));
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
