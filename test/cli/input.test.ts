import { once } from 'node:events';
import { readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { keywords } from '../engine';
import { folderWith } from '../folder';
import { jsonl, shobdo, start, STORY } from './shobdo';

const ids = ({ rows }) => rows.map(({ id }) => id);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('files', () => {
  it('give the same keywords in any form, with ranges into the file', () => {
    const lines = STORY.replaceAll('। ', '।\r\n');
    const texts = { 'a.txt': lines, 'b.TXT': lines, 'c.md': `\`code\`\n\n**${STORY}**`, 'd.html': `<p>${STORY}</p>` };
    const { rows } = shobdo('keywords . -f jsonl', { ...texts, 'a.txt': `\uFEFF${lines}`, 'b.TXT': utf16(lines) });
    expect(ids({ rows })).toEqual(Object.keys(texts));
    for (const row of rows) {
      expect(row.keywords.map(({ text }) => text)).toEqual(keywords(STORY));
      const { ranges } = row.keywords.find(({ text }) => text === 'নদী');
      expect(ranges.map((range) => texts[row.id].slice(...range))).toEqual(['নদীতে', 'নদীর', 'নদী']);
    }
  });

  it('may be Word documents', async () => {
    const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
    const xml = `<w:document xmlns:w="${namespace}"><w:body><w:p><w:r><w:t>নদীর জল</w:t></w:r></w:p></w:body></w:document>`;
    const docx = await new JSZip().file('word/document.xml', xml).generateAsync({ type: 'nodebuffer' });
    expect(shobdo('tokens a.docx -f jsonl', { 'a.docx': docx }).rows).toMatchObject([{ tokens: ['নদীর', 'জল'] }]);
  });

  it('may be named with wildcards that no shell has expanded', () => {
    const files = { 'a (1)/[x]10.txt': '', 'a (1)/[x]2.txt': '', 'a (1)/x.txt': '', 'a (2)/[x].md': '', 'a (3)': '' };
    const run = shobdo(['tokens', 'a (?)/[x]*.txt', '*.doc', '-f', 'jsonl'], files);
    expect(ids(run)).toEqual([join('a (1)', '[x]2.txt'), join('a (1)', '[x]10.txt')]);
    expect(run.stderr).toMatch(/^shobdo: \*\.doc: .*\n$/);
  });

  it('may be empty', () => {
    const run = shobdo('keywords . -f jsonl', { 'a.txt': '', 'b.csv': '', 'c.jsonl': '' });
    expect(run).toMatchObject({ status: 0, stderr: '', rows: [{ id: 'a.txt', keywords: [] }] });
  });

  it('that cannot be read are named with line and cause, and stop no other', () => {
    const cwd = folderWith({
      'a.txt': Buffer.from([0x89, 0x50, 0, 0, 1]),
      'b.pdf': '%PDF-1.7',
      'b.rtf': '{\\rtf1 text}',
      'c.txt': Buffer.from('one\ntwo \x86', 'latin1'),
      'd.jsonl': Buffer.concat([
        Buffer.from('{"id": 1, "text": ""}\n{"id": 2,\n\n[]\n{"body": ""}\n{"text": {}}\n'),
        Buffer.from('{"text": "\xFF"}\n{"text": ""}', 'latin1'),
      ]),
      'e.txt': '',
    });
    truncateSync(join(cwd, 'e.txt'), 500_000_001);
    const run = shobdo('keywords missing.txt . -f jsonl', {}, { cwd });
    expect(ids(run)).toEqual([1, 'd.jsonl:8']);
    expect(run.status).toBe(2);
    expect(run.stderr.trimEnd().split('\n')).toEqual(
      [
        /missing.txt: no such file/,
        /a.txt: .*binary/,
        /b.pdf: .*PDF.*OCR/,
        /b.rtf: .*Rich Text.*docx/,
        /c.txt:2: .*not UTF-8.*--encoding/,
        /d.jsonl:2: .*not valid JSON/,
        /d.jsonl:4: .*JSON object/,
        /d.jsonl:5: .*body.*--text-column/,
        /d.jsonl:6: .*must be a string/,
        /d.jsonl:7: .*not UTF-8/,
        /e.txt: .*500 MB/,
      ].map((message) => expect.stringMatching(message)),
    );
  });

  it('that is a table without a text column gets the flag that names one', () => {
    const { stderr, status } = shobdo('tokens a.csv', { 'a.csv': 'no,খবর,শিরোনাম\n1,নদীর পানি,নদী\n' });
    expect([stderr, status]).toEqual([expect.stringMatching(/a\.csv.*খবর.*--text-column/), 2]);
  });

  it('may be deleted in mid-run', async () => {
    const cwd = folderWith({ 'a.txt': STORY, 'b.txt': STORY });
    const child = start('keywords - a.txt b.txt -f jsonl', cwd);
    child.stdin.write(jsonl({ id: 1, text: STORY }));
    await once(child.stdout, 'readable');
    rmSync(join(cwd, 'a.txt'));
    child.stdin.end();
    const [stdout, stderr] = await Promise.all([readAll(child.stdout), readAll(child.stderr)]);
    expect(stdout).toMatch(/^{"id":1,.*\n{"id":"b.txt",.*\n$/);
    expect(stderr).toMatch(/a.txt: no such file/);
  });
});

describe('a folder', () => {
  it('is read in natural order, once, without what is hidden or installed', () => {
    const names = ['10.txt', '2.txt', 'a/b.md', '.git/c.txt', 'node_modules/d.txt', '~$e.docx', 'f.png'];
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, STORY])));
    symlinkSync(cwd, join(cwd, 'a', 'loop'), 'junction');
    const run = shobdo('tokens . -f jsonl', {}, { cwd });
    expect([run.status, ...ids(run)]).toEqual([0, '2.txt', '10.txt', join('a', 'b.md')]);
  });

  it('has its links followed, and a broken one named', () => {
    const cwd = folderWith({ 'in/a.txt': STORY, 'out/b.txt': STORY, 'out/deep/c.txt': STORY });
    symlinkSync(join(cwd, 'out', 'deep'), join(cwd, 'in', 'folder'), 'junction');
    symlinkSync(join(cwd, 'out', 'b.txt'), join(cwd, 'in', 'file.txt'));
    symlinkSync(join(cwd, 'gone.txt'), join(cwd, 'in', 'broken.txt'));
    const run = shobdo('tokens in -f jsonl', {}, { cwd });
    expect(ids(run)).toEqual(['a.txt', 'file.txt', 'folder/c.txt'].map((path) => join('in', path)));
    expect(run.stderr).toMatch(/^shobdo: in.broken.txt: no such file.*\n$/);
  });

  it('that is named past a link is the one that the system finds there', () => {
    const cwd = folderWith({ 'a.txt': 'নদী', 'real/a.txt': 'জল', 'real/deep/b.txt': '' });
    symlinkSync(join(cwd, 'real', 'deep'), join(cwd, 'link'), 'junction');
    const { rows } = shobdo('tokens link/../a.txt -f jsonl', {}, { cwd });
    expect(rows[0].tokens).toEqual([readFileSync(`${cwd}/link/../a.txt`, 'utf8')]);
  });

  it('is not named by an empty string', () => {
    const { status, stdout, stderr } = shobdo(['tokens', ''], { 'a.txt': STORY });
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('empty name')]);
  });

  it.each(['train -o new/', 'train -o -', 'fields build -o new/'])('or a stream is no output of %s', (command) => {
    const { status, stderr } = shobdo(`${command} a.txt`, { 'a.txt': STORY });
    expect([status, stderr]).toEqual([2, expect.stringContaining('needs the name of a file')]);
  });

  it('with no document is an error', () => expect(shobdo('tokens .', { 'a.png': '' }).stderr).toMatch(/has no file/));
});

