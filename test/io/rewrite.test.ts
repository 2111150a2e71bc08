import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BijoyConversion } from '../../src/core/bijoy/conversion';
import { ShobdoError } from '../../src/core/errors';
import { rewriteFile } from '../../src/io/rewrite';
import { readTable } from '../../src/io/table';
import { damaged, JSON_PIECES, soupOf } from '../damage';
import { engine } from '../engine';
import { folderWith } from '../folder';
import { files, uriAt } from '../host';

function rewriter(name) {
  const path = join(folderWith({}), name);
  return (source, convert) => {
    writeFileSync(path, source);
    return rewriteFile(files, uriAt(path), {}, convert);
  };
}

const swap = (text) => text.replaceAll('ক', 'খ');
const swapping = {
  changes: (passages) =>
    passages.map(({ prose }) =>
      Array.from(prose.text.matchAll(/ক/g), ({ index }) => ({ range: [index, index + 1], text: 'খ' })),
    ),
};
const MARKUP = '<b> </b> <p> <br> <nav> &amp; &#2453; & < ``` ]( ) | # 1. 0:01.0-->0:02.0 \\N ক Avwg †m'.split(' ');

it.each(['a.txt', 'a.md', 'a.html', 'a.srt'])('a conversion keeps every line end of any %s', async (name) => {
  const rewrite = rewriter(name);
  const lineEnds = (text) => text.match(/[\r\n]/g);
  const holds = fc.asyncProperty(soupOf([...MARKUP, ' ', '\r\n', '\n', '\r']), async (source) => {
    for (const to of ['unicode', 'bijoy'])
      expect(lineEnds(await rewrite(source, new BijoyConversion(to, engine)))).toEqual(lineEnds(source));
  });
  await fc.assert(holds, { seed: 1, numRuns: 150 });
});

it('a conversion changes only the text of any table, or refuses it', async () => {
  const rewrite = rewriter('a.csv');
  const cells = (table) => Array.from(readTable(table, {}), ({ row }) => row);
  const holds = fc.asyncProperty(soupOf([...',,""ক; \n', '\r\n', '"ক"'], 12), async (rows) => {
    const table = `id,text,note\r\n${rows}`;
    const result = await rewrite(table, swapping).catch((error) => error);
    if (cells(table).includes(undefined)) return void expect(result).toBeInstanceOf(ShobdoError);
    expect(cells(result)).toEqual(cells(table).map((row) => ({ ...row, text: swap(row.text) })));
    expect(result.replaceAll('খ', 'ক')).toBe(table);
  });
  await fc.assert(holds, { seed: 1, numRuns: 400 });
});

it('a conversion changes only the text of any JSON row', async () => {
  const rewrite = rewriter('a.jsonl');
  const text = soupOf([...'ক"\\{}[]:, \n', '\uD83D'], 8);
  const row = fc.record({ inner: fc.record({ text, more: fc.jsonValue() }), text, keywords: fc.array(text), id: text });
  const lines = (rows) => rows.map((one) => `${JSON.stringify(one)}\r\n`).join('');
  const holds = fc.asyncProperty(fc.array(row), async (rows) => {
    const swapped = rows.map((one) => ({ ...one, text: swap(one.text), keywords: one.keywords.map(swap) }));
    expect(await rewrite(lines(rows), swapping)).toBe(lines(swapped));
  });
  await fc.assert(holds, { seed: 1, numRuns: 50 });
});

it('a conversion takes damaged JSON whole or not at all', async () => {
  const rewrite = rewriter('a.json');
  const holds = fc.asyncProperty(damaged('[{"text": "ক", "n": [1]},\n{"text": "ক"}]', JSON_PIECES), async (json) => {
    const result = await rewrite(json, swapping).catch((error) => error);
    if (!(result instanceof ShobdoError)) expect(result.replaceAll('খ', 'ক')).toBe(json.toWellFormed());
  });
  await fc.assert(holds, { seed: 1, numRuns: 200 });
});

it('a conversion reads JSON of any depth', async () => {
  const row = (text) => `{"x": ${'['.repeat(50_000)}${']'.repeat(50_000)}, "text": "${text}"}`;
  expect((await rewriter('a.jsonl')(row('ক'), swapping)) === row('খ')).toBe(true);
});
