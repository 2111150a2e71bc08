import { describe, expect, it } from 'vitest';
import { jsonl, shobdo, STORY } from './shobdo';

const BIJOY = 'Avwg evsjvq Mvb MvB, Avwg evsjvi K_v ewj Avi KvR Kiv nq|';
const tokensOf = (text) => shobdo('tokens -f jsonl', {}, { input: text }).rows[0].tokens;

describe('a paragraph of Bijoy', () => {
  const files = { 'a.txt': `${STORY}\n\n${BIJOY}\n\nThe river rises.` };

  it('is left out with a warning, and English stays', () => {
    const run = shobdo('tokens a.txt -f jsonl', files);
    expect(run).toMatchObject({ status: 0, rows: [{ tokens: tokensOf(`${STORY} The river rises.`) }] });
    expect(run.stderr).toMatch(/^shobdo: a.txt:3: warning: .*Bijoy.*\n$/);
  });

  it.each(['graph', 'keyness'])('is left out by %s too', (command) => {
    const run = shobdo(`${command} a.txt`, files);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/Bijoy/) });
    expect(run.stdout).not.toMatch(/Avwg/i);
  });

  it('is found by the check', () => {
    const run = shobdo('check a.txt -f jsonl', files);
    expect(run).toMatchObject({ stderr: '', rows: [{ problems: [{ rule: 'bijoy' }] }] });
  });

  it('is counted in every row, whichever thread reads it', () => {
    const input = jsonl({ text: `${STORY.repeat(20)}\n${BIJOY}` }).repeat(3000);
    expect(shobdo('keywords -j 2 -f jsonl', {}, { input }).stderr).toMatch(/\(2,?997 more rows\)/);
  });
});

it.each([
  ['a.md', `# নদী\n\n\`\`\`\n${STORY}\n${STORY}\n\`\`\``, /code blocks.*--input-format txt/],
  ['a.html', `<p>নদী</p><script>text = "${STORY}${STORY}"</script>`, /markup/],
  ['a.txt', Buffer.from(STORY).toString('latin1'), /double-encoded UTF-8/],
  ['a.txt', 'à¦†à¦® à¦“ à¦œà¦¾à¦®', /double-encoded UTF-8/],
  ['a.txt', String.raw`\u0986\u09ae \u099c\u09be\u09ae`, /escapes/],
])('%s with %j is refused', (name, text, cause) => {
  expect(shobdo(`keywords ${name}`, { [name]: text })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

it('a page of code fails no check, and a page that has prose too gives a result', () => {
  const code = `\`\`\`\n${STORY}\n${STORY}\n\`\`\``;
  const warned = { status: 0, stderr: expect.stringMatching(/warning: .*code blocks/) };
  expect(shobdo('check a.md', { 'a.md': code })).toMatchObject(warned);
  expect(shobdo('keywords a.md', { 'a.md': `${'The river rises. '.repeat(20)}\n\n${code}` })).toMatchObject(warned);
});

it('HTML in a row is read as prose, with ranges into the title and the text', () => {
  const row = { title: '<b>নদীর</b>&nbsp;কথা', text: '<p>ধান <a href="/gom">গম</a></p><p>পাট</p>' };
  const [{ tokens, ranges, sentences }] = shobdo('tokens -f jsonl', {}, { input: jsonl(row) }).rows;
  expect(tokens).toEqual(['নদীর', 'কথা', 'ধান', 'গম', 'পাট']);
  expect(ranges.map((range) => `${row.title}\n${row.text}`.slice(...range))).toEqual(tokens);
  expect(sentences).toHaveLength(3);
});

it.each(['a.pos', 'a.txt'])('a tagged corpus in %s is read as its words', (name) => {
  const files = { [name]: '<Sentence id=1>\nনদীর_NN পানি_NN বাড়ে_VM ৷_SYM\n</Sentence>' };
  expect(shobdo('tokens . -f jsonl', files).rows).toMatchObject([{ tokens: ['নদীর', 'পানি', 'বাড়ে'] }]);
});
