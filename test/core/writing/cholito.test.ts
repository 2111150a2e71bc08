import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMarkdown } from '../../../src/core/text/prose/markdown';
import { plainProse } from '../../../src/core/text/prose/prose';
import { toCholito } from '../../../src/core/writing/cholito';
import { ProseEditor } from '../../../src/core/writing/edits';
import { engine } from '../../engine';
import { cholitoChanges, found, rewritten } from './checked';

const cholito = (text) => rewritten(text, plainProse, cholitoChanges);

function left(text, read = plainProse) {
  const analysis = engine.analyse(read(text));
  const { left } = toCholito(analysis, new ProseEditor(text, analysis.prose));
  return left.map(({ range, reason }) => `${text.slice(...range)}: ${reason}`);
}

const converts = (sadhu, expected) => {
  expect(cholito(sadhu)).toBe(expected);
  expect(cholito(expected)).toBe(expected);
};

describe('নাই', () => {
  it.each([
    ['তাহার সে ঝুলি নাই।', 'তার সে ঝুলি নেই।'],
    ['কেহ কিছু বলে নাই।', 'কেউ কিছু বলেনি।'],
    ['তাহার মুখে কথা নাই, ঘরে আলো নাই।', 'তার মুখে কথা নেই, ঘরে আলো নেই।'],
    ['তাহা আমার মনে নাই।', 'তা আমার মনে নেই।'],
    ['আমি তাহাকে দেখি নাই, সেও উঠে নাই।', 'আমি তাকে দেখিনি, সেও ওঠেনি।'],
    ['তিনি কিছুই লন নাই, কিছু কহেন নাই।', 'তিনি কিছুই নেননি, কিছু বলেননি।'],
    ['সে চুপ করিয়া বসিয়া নাই।', 'সে চুপ করে বসে নেই।'],
    ['তাহার কোনো ভাবনা নাই।', 'তার কোনো ভাবনা নেই।'],
  ])('%s', converts);

  it.each(['তুমি তাহা নাই বা করিলে।', 'আমি তাহাকে দেখি তো নাই।'])('is left and reported in %s', (text) => {
    expect(cholito(text)).toContain(' নাই');
    expect(left(text)).toEqual(['নাই: ambiguous']);
  });
});

describe('postpositions', () => {
  it.each([
    ['দীর্ঘ দিনের অপেক্ষা শেষ হইল।', 'দীর্ঘ দিনের অপেক্ষা শেষ হল।'],
    ['সে তাহার অপেক্ষা করিতেছিল।', 'সে তার অপেক্ষা করছিল।'],
    ['সে তাহার অপেক্ষা অনেক বড় হইয়াছে।', 'সে তার চেয়ে অনেক বড় হয়েছে।'],
    ['তিনি বলিলেন, ধন অপেক্ষা মান বড়।', 'তিনি বললেন, ধনের চেয়ে মান বড়।'],
    ['ইহা অপেক্ষা ভালো কিছু পাইলাম না।', 'এর চেয়ে ভালো কিছু পেলাম না।'],
    ['সে রাজার নিকট হইতে আসিয়া মাতার নিকট গেল।', 'সে রাজার কাছ থেকে এসে মাতার কাছে গেল।'],
    ['তাহার নিকট আত্মীয় কেহ ছিল না।', 'তার নিকট আত্মীয় কেউ ছিল না।'],
    ['সে বীরের ন্যায় লড়িল, কিন্তু ন্যায় পাইল না।', 'সে বীরের মতো লড়ল, কিন্তু ন্যায় পেল না।'],
    ['সে ঘর হইতে বাহির হইতে পারিল না।', 'সে ঘর থেকে বের হতে পারল না।'],
    ['ভোর হইতে-না-হইতেই সে ঘর-বাহির করিল।', 'ভোর হতে-না-হতেই সে ঘর-বাহির করল।'],
    ['সে দেখিবার নিমিত্ত আসিয়াছিল।', 'সে দেখার জন্য এসেছিল।'],
    ['আমি নিমিত্ত মাত্র হইয়াছি।', 'আমি নিমিত্ত মাত্র হয়েছি।'],
    ['তাহার দ্বারা এ কাজ হইবে না।', 'তার দ্বারা এ কাজ হবে না।'],
  ])('%s', converts);
});

describe('verbs', () => {
  it.each([
    ['সে তাহাকে চিনিতে পারিল না।', 'সে তাকে চিনতে পারল না।'],
    ['তিনি কহেন, তাহাই হউক।', 'তিনি বলেন, তা-ই হোক।'],
    ['তুমি এখানে আইস।', 'তুমি এখানে এসো।'],
    ['সে চোখ মেলিয়া চাহিল।', 'সে চোখ মেলে চাইল।'],
    ['সে যাহা চাহে তাহা লইয়া যায়।', 'সে যা চায় তা নিয়ে যায়।'],
    ['তুমি কাল আসিও, তাহাকে বসাইয়া খাওয়াইও।', 'তুমি কাল এসো, তাকে বসিয়ে খাইয়ো।'],
    ['তাহাকে দেখিবামাত্র সন্দেহ জন্মিল।', 'তাকে দেখামাত্র সন্দেহ জন্মাল।'],
    ['তাহাকে দেখিবা মাত্র চিনিলাম।', 'তাকে দেখা মাত্র চিনলাম।'],
    ['তাহাকে বলিয়া কহিয়া আনিলাম।', 'তাকে বলে কয়ে আনলাম।'],
    ['তাহারা জাগিয়া দেখিয়াছে, সূর্য পূর্বে উঠে।', 'তারা জেগে দেখেছে, সূর্য পূর্বে ওঠে।'],
    ['সে হাসিতে হাসিতে গাড়িতে উঠিল।', 'সে হাসতে হাসতে গাড়িতে উঠল।'],
  ])('%s', converts);
});

