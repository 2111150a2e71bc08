import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '../../src/io/bytes';

const ENCODERS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODERS))('lines in %s end at CR, LF or both, wherever chunks end', async (name, encode) => {
  // In UTF-16, these Gurmukhi and Malayalam letters hold the bytes of LF and CR.
  const parts = fc.array(fc.constantFrom('\r', '\n', '\r\n', 'a', 'ক', '\u0A05', '\u0D05', '\u0100'));
  const property = fc.asyncProperty(parts, fc.integer({ min: 1, max: 7 }), async (parts, size) => {
    const bytes = encode(`${parts.join('')}z`);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    const found = [];
    for await (const lines of linesOf(chunks, name))
      found.push(...lines.map(({ line, bytes }) => ({ line, bytes: Buffer.from(bytes) })));
    const expected = `${parts.join('')}z`.split(/\r\n?|\n/);
    expect(found).toEqual(expected.map((text, i) => ({ line: i + 1, bytes: encode(text) })));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
