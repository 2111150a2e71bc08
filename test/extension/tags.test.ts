import { expect, test } from 'vitest';
import { TAG_FORMATS } from '../../src/extension/tag-formats';

test('keywords are written as a list, as hashtags and as JSON', () => {
  const tags = ['পদ্মা সেতু', 'কোভিড-১৯', 'র\u200D্যালি'];
  expect(TAG_FORMATS.copyKeywords(tags)).toBe(tags.join(', '));
  expect(TAG_FORMATS.copyHashtags(tags)).toBe('#পদ্মা_সেতু #কোভিড_১৯ #র\u200D্যালি');
  expect(JSON.parse(TAG_FORMATS.copyJson(tags))).toEqual(tags);
});
