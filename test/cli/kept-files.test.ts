import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeFileAtomic } from '../../src/io/kept-file';
import { folderWith } from '../folder';
import { CLI, jsonl, shobdo, STORY } from './shobdo';
import { fileAt, files } from '../host';

// Windows has no limit on the size of files to stand in for a full disk, and neither modes nor links for all users.
describe.skipIf(process.platform === 'win32')('a file that users keep', () => {
  const texts = { river: STORY, field: 'কৃষক মাঠে ধান কাটে। গরু লাঙল টানে। জমিতে সার আর বীজ লাগে।' };
  const rows = Object.entries(texts).flatMap(([label, text]) =>
    Array.from({ length: 6 }, (_, i) => ({ label, text: `${text} ${i}` })),
  );

  it.each(['train', 'fields build'])('outlasts a disk that fills up during %s', (command) => {
    const cwd = folderWith({ 'a.jsonl': jsonl(...rows) });
    const words = [...command.split(' '), 'a.jsonl', '--out', 'kept.json'];
    shobdo(words, {}, { cwd });
    const before = readFileSync(join(cwd, 'kept.json'), 'utf8');
    const limited = ['-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, CLI, ...words];
    const run = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect(run).toMatchObject({ status: 2, stderr: 'shobdo: kept.json: file too large\n' });
    expect(readFileSync(join(cwd, 'kept.json'), 'utf8')).toBe(before);
    expect(readdirSync(cwd)).toEqual(['a.jsonl', 'kept.json']);
  });

  it('keeps its mode, and a link to it', async () => {
    const folder = folderWith({ real: 'old' });
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    chmodSync(real, 0o660);
    symlinkSync(real, link);
    await writeFileAtomic(files, fileAt(link), 'new');
    expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual(['new', 0o660]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });
});

it('a file that users keep stays with its line ends', async () => {
  const path = join(folderWith({ a: '{\r\n}\r\n' }), 'a');
  await writeFileAtomic(files, fileAt(path), '[\n]\n');
  expect(readFileSync(path, 'utf8')).toBe('[\r\n]\r\n');
});
