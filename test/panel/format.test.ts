import { expect, test } from 'vitest';
import { folded, captionOf } from '../../src/panel/format';

test('a long label is cut between clusters', () => {
  expect(captionOf('স্বাস্থ্য')).toBe('স্বাস্থ্য');
  expect(captionOf('স্বাস্থ্য'.repeat(20))).toBe(`${'স্বাস্থ্য'.repeat(12)}…`);
});

test('a search ignores how a word was typed', () => {
  expect(folded(' বা\u09DCি')).toBe(folded('বা\u09A1\u09BCি'));
  expect(folded('র\u200D্যালি')).toBe(folded('র\u200C্যালি'));
  expect(folded('UNESCO')).toBe(folded('unesco'));
});
