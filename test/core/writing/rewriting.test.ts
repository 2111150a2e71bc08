import { describe, expect, it } from 'vitest';
import { readMarkdown } from '../../../src/core/text/prose/markdown';
import { plainProse } from '../../../src/core/text/prose/prose';
import { cholitoChanges } from '../../../src/core/writing/cholito';
import { renameChanges } from '../../../src/core/writing/rename';
import { rewritten } from './checked';

const cholito = (text, read = plainProse) => rewritten(text, read, cholitoChanges);
const renamed = (text, name, read = plainProse) =>
  rewritten(text, read, (analysis) => renameChanges(analysis, 0, name));

describe('Convert to Cholito', () => {
  it.each([
    ['তাহারা শুনিতেছিল।', 'তারা শুনছিল।'],
    ['সে বাড়ি হইতে আসিয়া ভাত খাইল।', 'সে বাড়ি থেকে এসে ভাত খেল।'],
    ['তাহাকে বড় হইতে হইবে।', 'তাকে বড় হতে হবে।'],
    ['তিনি কহিলেন, কেহই ইহা লইবে না।', 'তিনি বললেন, কেউই এটা নেবে না।'],
    ['তাঁহার সহিত কেহ যায় নাই।', 'তাঁর সঙ্গে কেউ যায়নি।'],
    ['সে বাড়িতে বসিয়া রহিল, জল বাড়িতে লাগিল।', 'সে বাড়িতে বসে রইল, জল বাড়তে লাগল।'],
    ['তাহারা মিলিত হইয়া গান গাহিত।', 'তারা মিলিত হয়ে গান গাইত।'],
    ['আমি তাহাকে বুঝাইয়া দিব।', 'আমি তাকে বুঝিয়ে দেব।'],
    ['বালকদিগের খেলিবার মাঠ নাই।', 'বালকদের খেলার মাঠ নেই।'],
    ['সে গিয়াছিল, আমি যাইতেছি।', 'সে গিয়েছিল, আমি যাচ্ছি।'],
  ])('%s', (sadhu, expected) => {
    expect(cholito(sadhu)).toBe(expected);
    expect(cholito(expected)).toBe(expected);
  });

  it('leaves everything else byte for byte', () => {
    const rest = ' বা\u09DCি\t ল\u09C7\u09BEক  UNESCO `করিল` [নদী](করিল.md)\r\n';
    expect(cholito(`*তাহারা*${rest}আসিল।`, readMarkdown)).toBe(`*তারা*${rest}এল।`);
  });

  it('leaves the look-alikes of a cholito text', () => {
    const text = 'মারিয়া ও আসিব আহসান লিখিত অভিযোগ করেছে। তারা গাড়িতে বসে তার অপেক্ষা করছে।';
    expect(cholito(text)).toBe(text);
  });
});

describe('Rename', () => {
  it.each([
    ['নদী নদীর নদীতে নদীকে নদীগুলোর নদীটিও', 'পাহাড়', 'পাহাড় পাহাড়ের পাহাড়ে পাহাড়কে পাহাড়গুলোর পাহাড়টিও'],
    ['পাহাড়ের পাহাড়ে', 'নদী', 'নদীর নদীতে'],
    ['নদীর নদীতে', 'ঢাকা', 'ঢাকার ঢাকায়'],
    ['নদীর নদীতেই', 'বই', 'বইয়ের বইয়েই'],
    ['নদীর নদীতে', 'জগৎ', 'জগতের জগতে'],
    ['নদীর নদী', 'UNESCO', 'UNESCO-এর UNESCO'],
    ['নদীর জল', 'পদ্মা সেতু', 'পদ্মা সেতুর জল'],
    ['শুনছিল, শুনিয়া, শোনে', 'দেখা', 'দেখছিল, দেখিয়া, দেখে'],
  ])('%s to %s', (text, name, expected) => expect(renamed(text, name)).toBe(expected));

  it('keeps markup and code', () => {
    expect(renamed('**নদী**র `নদী`', 'পাহাড়', readMarkdown)).toBe('**পাহাড়ের** `নদী`');
  });

  it('says why it cannot', () => {
    expect(() => renamed('তাকে', 'নদী')).toThrow('Only a noun');
    expect(() => renamed('শুনছিল', 'নদী')).toThrow('is a verb');
    expect(() => renamed('নদী', ' ')).toThrow('Type the new word');
  });
});
