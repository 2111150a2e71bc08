import { expect, it } from 'vitest';
import { plainProse } from '../../../src/core/text/prose/prose';
import { describeDoubt } from '../../../src/core/writing/occurrences';
import { renamings } from '../../../src/core/writing/rename';
import { engine } from '../../engine';
import { renameChanges, rewritten } from './checked';

/** Renames the word at the first ^. A doubtful occurrence is shown as `old?new`. */
function renamed(marked, name) {
  const text = marked.replace('^', '');
  const analysis = engine.analyse(text);
  const all = renamings(analysis, analysis.tokenAt(marked.indexOf('^')), name);
  return {
    forms: all.map(({ changes: [{ range, text: form }], doubt }) => (doubt ? `${text.slice(...range)}?${form}` : form)),
    labels: all.flatMap(({ doubt }) => (doubt ? describeDoubt(doubt) : [])),
  };
}
const sure = (marked, name) => renamed(marked, name).forms.filter((form) => !form.includes('?'));

it.each([
  ['সে ^ঢাকায় থাকে। আকাশ মেঘে ঢাকা। ঢাকাই শাড়ি ভালো।', 'খুলনা', ['খুলনায়']],
  ['সে ^ঢাকায় থাকে। সে ঢাকা বিশ্ববিদ্যালয়ে পড়ে।', 'খুলনা', ['খুলনায়']],
  ['সে বাড়ি ^যাচ্ছে। সড়কে যান চলাচল বন্ধ। যাই হোক, আমরা আছি।', 'ফেরা', ['ফিরছে']],
  ['সে বই ^দিচ্ছে। সে ছুরি দিয়ে আম কাটে।', 'রাখা', ['রাখছে']],
  ['সে এখানে ^থাকবে। তার একটি বই আছে।', 'বসা', ['বসবে']],
])('is not sure of another word, a name or an expression: %s', (text, name, expected) => {
  expect(sure(text, name)).toEqual(expected);
});

it.each([
  ['সে ভাত ^খাচ্ছে। খাওয়ার পরে ঘুম।', 'রাঁধা', /রাঁধার$/],
  ['সরকার ^করের হার বাড়াল। মানুষ কর দেয়।', 'শুল্ক', /শুল্ক$/],
  ['^মেলায় ভিড়। মেলা বসেছে।', 'উৎসব', /উৎসব$/],
])('changes or offers what may be the word: %s', (text, name, expected) => {
  expect(renamed(text, name).forms).toEqual([expect.any(String), expect.stringMatching(expected)]);
});

it.each([
  ['সত্যজিৎ', ['সত্যজিৎকে', 'সত্যজিতের', 'সত্যজিৎদের']],
  ['জগৎ', ['জগৎকে', 'জগতের', 'জগৎদের']],
  ['সং', ['সংকে', 'সঙের', 'সংদের']],
])('softens the last letter of %s only before a vowel', (name, expected) => {
  expect(renamed('^ছাত্রকে ডাকো। ছাত্রের বই নেই। ছাত্রদের ছুটি।', name).forms).toEqual(expected);
});

it('only offers a form that is drawn out', () => {
  expect(renamed('^ভালো। ভালোওওও! ভালোোো! ভালোও।', 'সুন্দর').forms).toEqual([
    'সুন্দর',
    'ভালোওওও?সুন্দরও',
    'ভালোোো?সুন্দর',
    'সুন্দরও',
  ]);
});

it('only offers a verb that is colloquial, or spelt as it sounds', () => {
  expect(renamed('সে ^করেছে। কাজ কইরা যাও। সে করসে। কাল কোরো।', 'খাওয়া').forms).toEqual([
    'খেয়েছে',
    expect.stringMatching(/^কইরা\?খা/),
    'করসে?খাইসে',
    'কোরো?খেয়ো',
  ]);
});

it.each([
  ['‘নদী।’-র মানে', '‘পাহাড়।’-এর মানে'],
  ['“নদী।”র মানে', '“পাহাড়।”-এর মানে'],
  ['‘নদী…’-তে আছে', '‘পাহাড়…’-এ আছে'],
  ['‘নদী।’এর পরে', '‘পাহাড়।’এর পরে'],
])('fits the ending after a danda and a closing mark: %s', (text, expected) => {
  expect(rewritten(text, plainProse, (analysis) => renameChanges(analysis, 0, 'পাহাড়'))).toBe(expected);
});

it('always changes the occurrence at the cursor', () => {
  expect(sure('সে ^ঢাকা বিশ্ববিদ্যালয়ে পড়ে।', 'খুলনা')).toEqual(['খুলনা']);
});

it('says why an occurrence is doubtful', () => {
  expect(renamed('সে ^ঢাকায় থাকে। সে ঢাকা বিশ্ববিদ্যালয়ে পড়ে। ঢাকাই শাড়ি ভালো।', 'খুলনা').labels).toEqual([
    'Part of the name “ঢাকা বিশ্ববিদ্যালয়”',
    '“ঢাকাই” may be a word of its own',
  ]);
});

it('does not offer a common word that is only spelt like one of its forms', () => {
  expect(renamed('^করের হার বেড়েছে। সে কাজ করেছে, তারা গান করবে।', 'শুল্ক').forms).toEqual(['শুল্কের']);
});
