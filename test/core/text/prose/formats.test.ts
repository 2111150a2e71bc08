import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proseFormatOf } from '../../../../src/core/text/prose/formats';

const MARKUP =
  `* ** _ ~~ \` \`\`\` [ ] ]( ) ![ < > <b> </b> <p> <h1> </h1> <br> <!-- --> <script> </script> <code> &amp;
  &#2453; &NotEqualTilde; & \\ | |-| # - 1. --- === title: " { {\\ } [^1]: <![CDATA[ ]]> www.a.b 0:01.0-->0:02.0 NOTE \uD83D`.split(
    /\s+/,
  );
const soup = fc.array(fc.constantFrom(...MARKUP, ' ', ' ', '\t', '\n', '\n', '\r\n', '\n\n', 'আম', 'আম'), {
  maxLength: 60,
  size: 'max',
});

describe.each(['a.MD', 'a.mdx', 'a.html', 'a.srt'])('the reader for %s', async (path) => {
  const read = await proseFormatOf(path).load();

  it('maps any markup into the file, in order', () => {
    fc.assert(
      fc.property(soup, (pieces) => {
        const source = pieces.join('');
        const prose = read(source);
        const starts = Array.from({ length: prose.text.length }, (_, i) => prose.sourceRange(i, i + 1)[0]);
        expect(starts).toEqual(starts.toSorted((a, b) => a - b));
        expect(prose.sourceRange(0, prose.text.length)[1]).toBeLessThanOrEqual(source.length);
        for (const { index } of prose.text.matchAll(/আম/g)) {
          expect(source.slice(...prose.sourceRange(index, index + 2))).toBe('আম');
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it.each(['>', '- ', '*', '*a ', '![', '<div>', '<b><i>', '{a', '<A b={>', '[^1]: '])(
    'reads on after %j nested 10,000 deep',
    (opening) => {
      const closing = [...opening].reverse().join('').replace('[!', ']');
      const source = `${opening.repeat(10_000)}ক${closing.repeat(10_000)}\n\nআম`;
      expect(read(source).text).toContain('আম');
    },
  );
});
