import { expect, test } from 'vitest';
import { jsonPieces, LazyList } from '../../src/core/long-lists';

test.each([0, 1, 10_000, 10_001, 20_000, 25_000])('lists of %i items give the JSON of plain arrays', (length) => {
  const items = Array.from({ length }, (_, i) => [i, 'নদী "ক"']);
  const record = (list) => ({ gone: undefined, 'a "name"': 1, list, plain: items, last: { none: null } });
  const pieces = jsonPieces(record(new LazyList(length, (i) => items[i])));
  expect(pieces.join('')).toBe(JSON.stringify(record(items)));
  expect(pieces.length > 1).toBe(length > 10_000);
});
