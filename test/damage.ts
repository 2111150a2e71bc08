import fc from 'fast-check';

/** Any run of these pieces. */
export const soupOf = (pieces, maxLength = 30) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));

export const JSON_PIECES = [
  ...'{}[],:"\\ \n-1',
  'null',
  '1e999',
  '""',
  '[]',
  '{}',
  '//',
  '/*',
  '"__proto__":',
  '\uD83D',
];

/** A text with a few stretches replaced by these pieces. */
export function damaged(text, pieces) {
  const typo = fc.tuple(fc.nat(text.length), fc.constantFrom(0, 0, 1, 2, 8), fc.constantFrom('', ...pieces));
  const apply = (before, [at, length, piece]) => before.slice(0, at) + piece + before.slice(at + length);
  return fc.array(typo, { minLength: 1, maxLength: 3 }).map((typos) => typos.reduce(apply, text));
}
