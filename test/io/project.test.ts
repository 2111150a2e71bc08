import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { NO_TERM_RULES } from '../../src/core/options';
import { ShobdoError } from '../../src/core/errors';
import { parseProject } from '../../src/io/project';
import { changeTerms } from '../../src/io/project-edit';
import { findProjectFile } from '../../src/io/project-find';
import { PROJECT_SCHEMA } from '../../src/io/project-schema';
import { damaged, JSON_PIECES } from '../damage';
import { folderWith } from '../folder';
import { files as disk, uriAt } from '../host';

const read = (text, folder = '.') => parseProject(disk, text, uriAt(folder, 'shobdo.json'));
const mistakes = async (text, folder = '.') =>
  (await read(text, folder)).mistakes.map(({ message, range }) => [text.slice(...range), message]);

describe('shobdo.json', () => {
  it('gives the term rules, with comments and trailing commas allowed', async () => {
    const { project } = await read('{"version": 1, // desk\n"pin": ["নদী",], "merge": {"ঢাকা": ["রাজধানী"]}}');
    expect(project.terms).toEqual({ ...NO_TERM_RULES, pin: ['নদী'], merge: { ঢাকা: ['রাজধানী'] } });
  });

  it.each(['', '{}', '// nothing yet'])('takes %j for no rules', async (text) => {
    expect((await read(text)).project.terms).toEqual(NO_TERM_RULES);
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
  ])('marks the mistake in %s', async (text, marked, message) => {
    expect(await mistakes(text)).toEqual([[marked, expect.stringMatching(message)]]);
    expect((await read(text)).project).toBeUndefined();
  });

  it('gives every mistake at once', async () => {
    expect((await mistakes('{"pin": [1, 2], "a": 1, "b": 2}')).map(([marked]) => marked)).toEqual([
      '1',
      '2',
      '"a"',
      '"b"',
    ]);
  });

  it('refuses deep nesting', async () => {
    expect(await mistakes('['.repeat(100_000))).toEqual([['', expect.stringMatching(/nested/)]]);
  });

  it('reads a tag list as Notepad saves it', async () => {
    const folder = folderWith({ 'desk/tags.txt': Buffer.from('\uFEFFপদ্মা সেতু\r\n\r\n নদী\r\n', 'utf16le') });
    const { project, files } = await read('{"tags": "desk\\\\tags.txt"}', folder);
    expect(project.terms.tags).toEqual(['পদ্মা সেতু', 'নদী']);
    expect(files).toEqual([uriAt(folder, 'desk', 'tags.txt')]);
  });

  it('reads no file outside its folder', async () => {
    const outer = folderWith({ 'private/tags.txt': 'নদী' });
    const folder = join(outer, 'project');
    mkdirSync(folder);
    symlinkSync(join(outer, 'private'), join(folder, 'link'), 'junction');
    for (const name of ['../private/tags.txt', '../missing.txt', 'link/tags.txt', join(outer, 'private/tags.txt')]) {
      const tags = JSON.stringify(name);
      expect(await mistakes(`{"tags": ${tags}}`, folder)).toEqual([[tags, expect.stringMatching(/project's folder/)]]);
    }
  });

  it('may name models in a folder that does not exist yet, but not through a link that leads out', async () => {
    const folder = folderWith({});
    symlinkSync(folderWith({}), join(folder, 'link'), 'junction');
    expect((await read('{"fields": "models/a/f.json"}', folder)).project.fields).toBe(uriAt(folder, 'models/a/f.json'));
    expect(await mistakes('{"fields": "link/a/f.json", "classifiers": {"desks": ""}}', folder)).toEqual([
      ['"link/a/f.json"', expect.stringMatching(/outside/)],
      ['""', expect.stringMatching(/name of a file/)],
    ]);
  });

  it('names a missing tag list, which is then to be watched', async () => {
    const folder = folderWith({});
    expect(await read('{"tags": "tags.txt"}', folder)).toEqual({
      mistakes: [{ message: 'Cannot read "tags.txt": no such file or directory', range: [9, 19] }],
      files: [uriAt(folder, 'tags.txt')],
    });
  });

  it('is the nearest one above a document', async () => {
    const folder = folderWith({ 'shobdo.json': '', 'a/shobdo.json': '', 'a/b/c.txt': '', 'd/e.txt': '' });
    expect(await findProjectFile(disk, uriAt(folder, 'a/b'))).toBe(uriAt(folder, 'a/shobdo.json'));
    expect(await findProjectFile(disk, uriAt(folder, 'd'))).toBe(uriAt(folder, 'shobdo.json'));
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

  it('is documented with an example that has no mistake', async () => {
    const page = readFileSync(new URL('../../docs/project-file.md', import.meta.url), 'utf8');
    const { project } = await read(/```jsonc\n([^]*?)```/.exec(page)[1]);
    for (const rules of Object.values(project.terms)) expect(Object.keys(rules)).not.toHaveLength(0);
  });
});

it('a damaged shobdo.json is a project or has mistakes inside it, and a change keeps a project one', async () => {
  const whole = String.raw`{"version":1,"pin":["ক"],"merge":{"খ":["গ"]},"checks":{},"ignore":{},"houseSpellings":{"ঈদ":[]},
    "classifiers":{"a":"a.json"},"fields":"f.json","tags":[],"longestSentence":9,"unlWords":["[ক] \"a\""]}`;
  const holds = fc.asyncProperty(damaged(whole, [...JSON_PIECES, '\\u0000']), async (text) => {
    const { project, mistakes } = await read(text);
    expect(project === undefined).toBe(mistakes.length > 0);
    for (const { range } of mistakes) expect(range[0] <= range[1] && range[1] <= text.length).toBe(true);
    let changed;
    try {
      changed = changeTerms(text, { action: 'ban', term: 'ক' });
    } catch (error) {
      return void expect([project, error]).toEqual([undefined, expect.any(ShobdoError)]);
    }
    if (project) expect((await read(changed)).project.terms).toMatchObject({ ban: ['ক'], merge: project.terms.merge });
  });
  await fc.assert(holds, { seed: 1, numRuns: 500 });
});

it('a comment that is not closed is marked to the end', async () =>
  expect((await read('{} /* a')).mistakes[0].range).toEqual([3, 7]));
