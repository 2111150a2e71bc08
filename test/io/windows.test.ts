/** Runs the code on the URIs of Windows, over a disk that has drive letters and ignores letter case. */
import { describe, expect, it } from 'vitest';
import { URI } from 'vscode-uri';
import { childOf, isInside, pathFrom, uriKey } from '../../src/host/uris';
import { baseOf } from '../../src/io/corpus/corpus-index';
import { corpusFiles } from '../../src/io/corpus/exclusions';
import { loadProject, parseProject } from '../../src/io/project';
import { findProjectFile } from '../../src/io/project-find';

const uri = (path) => URI.file(path.replaceAll('\\', '/')).toString();
const file = (path) => ({ uri: uri(path), path });

const DISK = Object.entries({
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
const contentOf = (wanted) => DISK.find(([path]) => uri(path).toLowerCase() === wanted.toLowerCase())?.[1];
const under = (folder) => DISK.filter(([path]) => uri(path).toLowerCase().startsWith(`${folder.toLowerCase()}/`));
const files = {
  stat: async (one) => (contentOf(one) ? { type: 'file', size: 0 } : under(one)[0] && { type: 'folder', size: 0 }),
  *read(one) {
    yield Buffer.from(contentOf(one));
  },
  walk: async (folder) => under(folder.uri).map(([path]) => file(path)),
  staysInside: async () => true,
};

describe('on Windows', () => {
  it.each([
    ['c:\\desk', 'C:\\Desk\\News', true],
    ['C:/Desk/', 'c:\\desk\\news\\a.txt', true],
    ['C:\\', 'C:\\..a', true],
    ['C:\\Desk', 'C:\\Desktop', false],
    ['C:\\Desk', 'D:\\Desk', false],
    ['\\\\host\\a', '\\\\host\\b\\c', false],
  ])('%s holds %s: %s', (folder, path, expected) => expect(isInside(uri(folder), uri(path))).toBe(expected));

  it('a path in a project file has forward slashes', () =>
    expect(pathFrom(uri('c:\\desk'), uri('C:\\Desk\\News\\A.TXT'))).toBe('News/A.TXT'));

  it('one file has one key, however its URI is spelt', () =>
    expect(uriKey('file:///c:/DESK/news/')).toBe(uriKey(childOf('file:///C%3A/Desk', 'News'))));

  it('ignore patterns have forward slashes, and match in any letter case', async () => {
    const found = await corpusFiles(files, file('c:\\desk\\news'), {
      base: uri('C:\\Desk'),
      patterns: ['news/sport/'],
    });
    expect(found.map(({ path }) => path)).toEqual(['C:\\Desk\\News\\A.TXT']);
  });

  it('the folder that holds a corpus is found in any letter case', async () => {
    expect(await baseOf(files, ['C:\\Desk\\News\\Sport', 'c:/desk/news/drafts'].map(file))).toBe(uri('C:\\Desk\\News'));
  });

  it('the project file is found, and names files with either slash', async () => {
    const found = await findProjectFile(files, uri('C:\\Desk\\News\\Sport'));
    expect(await loadProject(files, { uri: found, path: '' })).toMatchObject({
      terms: { tags: ['নদী', 'ধান'] },
      fields: uri('C:\\Desk\\models\\new.json'),
    });
    expect(await findProjectFile(files, uri('D:\\Desk'))).toBeUndefined();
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
  ])('a project cannot reach %s', async (name) => {
    const text = JSON.stringify({ tags: name, fields: name, unlWords: name, classifiers: { a: name } });
    const reading = await parseProject(files, text, uri('C:\\Desk\\shobdo.json'));
    const messages = reading.mistakes.map(({ message }) => message);
    expect(messages).toEqual(Array(4).fill(expect.stringMatching(/outside|absolute/)));
    expect(reading.files).toEqual([]);
  });
});
