import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseProject } from '../../src/io/project';
import { changeNames } from '../../src/io/project-edit';
import { files, uriAt } from '../host';

const read = (text) => parseProject(files, text, uriAt('shobdo.json'));
const file = (names) => `{"version": 1, "names": ${names}}`;

describe('"names" in shobdo.json', () => {
  it('may be left out, as in older files', async () => {
    const { project } = await read('{"version": 1, "pin": ["নদী"]}');
    expect([project.terms.pin, project.names]).toEqual([['নদী'], undefined]);
  });

  it.each([
    ['["ক", "খ"]', '["ক", "খ"]', /braces/],
    ['"ক"', '"ক"', /braces/],
    ['{"split": []}', '"split"', /no such setting.*separate/],
    ['{"separate": "ক"}', '"ক"', /list of names/],
    ['{"separate": [["ক", "খ"]]}', '["ক", "খ"]', /quotation marks/],
    ['{"ignore": ["।"]}', '"।"', /a word or a phrase/],
    ['{"ignore": ["ক, খ"]}', '"ক, খ"', /one name/],
    ['{"merge": {"ক": "খ"}}', '"খ"', /list of names/],
    ['{"merge": [["ক", "খ"]]}', '[["ক", "খ"]]', /braces/],
    ['{"types": {"ক": "PER"}}', '"PER"', /"person", "place", "organisation"/],
    ['{"types": ["place"]}', '["place"]', /braces/],
    ['{"types": {"ক": "place"}, "ignore": ["খ", "ক"]}', '"ক"', /ignored, but/],
  ])('%s has a mistake at %s', async (names, place, message) => {
    const { mistakes } = await read(file(names));
    expect(mistakes.map(({ range }) => file(names).slice(...range))).toEqual([place]);
    expect(mistakes[0].message).toMatch(message);
  });
});

describe('correcting a name', () => {
  const change = (action, more = {}) => ({ action, name: 'ক', ...more });

  it('starts a file', () => {
    expect(changeNames('', change('merge', { into: 'খ' }))).toBe(
      '{\n  "version": 1,\n  "names": { "merge": { "খ": ["ক"] } }\n}\n',
    );
    expect(changeNames('', change('reset'))).toBe('');
  });

  it.each([
    ['{"merge": {"খ": ["ক", "গ"]}}', change('separate'), '{"merge": {"খ": ["গ"]}, "separate": ["ক"]}'],
    ['{"merge": {"ক": ["খ", "গ"]}}', change('separate'), '{"merge": {"খ": ["গ"]}, "separate": ["ক"]}'],
    ['{"types": {"ক": "place"}}', change('type', { type: 'person' }), '{"types": {"ক": "person"}}'],
    ['{"ignore": ["ক"]}', change('type', { type: 'place' }), '{"ignore": [], "types": { "ক": "place" }}'],
    ['{"types": {"ক": "place"}}', change('ignore'), '{"types": {}, "ignore": ["ক"]}'],
    ['{"merge": {"খ": ["ক"]}, "separate": ["ক"]}', change('reset'), '{"merge": {}, "separate": []}'],
  ])('changes %s by %j', (before, one, after) => expect(changeNames(file(before), one)).toBe(file(after)));

  it.each(['[]', '{"merge": []}', '{"separate": 5}'])('leaves %s alone', (names) => {
    expect(() => changeNames(file(names), change('separate'))).toThrow(/was not changed/);
  });

  it('keeps the file valid through any run of changes, and each is in force', async () => {
    const name = fc.constantFrom('ক', 'খ', 'গ', '"ঘ"');
    const action = fc.constantFrom('separate', 'ignore', 'reset', 'merge', 'type');
    const any = fc.record({ action, name, into: name, type: fc.constantFrom('person', 'place') });
    const holds = fc.asyncProperty(fc.array(any, { maxLength: 12 }), async (changes) => {
      let text = file('{ /* why */ }');
      for (const one of changes) {
        text = changeNames(text, one);
        const { merge, separate, types, ignore } = (await read(text)).project.names;
        const group = Object.entries(merge)
          .map((entry) => entry.flat())
          .find((names) => names.includes(one.name));
        expect(ignore.includes(one.name) && one.action !== 'separate').toBe(one.action === 'ignore');
        if (one.action === 'type') expect(types[one.name]).toBe(one.type);
        else if (one.action !== 'merge')
          expect([group, separate.includes(one.name)]).toEqual([undefined, one.action === 'separate']);
        else if (one.into !== one.name) expect(group).toContain(one.into);
        expect(text).toContain('/* why */');
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 200 });
  });
});
