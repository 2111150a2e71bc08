import { expect, it } from 'vitest';
import { jsonl, shobdo } from './shobdo';

const TEXT = 'সাকিব আল হাসান ঢাকায় ফিরেছেন। সাকিবের সঙ্গে ছিলেন তামিম ইকবাল।';
const project = (names) => ({ 'a.txt': TEXT, 'shobdo.json': JSON.stringify({ version: 1, names }) });
const listed = ({ entities }) => entities.map(({ text, type, aliases }) => [text, type, ...aliases].join(', '));

it('lists each entity once, with ranges into the title and the text', () => {
  const [row] = shobdo('entities -f jsonl', {}, { input: jsonl({ id: 1, title: '**', text: TEXT }) }).rows;
  expect(listed(row)).toEqual(['সাকিব আল হাসান, person, সাকিব', 'ঢাকা, place', 'তামিম ইকবাল, person']);
  expect(row.entities[0].ranges.map((range) => `**\n${TEXT}`.slice(...range))).toEqual(['সাকিব আল হাসান', 'সাকিবের']);
});

it('prints a table and CSV, and says when there is no name', () => {
  const files = { 'a.txt': TEXT, 'b.txt': 'নদীতে নৌকা চলে।' };
  expect(shobdo('entities .', files).stdout).toMatch(/ 2 +person +সাকিব আল হাসান +সাকিব\n[^]*No names were found/);
  expect(shobdo('entities a.txt -f csv', files).stdout).toContain(
    'id,count,type,name,aliases\r\na.txt,2,person,সাকিব আল হাসান,সাকিব\r\n',
  );
});

it('tags the tokens that a row brings, punctuation included', () => {
  const tokens = ['“', 'সাকিব', 'আল', 'হাসান', '”', ',', 'তামিম', 'ইকবাল', 'ঢাকায়', 'ফিরেছেন', '।'];
  const [{ entityTags, inflections }] = shobdo('tokens -f jsonl', {}, { input: jsonl({ tokens }) }).rows;
  expect(entityTags.join(' ')).toBe('O B-PER I-PER I-PER O O B-PER I-PER B-LOC O O');
  expect(inflections[8]).toBe('locative');
});

it('follows the corrections of shobdo.json, in the list and in the tags', () => {
  const files = project({ separate: ['সাকিবের'], types: { ঢাকা: 'organisation' }, ignore: ['তামিম ইকবালকে'] });
  expect(listed(shobdo('entities a.txt -f jsonl', files).rows[0])).toEqual([
    'সাকিব আল হাসান, person',
    'ঢাকা, organisation',
    'সাকিব, person',
  ]);
  const [{ entityTags }] = shobdo('tokens a.txt -f jsonl', files).rows;
  expect(entityTags.join(' ')).toBe('B-PER I-PER I-PER B-ORG O B-PER O O O O');
});

it('stops at a mistake in them, and names its line', () => {
  const { status, stdout, stderr } = shobdo('entities a.txt -f jsonl', project({ types: { ঢাকা: 'city' } }));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/shobdo\.json:1: The type must be one of/);
});
