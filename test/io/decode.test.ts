import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeText } from '../../src/io/decode';
import { ShobdoError } from '../../src/core/errors';

it('any bytes are read, or refused, as the standard decoder of UTF-8 does', () => {
  const pieces = ['41', 'e0a695', 'efbbbf', 'efbfbd', 'f09f8c8a', 'e0a6', '86', 'c080', 'eda080', 'f4908080'];
  const holds = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 4 }), (hex) => {
    const bytes = Buffer.from(hex.join(''), 'hex');
    let text;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      return void expect(() => decodeText(bytes)).toThrow(ShobdoError);
    }
    expect(decodeText(bytes)).toBe(text);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
