import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseProject } from '../../src/io/project';
import { changeTerms, editBetween } from '../../src/io/project-edit';
import { files, uriAt } from '../host';

const pin = { action: 'pin', term: 'গ' };
const unpin = (term) => ({ action: 'unpin', term });
const merge = (term, into) => ({ action: 'merge', term, into });
const file = (body) => `{"version": 1, ${body}}`;

describe('changing the terms of shobdo.json', () => {
  it.each(['', '{}\n'])('starts a file from %j', (text) => {
    expect(changeTerms(text, pin)).toBe('{\n  "version": 1,\n  "pin": ["গ"]\n}\n');
  });

  it.each([
    ['"pin": []', pin, '"pin": ["গ"]'],
    ['"pin": ["ক"]', pin, '"pin": ["ক", "গ"]'],
    ['"pin": ["গ"]', pin, '"pin": ["গ"]'],
    ['"ban": ["গ", "ক"]', pin, '"ban": ["ক"], "pin": ["গ"]'],
    ['"pin": [\r\n\t"ক" // why\r\n]', pin, '"pin": [\r\n\t"ক", // why\r\n\t"গ"\r\n]'],
    ['"pin": [\n  "ক",\n]', pin, '"pin": [\n  "ক",\n  "গ",\n]'],
    ['"pin": ["ক", "খ"]', unpin('খ'), '"pin": ["ক"]'],
    ['"pin": [\n  "ক", // why\n  "খ"\n]', unpin('খ'), '"pin": [\n  "ক" // why\n]'],
    ['"pin": [\n  "ক",\n  // why\n  "খ"\n]', unpin('ক'), '"pin": [\n  // why\n  "খ"\n]'],
    ['"ban": []', merge('ক', 'খ'), '"ban": [], "merge": { "খ": ["ক"] }'],
    ['"merge": {"ক": ["খ"]}', merge('গ', 'খ'), '"merge": {"ক": ["খ", "গ"]}'],
    ['"merge": {"ক": ["খ", "গ"]}', merge('ক', 'খ'), '"merge": {"খ": ["ক", "গ"]}'],
    ['"merge": {"ক": ["খ", "গ"]}', merge('গ', 'ঘ'), '"merge": {"ক": ["খ"], "ঘ": ["গ"]}'],
  ])('changes %j by %j', (before, change, after) => expect(changeTerms(file(before), change)).toBe(file(after)));

  it.each(['{"pin": [', '{"version": 2}', '{"pin": 5}', '[]'])('leaves %s alone', (text) => {
    expect(() => changeTerms(text, pin)).toThrow(/was not changed/);
  });

  it('keeps the file valid and its comments whole through any run of changes', async () => {
    const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' /* a, */ ', ' // b,\n');
    const parts = '{ "pin" : [ "ক" , "খ" ] , "ban" : [ "গ" , ] , "merge" : { "ক" : [ "ঘ" ] } }'.split(' ');
    const term = fc.constantFrom('ক', 'খ', 'গ', 'ঘ', '"ঙ"');
    const change = fc.record({ action: fc.constantFrom('pin', 'unpin', 'ban', 'unban', 'merge'), term, into: term });
    const gaps = fc.array(gap, { minLength: parts.length, maxLength: parts.length });
    const comments = (text) => text.slice(0, text.indexOf('"merge"')).match(/\/\* a, \*\/|\/\/ b,/g);
    const holds = fc.asyncProperty(gaps, fc.array(change), async (between, changes) => {
      let text = parts.map((part, i) => part + between[i]).join('');
      for (const one of changes) {
        const next = changeTerms(text, one);
        const { terms } = (await parseProject(files, next, uriAt('shobdo.json'))).project;
        if (one.action === 'merge') {
          const all = Object.entries(terms.merge).flat(2);
          expect(new Set(all).size).toBe(all.length);
        } else {
          expect(terms[one.action.slice(-3)].includes(one.term)).toBe(!one.action.startsWith('un'));
        }
        expect(comments(next)).toEqual(comments(text));
        const { range, text: inserted } = editBetween(text, next);
        expect(text.slice(0, range[0]) + inserted + text.slice(range[1])).toBe(next);
        text = next;
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 300 });
  });
});