describe('rows', () => {
  const rows = [
    { id: 1, title: 'নদী', text: 'জল' },
    { id: 'b', text: 'ধান \uFFFD' },
  ];

  it.each([
    ['lines', jsonl(...rows)],
    ['lines that end in a carriage return', jsonl(...rows).replaceAll('\n', '\r')],
    ['UTF-16', utf16(jsonl(...rows).replaceAll('\n', '\r\n'))],
    ['big-endian UTF-16', utf16(jsonl(...rows)).swap16()],
    ['an array', JSON.stringify(rows)],
    ['indented objects', rows.map((row) => JSON.stringify(row, null, 2)).join('\n')],
  ])('of JSON may come as %s', (_, input) => {
    expect(shobdo('tokens - -f jsonl', {}, { input }).rows).toMatchObject([
      {
        id: 1,
        tokens: ['নদী', 'জল'],
        ranges: [
          [0, 3],
          [4, 6],
        ],
      },
      { id: 'b', tokens: ['ধান'] },
    ]);
  });

  it('keep every digit of a long id', () => {
    const input = '{"text": "", "id": 1234567890123456789}';
    expect(ids(shobdo('tokens -f jsonl', {}, { input }))).toEqual(['1234567890123456789']);
  });

  it('may name their columns otherwise', () => {
    const command = 'tokens -f jsonl --input-format csv --id-column no --text-column খবর';
    expect(shobdo(command, {}, { input: 'No;খবর\n5;জল' }).rows).toMatchObject([{ id: '5', tokens: ['জল'] }]);
  });
});

describe('the project file', () => {
  const files = { 'a/shobdo.json': '{\n"ban": [1],\n"pins": []}', 'a/1.txt': STORY, 'a/2.txt': STORY, 'b.txt': STORY };

  it('has each mistake reported once, on its line', () => {
    const run = shobdo('keywords . -f jsonl', files);
    expect([run.status, ...ids(run)]).toEqual([2, 'b.txt']);
    expect(run.stderr).toMatch(/^.*shobdo.json:2: .*\n.*shobdo.json:3: .*\n$/);
    expect(shobdo('keywords . --no-config', files).status).toBe(0);
  });

  it.each(['keyness', 'classify -m toxicity', 'fields apply'])('has its mistakes reported by %s too', (command) => {
    expect(shobdo(`${command} a`, files).stderr).toMatch(/^.*shobdo.json:2: .*\n.*shobdo.json:3: .*\n$/);
  });

  it('is the nearest one, or the one that is named', () => {
    const cwd = folderWith({
      'shobdo.json': '{"ban": ["নদীর"]}',
      'other.json': '{"ban": ["ধান"]}',
      'a/b.txt': 'নদী ধান',
    });
    const listed = (flags) => shobdo(`keywords a -r pagerank ${flags}`, {}, { cwd }).rows[0].keywords;
    expect(listed('-f jsonl')).toMatchObject([{ text: 'ধান' }]);
    expect(listed('-f jsonl --config other.json')).toMatchObject([{ text: 'নদী' }]);
  });
});
