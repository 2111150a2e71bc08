/** Runs the code on Windows' rules for paths, over a disk that has drive letters and ignores letter case. */
import { describe, expect, it, vi } from 'vitest';
import { baseOf } from '../../src/io/corpus/corpus-index';
import { exclusionTest } from '../../src/io/corpus/exclusions';
import { visitDocuments } from '../../src/io/documents';
import { isInside, pathFrom, pathKey } from '../../src/io/paths';
import { loadProject, parseProject } from '../../src/io/project';
import { findProjectFile } from '../../src/io/project-find';
import { batchesOf, filesOf } from '../../src/io/sources';
import { expandWildcards } from '../../src/io/wildcards';

vi.mock('node:path', async (original) => (await original<typeof import('node:path')>()).win32);
vi.mock('node:fs', async () => {
  const { resolve, dirname, basename } = await import('node:path');
  const files = Object.entries({
    'C:\\Desk\\shobdo.json': '{\r\n"tags": "lists\\\\TAGS.txt",\r\n"fields": "models/new.json"\r\n}',
    'C:\\Desk\\.gitignore': 'drafts/\r\n/news/OLD.txt\r\n',
    'C:\\Desk\\Lists\\tags.txt': 'নদী\r\nধান\r\n',
    'C:\\Desk\\News\\A.TXT': 'নদী',
    'C:\\Desk\\News\\Drafts\\b.txt': 'ধান',
    'C:\\Desk\\News\\Sport\\c.CSV': 'text\r\nখেলা\r\n',
    'C:\\Desk\\News\\old.txt': 'জল',
    'C:\\Desktop\\secret.txt': 'গোপন',
    'D:\\Desk\\secret.txt': 'গোপন',
  });
  const withFolders = (path) => (dirname(path) === path ? [path] : [path, ...withFolders(dirname(path))]);
  const paths = [...new Set(files.flatMap(([path]) => withFolders(path)))];
  const find = (path) => paths.find((known) => known.toLowerCase() === resolve(path).toLowerCase());
  const real = (path) => find(path) ?? expect.unreachable(`${path} does not exist`);
  const content = (path) => Object.fromEntries(files)[real(path)];
  const entry = (path) => {
    const isFile = content(path) !== undefined;
    return {
      name: basename(path),
      size: 0,
      isFile: () => isFile,
      isDirectory: () => !isFile,
      isSymbolicLink: () => false,
    };
  };
  return {
    existsSync: (path) => find(path) !== undefined,
    realpathSync: Object.assign((path) => real(path), { native: real }),
    readFileSync: (path) => Buffer.from(content(path)),
    statSync: entry,
    readdirSync: (folder) => paths.filter((path) => dirname(path) === real(folder) && basename(path)).map(entry),
  };
});
vi.spyOn(process, 'cwd').mockReturnValue('C:\\Desk');

describe('on Windows', () => {
  it.each([
    ['c:\\desk', 'C:\\Desk\\News', true],
    ['C:/Desk/', 'news\\a.txt', true],
    ['C:\\', 'C:\\..a', true],
    ['C:\\Desk', 'C:\\Desktop', false],
    ['C:\\Desk', 'D:\\Desk', false],
    ['\\\\host\\a', '\\\\host\\b\\c', false],
  ])('%s holds %s: %s', (folder, path, expected) => expect(isInside(folder, path)).toBe(expected));

  it('a path in a project file has forward slashes', () =>
    expect(pathFrom('c:\\desk', 'News\\A.TXT')).toBe('News/A.TXT'));

  it('one file has one key, however its path is typed', () => expect(pathKey('c:/DESK/news')).toBe(pathKey('News')));

  it('an id is the path as it was typed, with backslashes', async () => {
    const ids = [];
    for await (const batch of batchesOf(['news/'], {})) await visitDocuments(batch, {}, ({ id }) => ids.push(id));
    expect(ids).toEqual(['news\\A.TXT', 'news\\Drafts\\b.txt', 'news\\Sport\\c.CSV:2', 'news\\old.txt']);
  });

  it('wildcards match in any letter case', () => {
    expect(expandWildcards('c:\\desk\\n*\\*.txt')).toEqual(['c:\\desk\\News\\A.TXT', 'c:\\desk\\News\\old.txt']);
  });

  it('ignore patterns have forward slashes, and match in any letter case', () => {
    const isExcluded = exclusionTest('c:\\desk\\news', { base: 'C:\\Desk', patterns: ['news/sport/'] });
    expect([...filesOf(['News'])].map(({ path }) => path).filter((path) => !isExcluded(path))).toEqual(['News\\A.TXT']);
  });

  it('the folder that holds a corpus is found in any letter case', () => {
    expect(baseOf(['C:\\Desk\\News\\Sport', 'c:/desk/news/drafts'])).toBe('C:\\Desk\\News');
  });

  it('the project file is found, and names files with either slash', () => {
    const project = loadProject(findProjectFile('News/Sport'));
    expect(project).toMatchObject({ terms: { tags: ['নদী', 'ধান'] }, fields: 'C:\\Desk\\models\\new.json' });
    expect(findProjectFile('D:\\Desk')).toBeUndefined();
  });

  it.each([
    '..\\Desktop\\secret.txt',
    'Lists/..\\..\\Desktop/secret.txt',
    'C:..\\Desktop\\secret.txt',
    'C:\\Desktop\\secret.txt',
    '\\Desktop\\secret.txt',
    'D:Desk\\secret.txt',
    '\\\\?\\C:\\Desktop\\secret.txt',
    '//host/share/secret.txt',
  ])('a project cannot reach %s', (name) => {
    const text = JSON.stringify({ tags: name, fields: name, unlWords: name, classifiers: { a: name } });
    const { mistakes, files } = parseProject(text, 'C:\\Desk\\shobdo.json');
    expect(mistakes.map(({ message }) => message)).toEqual(Array(4).fill(expect.stringMatching(/outside|absolute/)));
    expect(files).toEqual([]);
  });
});
