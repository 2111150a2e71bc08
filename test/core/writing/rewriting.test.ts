import { describe, expect, it } from 'vitest';
import { NO_TERM_RULES } from '../../../src/core/options';
import { proseFormatOf } from '../../../src/core/text/prose/formats';
import { readSubtitles } from '../../../src/core/text/prose/subtitles';
import { readMarkdown } from '../../../src/core/text/prose/markdown';
import { plainProse } from '../../../src/core/text/prose/prose';
import { cholitoChanges, found, renameChanges, rewritten } from './checked';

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
    ['তিনি কাজটি করেন\nনাই। তাহারা আসিল।', 'তিনি কাজটি করেন\nনাই। তারা এল।'],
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
    expect(cholito('ট্রলার ডুবিতে চারজন নিখোঁজ।')).toBe('ট্রলার ডুবিতে চারজন নিখোঁজ।');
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

  it.each([
    ['**নদী**র `নদী`', 'পাহাড়', '**পাহাড়ের** `নদী`'],
    ['[নদী](নদী.md)র জল', 'ঢাকা', '[ঢাকা](নদী.md)র জল'],
    ['নদী**র** জল', 'পাহাড়', 'পাহাড়ে**র** জল'],
    ['[নদী] ও [নদী][]\n\n[নদী]: a.md', 'খাল', '[খাল][নদী] ও [খাল][নদী]\n\n[নদী]: a.md'],
    ['নদী [[নদী]] [[নদী|নদীর কথা]]', 'খাল', 'খাল [[নদী]] [[নদী|খালের কথা]]'],
    ['---\ntitle: নদী\nslug: নদী\n---\n', 'ক: খ', '---\ntitle: "ক: খ"\nslug: নদী\n---\n'],
    ['[‘নদী’](a)র', 'পাহাড়', '[‘পাহাড়’-এর](a)'],
    ['==নদী==র', 'পাহাড়', '==পাহাড়==-এর'],
    ['&lsquo;নদী&rsquo;র', 'পাহাড়', '&lsquo;পাহাড়&rsquo;-এর'],
    ['| নদী |\n|---|', 'ক|খ', '| ক\\|খ |\n|---|'],
  ])('keeps the markup of %j', (text, name, expected) => expect(renamed(text, name, readMarkdown)).toBe(expected));

  it.each([
    ['‘নদী’র', 'ঢাকা', '‘ঢাকা’র'],
    ['“নদী”র', 'পাহাড়', '“পাহাড়”-এর'],
    ['(নদী)-তে', 'ঢাকা', '(ঢাকা)-য়'],
    ['"নদী"কে', 'পাহাড়', '"পাহাড়"কে'],
    ['‘নদী’র', 'পাহাড়', '‘পাহাড়’-এর'],
    ["'নদী'তে", 'ঢাকা', "'ঢাকা'য়"],
    ['‘নদী’র', 'জগৎ', '‘জগৎ’-এর'],
    ['‘নদী’র', 'UNESCO', '‘UNESCO’-এর'],
    ['“নদী”র জল', 'পাহাড়', '“পাহাড়”-এর জল'],
    ['‘নদী’-তে (নদী)কে', 'পাহাড়', '‘পাহাড়’-এ (পাহাড়)কে'],
    ['‘শহর’ের', 'নদী', '‘নদী’র'],
    ['“পাহাড়”-এর', 'নদী', '“নদী”-র'],
    ['বিশ্ব\u00AD\nবিদ্যালয়ের মাঠ', 'কলেজ', 'ক\u00AD\nলেজের মাঠ'],
  ])('keeps the punctuation of %j', (text, name, expected) => expect(renamed(text, name)).toBe(expected));

  it.each([
    ['md', 'images/নদী.png ::video{src="নদী"} [ক](a.md){#নদী}'],
    ['md', '\n{% highlight js %}\nনদী\n\nনদী\n{% endhighlight %}\n\n{{< highlight js >}}\nনদী\n{{< /highlight >}}'],
    ['html', '<?= $a->get("নদী") ?> <% if (a > 1) b("নদী") %>'],
  ])('leaves the paths and the code of .%s: %j', async (extension, code) => {
    const read = await proseFormatOf(`.${extension}`).load();
    expect(renamed(`নদী ${code}\n\nনদী`, 'খাল', read)).toBe(`খাল ${code}\n\nখাল`);
  });

  it('moves an ending inside the tag of a subtitle', () => {
    const cue = (text) => `1\n00:00:01,000 --> 00:00:02,000\n${text}`;
    expect(renamed(cue('<i>নদী</i>র'), 'পদ্মা খাল', readSubtitles)).toBe(cue('<i>পদ্মা খালের</i>'));
  });

  it('is not widened by a merge', () => {
    const terms = { ...NO_TERM_RULES, merge: { যুক্তরাষ্ট্র: ['আমেরিকা'] } };
    const rename = (analysis) => renameChanges(analysis, 0, 'কানাডা');
    expect(rewritten('যুক্তরাষ্ট্রের দল দক্ষিণ আমেরিকায় গেল।', plainProse, rename, { terms })).toBe(
      'কানাডার দল দক্ষিণ আমেরিকায় গেল।',
    );
  });

  it('says why it cannot', () => {
    expect(() => renamed('তাকে', 'নদী')).toThrow('Only a noun');
    expect(() => renamed('শুনছিল', 'নদী')).toThrow('is a verb');
    expect(() => renamed('নদী', ' ')).toThrow('Type the new word');
  });
});

it('a fix and a conversion keep a closing quotation mark', () => {
  expect(found('‘দূর্ঘটনা’র খবর')).toEqual(['spelling: দূর্ঘটনা’র → দুর্ঘটনা’র']);
  expect(found('‘\u0985\u09BEম’টা')).toEqual(['unicode: \u0985\u09BEম’টা → আম’টা']);
  expect(cholito('‘তাহা’র কথা শুনিলাম।')).toMatch(/^‘[^’]+’র? কথা শুনলাম।$/);
});

it.each([
  ['one code point', (text) => text.replaceAll('\u09AF\u09BC', '\u09DF').replaceAll('\u09A1\u09BC', '\u09DC')],
  ['two', (text) => text.normalize()],
  ['two, as it does ো', (text) => text.normalize('NFD')],
])('new words follow a file that types য় as %s', (_, typed) => {
  expect(renamed(typed('নদীতে লোক যায়।'), 'গোয়া')).toBe(typed('গোয়ায় লোক যায়।'));
  expect(renamed(typed('নদীতে লোক যায়।'), 'পাহা\u09DC')).toBe(typed('পাহাড়ে লোক যায়।'));
  expect(cholito(typed('তাহারা বুঝাইয়া দিল।'))).toBe(typed('তারা বুঝিয়ে দিল।'));
  expect(found(typed('দূর্ঘটনায় ক্ষতি'))).toEqual([typed('spelling: দূর্ঘটনায় → দুর্ঘটনায়')]);
});
