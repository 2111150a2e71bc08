import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { corpusFiles } from '../../../src/io/corpus/exclusions';
import { folderWith } from '../../folder';
import { fileAt, files as disk } from '../../host';

const isTextLeftOut = async (folder) => (await corpusFiles(disk, fileAt(folder))).length === 0;

it('letter case counts where it does in the file system', async () => {
  const folder = folderWith({ '.gitignore': 'drafts/', 'Drafts/a.txt': '' });
  expect(await isTextLeftOut(folder)).toBe(existsSync(join(folder, 'drafts')));
});

it.each([
  [{ '.gitignore': 'old/', 'a/.gitignore': '!old/' }, false],
  [{ '.gitignore': 'old/\n*.txt', 'a/.gitignore': '!old/' }, true],
  [{ '.gitignore': 'old/\n!a/old/b.txt' }, true],
  [{ '.gitignore': '*.txt', 'a/.git/HEAD': '' }, false],
  [{ '.git/info/exclude': 'old' }, true],
  [{ '.git/info/exclude': 'old', '.gitignore': '!old' }, false],
  [{ '.gitignore': Buffer.from('# caf\xE9\nold', 'latin1') }, true],
])('under %j, git leaves out a/old/b.txt: %s', async (files, isLeftOut) => {
  const folder = folderWith({ ...files, 'a/old/b.txt': '' });
  expect(await isTextLeftOut(folder)).toBe(isLeftOut);
});