it.each([
  ['তাহারা চলিয়াছে-এ কথা শুনিলাম।', 'তারা চলেছে-এ কথা শুনলাম।'],
  ['ইহাঁর লোকেরদিগকে ডাকিলেন।', 'এঁর লোকদেরকে ডাকলেন।'],
  ['সে গৃহহইতে আসিয়া আট্\u200Cকাইয়া গেল।', 'সে গৃহ থেকে এসে আটকে গেল।'],
])('reads the spellings of old books: %s', converts);

it.each([
  'রহিয়া গ্রামে আগুন লেগেছে।',
  'নৌকা ডুবিতে দুজন মারা গেছেন।',
  'জয়ের জন্য দলটি মরিয়া। মরিয়া হয়ে তারা লিখিত আবেদন করেছে।',
  'সোনা জিতেছেন সালমা দিয়া। তার নাতি তাহা (৫) খেলা দেখেছে।',
  'তারা শাহজালাল (রহ.)-এর মাজারে গেছেন।',
  '‘ঘরে চাল নাই’',
  'চলিত ভাষায় লেখা বইটি তানিয়া পড়েছে।',
  'পুলিশ এক কেজি আইস উদ্ধার করেছে।',
  'তারা স্বার্থ হাসিল করেছে, আর চিনিতে ভেজাল দিয়েছে।',
  'তাদের ঘর নাই, তারা মন্ত্রীর নিকট গিয়েছিলেন।',
])('leaves cholito alone: %s', (text) => expect(cholito(text)).toBe(text));

describe('what is left', () => {
  const poem = 'আকাশ ভরিয়া মেঘের মেলা\nফুরাইয়া আসে দিনের বেলা\nপাখিরা ফিরিছে আপন ঘরে\nবসিয়া রয়েছি নদীর চরে';

  it('keeps verse, unless it alone is selected', () => {
    const text = `সে গান ধরিয়া একটি একটি করিয়া পদ গাহিতে লাগিল এবং সকলে চুপ করিয়া শুনিল।\n${poem}`;
    expect(cholito(text)).toBe(`সে গান ধরে একটি একটি করে পদ গাইতে লাগল এবং সকলে চুপ করে শুনল।\n${poem}`);
    expect(left(text)).toEqual(expect.arrayContaining(['ভরিয়া: verse', 'বসিয়া: verse']));
    const selected = rewritten(poem, plainProse, (analysis, editor) => toCholito(analysis, editor, [0, 3]).changes);
    expect(selected).toBe(poem.replace('ভরিয়া', 'ভরে'));
  });

  it('takes short lines that end in verbs for prose', () => {
    expect(cholito('সে আসিল।\nসে বসিল।\nসে উঠিল।\nসে চলিল।')).toBe('সে এল।\nসে বসল।\nসে উঠল।\nসে চলল।');
  });

  it('keeps what a cholito text quotes, and converts the speech of a sadhu one', () => {
    const report = 'তারা আইনটি পড়েছেন। সেখানে বলা হয়েছে, “সকলকে কর দিতে হইবে।” তারা তা মানছেন না।';
    expect([cholito(report), left(report)]).toEqual([report, ['হইবে: quotation']]);
    converts('রাজা কহিলেন, “সকলকে কর দিতে হইবে।”', 'রাজা বললেন, “সকলকে কর দিতে হবে।”');
  });

  it('keeps dialect, whose হইব is no first person', () => {
    const text = 'মাঝি কহিল, আমি যামু না, ঝড় হইব।';
    expect([cholito(text), left(text)]).toEqual([text.replace('কহিল', 'বলল'), ['হইব: dialect']]);
  });

  it('names a verb that it does not know, and a pair that markup keeps apart', () => {
    expect(left('তাহারা ফুচরাইয়াছিল।')).toEqual(['ফুচরাইয়াছিল: unknown']);
    expect(left('তাহারা **করে** নাই।', readMarkdown)).toEqual(['করে** নাই: markup']);
  });
});

it('the register check offers what the conversion would write', () => {
  expect(found('তারা এসেছে, বসেছে, খেয়েছে। সে বাজার হইতে ফিরেছে।')).toEqual(['register: হইতে → থেকে']);
});

it('a second run changes nothing', () => {
  const words =
    'তাহার সে ঘর হইতে নাই বলে বলিয়া বসিয়া উঠিয়া উঠে ঝুলি অপেক্ষা বড় নিকট বাড়িতে লাগিল কহিল হইয়াছে করেছে না । ,';
  const texts = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 12 }).map((all) => all.join(' '));
  fc.assert(
    fc.property(texts, (text) => void expect(cholito(cholito(text))).toBe(cholito(text))),
    { seed: 16, numRuns: 500 },
  );
});
