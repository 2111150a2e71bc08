import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { NO_TERM_RULES } from '../../src/core/options';
import { InputError } from '../../src/io/input-error';
import { parseProject } from '../../src/io/project';
import { changeTerms } from '../../src/io/project-edit';
import { findProjectFile } from '../../src/io/project-find';
import { PROJECT_SCHEMA } from '../../src/io/project-schema';
import { damaged, JSON_PIECES } from '../damage';
import { folderWith } from '../folder';

const read = (text, folder = '.') => parseProject(text, join(folder, 'shobdo.json'));
const mistakes = (text, folder = '.') =>
  read(text, folder).mistakes.map(({ message, range }) => [text.slice(...range), message]);

describe('shobdo.json', () => {
  it('gives the term rules, with comments and trailing commas allowed', () => {
    const { project } = read('{"version": 1, // desk\n"pin": ["নদী",], "merge": {"ঢাকা": ["রাজধানী"]}}');
    expect(project.terms).toEqual({ ...NO_TERM_RULES, pin: ['নদী'], merge: { ঢাকা: ['রাজধানী'] } });
  });

  it.each(['', '{}', '// nothing yet'])('takes %j for no rules', (text) => {
    expect(read(text).project.terms).toEqual(NO_TERM_RULES);
  });

  it.each([
    ['{"pin": ["ক" "খ"]}', '"খ"', /comma/],
    ['{"pin": [“ক”]}', '“ক”', /straight quotation/],
    ['{"pin": "ক"}', '"ক"', /list of terms/],
    ['{"ban": ["ক", 5]}', '5', /quotation/],
    ['{"ban": [" "]}', '" "', /empty/],
    ['{"pins": []}', '"pins"', /no such setting.*pin,/],
    ['{"pin": [], "pin": ["ক"]}', '"pin"', /twice/],
    ['{"merge": {"ক": "খ"}}', '"খ"', /list of terms/],
    ['{"merge": {"": ["খ"]}}', '""', /empty/],
    ['{"merge": [["খ"]]}', '[["খ"]]', /braces/],
    ['{"pin": ["ক"], "ban": ["খ", "ক"]}', '"ক"', /both/],
    ['{"version": 2, "future": true}', '2', /version 2.*Update/],
    ['{"version": "1"}', '"1"', /number 1/],
    ['[]', '[]', /one object/],
  ])('marks the mistake in %s', (text, marked, message) => {
    expect(mistakes(text)).toEqual([[marked, expect.stringMatching(message)]]);
    expect(read(text).project).toBeUndefined();
  });

  it('gives every mistake at once', () => {
    expect(mistakes('{"pin": [1, 2], "a": 1, "b": 2}').map(([marked]) => marked)).toEqual(['1', '2', '"a"', '"b"']);
  });

  it('refuses deep nesting', () => {
    expect(mistakes('['.repeat(100_000))).toEqual([['', expect.stringMatching(/nested/)]]);
  });

  it('reads a tag list as Notepad saves it', () => {
    const folder = folderWith({ 'desk/tags.txt': Buffer.from('\uFEFFপদ্মা সেতু\r\n\r\n নদী\r\n', 'utf16le') });
    const { project, files } = read('{"tags": "desk\\\\tags.txt"}', folder);
    expect(project.terms.tags).toEqual(['পদ্মা সেতু', 'নদী']);
    expect(files).toEqual([join(folder, 'desk', 'tags.txt')]);
  });

  it('reads no file outside its folder', () => {
    const outer = folderWith({ 'private/tags.txt': 'নদী' });
    const folder = join(outer, 'project');
    mkdirSync(folder);
    symlinkSync(join(outer, 'private'), join(folder, 'link'), 'junction');
    for (const name of ['../private/tags.txt', '../missing.txt', 'link/tags.txt', join(outer, 'private/tags.txt')]) {
      const tags = JSON.stringify(name);
      expect(mistakes(`{"tags": ${tags}}`, folder)).toEqual([[tags, expect.stringMatching(/project's folder/)]]);
    }
  });

  it('may name models in a folder that does not exist yet, but not through a link that leads out', () => {
    const folder = folderWith({});
    symlinkSync(folderWith({}), join(folder, 'link'), 'junction');
    expect(read('{"fields": "models/a/f.json"}', folder).project.fields).toBe(join(folder, 'models/a/f.json'));
    expect(mistakes('{"fields": "link/a/f.json", "classifiers": {"desks": ""}}', folder)).toEqual([
      ['"link/a/f.json"', expect.stringMatching(/outside/)],
      ['""', expect.stringMatching(/name of a file/)],
    ]);
  });

  it('names a missing tag list, which is then to be watched', () => {
    const folder = folderWith({});
    expect(read('{"tags": "tags.txt"}', folder)).toEqual({
      mistakes: [{ message: 'Cannot read "tags.txt": no such file or directory', range: [9, 19] }],
      files: [join(folder, 'tags.txt')],
    });
  });

  it('is the nearest one above a document', () => {
    const folder = folderWith({ 'shobdo.json': '', 'a/shobdo.json': '', 'a/b/c.txt': '', 'd/e.txt': '' });
    expect(findProjectFile(join(folder, 'a/b'))).toBe(join(folder, 'a/shobdo.json'));
    expect(findProjectFile(join(folder, 'd'))).toBe(join(folder, 'shobdo.json'));
  });

  it('has a JSON schema that follows the parser (vitest --update writes it)', async () => {
    const schema = {
      ...toJsonSchema(PROJECT_SCHEMA),
      additionalProperties: false,
      title: 'Shobdo project file',
      allowComments: true,
      allowTrailingCommas: true,
    };
    const text = await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 });
    await expect(text).toMatchFileSnapshot('../../schemas/shobdo.schema.json');
  });

  it('is documented with an example that has no mistake', () => {
    const page = readFileSync(new URL('../../docs/project-file.md', import.meta.url), 'utf8');
    const { project } = read(/```jsonc\n([^]*?)```/.exec(page)[1]);
    for (const rules of Object.values(project.terms)) expect(Object.keys(rules)).not.toHaveLength(0);
  });
});

it('a damaged shobdo.json is a project or has mistakes inside it, and a change keeps a project one', () => {
  const whole = String.raw`{"version":1,"pin":["ক"],"merge":{"খ":["গ"]},"checks":{},"ignore":{},"houseSpellings":{"ঈদ":[]},
    "classifiers":{"a":"a.json"},"fields":"f.json","tags":[],"longestSentence":9,"unlWords":["[ক] \"a\""]}`;
  const holds = fc.property(damaged(whole, [...JSON_PIECES, '\\u0000']), (text) => {
    const { project, mistakes } = read(text);
    expect(project === undefined).toBe(mistakes.length > 0);
    for (const { range } of mistakes) expect(range[0] <= range[1] && range[1] <= text.length).toBe(true);
    let changed;
    try {
      changed = changeTerms(text, { action: 'ban', term: 'ক' });
    } catch (error) {
      return void expect([project, error]).toEqual([undefined, expect.any(InputError)]);
    }
    if (project) expect(read(changed).project.terms).toMatchObject({ ban: ['ক'], merge: project.terms.merge });
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

it('a comment that is not closed is marked to the end', () =>
  expect(read('{} /* a').mistakes[0].range).toEqual([3, 7]));
