import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/core/options';
import { columnsOf } from '../../src/io/classify/columns';
import { CorpusIndex } from '../../src/io/corpus/corpus-index';
import { answersFor } from '../../src/server/corpus/answers';
import { engine } from '../engine';
import { folderWith } from '../folder';
import { fileAt, host } from '../host';

it.each([
  ['a.csv', 'খবর,বিষয়\nনদী,দেশ', 'Call that column “text”.'],
  ['a.jsonl', '{"খবর": "নদী"}', 'Call that column “text”.'],
  ['a.txt', Buffer.from([0xc3, 0x28]), 'Save it as UTF-8'],
  ['a.txt', Buffer.from('নদী নদী a b c', 'utf16le'), 'save it as UTF-8'],
  ['a.txt', 'Avgvi †mvbvi evsjv, Avwg †Zvgvq fv‡jvevwm| wPiw`b †Zvgvi AvKvk', 'Shobdo: Convert from Bijoy'],
])('the editor names no flag for %s that cannot be read (%#)', async (name, content, advice) => {
  const index = new CorpusIndex(engine, host, [fileAt(folderWith({ [name]: content }))], {
    input: {},
    analysis: DEFAULT_OPTIONS,
    threads: 1,
  });
  await index.update();
  const [problem] = (await answersFor({ engine, host }, index).summary({}, {})).problems;
  expect(problem).toContain(advice);
  expect(problem).not.toContain('--');
});

it.each([
  ['a.csv', { 'a.csv': 'খবর,label\nনদী,দেশ' }, ['খবর', 'label'], ['text']],
  ['a.csv', { 'a.csv': 'খবর\nনদী' }, ['খবর'], ['text', 'label']],
  ['a.jsonl', { 'a.jsonl': '\n{"খবর": "নদী", "labels": []}' }, ['খবর', 'labels'], ['text']],
  ['', { 'a.txt': 'নদী', 'b/c.tsv': 'খবর\tবিষয়\nনদী\tদেশ' }, ['খবর', 'বিষয়'], ['text', 'label']],
  ['', { 'a.txt': 'নদী', 'b.csv': 'x,y\n1,2', '.gitignore': 'b.csv' }, [], []],
])('the columns to ask for in %j (%#)', async (name, files, names, missing) => {
  expect(await columnsOf(host.files, fileAt(folderWith(files), name))).toMatchObject({ names, missing });
});
