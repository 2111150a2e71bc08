import { expect, it } from 'vitest';
import { cellProse } from '../../../src/core/text/prose/cell';

it.each([
  ['<p>নদীর&nbsp;<a href="/a?b=1&c=2">জল</a></p>\n<p>ধান\nগম</p>', 'নদীর\u00A0জল\n\nধান গম'],
  ['<B>ঢাকা</B>য়<br/>\nচলো<!-- ক --><script>if (a<b) c("<i>")</script>', 'ঢাকায়\nচলো'],
  ['আম &amp; জাম\n\nx <y হলে &#2453;', 'আম & জাম\n\nx <y হলে ক'],
  ['<script> আর <b>List<String></b> শিখি', '<script> আর List<String> শিখি'],
])('the cell %j has the prose %j', (cell, text) => expect(cellProse(cell).text.trim()).toBe(text));

it.each(['ক < খ & গ > ঘ', 'a<b এবং c>d', 'a<b and c>d', 'AT&T, R&D <3', '<div> একটি ট্যাগ', 'লিখুন <a@b.bd>'])(
  '%j is no HTML',
  (cell) => expect(cellProse(cell).text).toBe(cell),
);

it('the escaped HTML of a feed is read as its prose', () => {
  const cell = '&lt;p&gt;পদ্মা&amp;nbsp;সেতু&lt;/p&gt;';
  const prose = cellProse(cell);
  expect(prose.text.match(/\S+/g)).toEqual(['পদ্মা', 'সেতু']);
  expect(cell.slice(...prose.sourceRange(6, 10))).toBe('সেতু');
});
