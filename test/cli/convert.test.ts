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
    [
      'a.md',
      (text) => `# ${text}\n\n1. [${text}](v1.md)\n\n| ${text} | ${text} |\n|---|---|\n\n~~~\nv = 1\n~~~\n${text}`,
    ],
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

  it('reads and writes ANSI', () => {
    expect(shobdo('convert --from bijoy --encoding windows-1252', {}, { input: ansi }).stdout).toBe(UNICODE);
    expect(shobdo('convert --to bijoy --ansi', {}, { input: UNICODE }).bytes).toEqual(ansi);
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
