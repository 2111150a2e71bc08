import { describe, expect, it } from 'vitest';
import { shobdo } from './shobdo';

const UNICODE = 'আমি বাংলায় গান গাই। আমার সোনার বাংলা।';
const BIJOY = 'Avwg evsjvq Mvb MvB| Avgvi †mvbvi evsjv|';
const ansi = Buffer.from(BIJOY.replace('†', '\x86'), 'latin1');

describe('convert', () => {
  it.each([
    ['a.txt', (text) => `\uFEFF${text}\r\n\r\n\tThe report is printed here.\n${text}`],
    [
      'a.srt',
      (text) =>
        `1\r\n00:00:01,000 --> 00:00:02,500\r\n<i>${text}</i>\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\n${text}\r\n`,
    ],
    [
      'a.html',
      (text) => `<p class="v">${text}</p>&nbsp;<script>var v = 1;</script>\n<nav>${text}</nav><footer>${text}</footer>`,
    ],
    ['a.md', (text) => `# ${text}\n\n1. [${text}](v1.md)\n\n| a | b |\n|---|---|\n\n~~~\nv = 1\n~~~\n${text}`],
    ['a.jsonl', (text) => `{"id":"v1",  "text": "${text}", "n": 1.50}\r\n\n`],
    ['a.json', (text) => `[\n {"id": 1, "title": "${text}", "text": ""}\n]`],
    ['a.csv', (text) => `Stories\r\nid;Text;title\r\n"1;""";${text};"${text}"\r\n;;\r\n2;;${text}\r\n`],
  ])('changes only the text of %s, either way', (name, around) => {
    expect(shobdo(`convert --from bijoy ${name}`, { [name]: around(BIJOY) }).stdout).toBe(around(UNICODE));
    expect(shobdo(`convert --to bijoy ${name}`, { [name]: around(UNICODE) }).stdout).toBe(around(BIJOY));
  });

  it('turns a whole page into cholito, with its line ends', () => {
    const page = (text) => `<p>${text}\r\n<footer>${text}</footer>\r\n`;
    const { stdout } = shobdo('convert --to cholito a.html', { 'a.html': page('তাহারা শুনিতেছিল।') });
    expect(stdout).toBe(page('তারা শুনছিল।'));
  });

  it.each([
    ['a.txt', 'তাহারা আসিল।\nতুমি তাহা নাই বা করিলে।'],
    ['a.jsonl', '{"text": "তাহারা\\nআসিল।"}\n{"text": "তুমি তাহা নাই বা করিলে।"}\n'],
    ['a.csv', 'id,text\n1,তুমি তাহা নাই বা করিলে।\n'],
  ])('says on which line of %s it left a word', (name, text) => {
    expect(shobdo(`convert --to cholito ${name}`, { [name]: text })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('তুমি তা নাই বা করলে।'),
      stderr: `shobdo: ${name}:2: left “নাই”, which may be another word.\n`,
    });
  });

  it('reads and writes ANSI', () => {
    expect(shobdo('convert --from bijoy --encoding windows-1252', {}, { input: ansi }).stdout).toBe(UNICODE);
    expect(shobdo('convert --to bijoy --ansi', {}, { input: UNICODE }).bytes).toEqual(ansi);
  });

  it('names the words that need another font', () => {
    expect(shobdo('convert --to bijoy --ansi', {}, { input: 'দেশের\u200C GDP বেড়েছে৷' })).toMatchObject({
      status: 0,
      bytes: Buffer.from('\x86`\x87ki GDP \x86e\x87o\x87Q|', 'latin1'),
      stderr: expect.stringMatching(/converted 2 words\. Set these in another font.*: GDP\n$/),
    });
  });

  it.each([
    (charset) => `<!-- <meta charset="ascii"> --><META name=a CHARSET=${charset}>`,
    (charset) => `<meta content='text/html; charset=${charset}' http-equiv="Content-Type"><meta content="a charset=b">`,
    (charset) => `<?xml version="1.0" encoding="${charset}"?><html>`,
  ])('makes a page declare the encoding that it is written in', (head) => {
    const [unicode, bijoy] = [`${head('utf-8')}${UNICODE}`, Buffer.concat([Buffer.from(head('windows-1252')), ansi])];
    expect(shobdo('convert --from bijoy --encoding windows-1252 a.html', { 'a.html': bijoy }).stdout).toBe(unicode);
    expect(shobdo('convert --to bijoy --ansi a.html', { 'a.html': unicode }).bytes).toEqual(bijoy);
    expect(shobdo('convert --to bijoy a.html', { 'a.html': unicode }).stdout).toBe(head('utf-8') + BIJOY);
  });

  it('gives a declaration to an ANSI page that needed none', () => {
    const files = { 'a.html': Buffer.concat([Buffer.from('<head></head>'), ansi]) };
    const { stdout } = shobdo('convert --from bijoy --encoding windows-1252 a.html', files);
    expect(stdout).toBe(`<head><meta charset="utf-8" /></head>${UNICODE}`);
  });

  it.each([
    ['convert --from bijoy', ansi, /--encoding windows-1252/],
    ['convert --from bijoy', ansi.toString(), /letters were lost/],
    ['convert --to bijoy --ansi', `${UNICODE}\n🌊`, /-:2: .*🌊/],
    ['keywords', BIJOY, /Bijoy.*convert --from bijoy/],
  ])('loses no letter: %s', (command, input, message) => {
    expect(shobdo(command, {}, { input })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
