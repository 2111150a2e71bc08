import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Compounds } from '../../../src/core/corpus/compounds';
import { FieldEvidence } from '../../../src/core/corpus/fields/evidence';
import { placeTerm } from '../../../src/core/corpus/fields/levels';
import { LinkedDocument } from '../../../src/core/corpus/fields/power-link';
import { FieldTree, lineOf } from '../../../src/core/corpus/fields/tree';
import { partsOf } from '../../../src/core/corpus/parts';
import { engine } from '../../engine';
import { corpusOf } from './corpus';

/** A document with a letter for each term. A capital stands in a part of weight 3. */
function linked(letters) {
  const occurrences = [...letters].map((letter, position) => {
    return { term: letter.toLowerCase().charCodeAt(0), position, weight: letter < 'a' ? 3 : 1 };
  });
  const document = new LinkedDocument(occurrences);
  const at = (letter) => document.terms.indexOf(letter.charCodeAt(0));
  return {
    link: (t, f) => document.link(at(t), at(f)),
    frequency: (t) => document.frequency(at(t)),
    linkToField(t, fieldTerms) {
      document.setFieldTerms((term) => fieldTerms.includes(String.fromCharCode(term)));
      return document.linkToField(at(t));
    },
  };
}

describe('the link of two terms (eq. 3-5)', () => {
  it.each([
    ['one distance of 2, among 3 terms', 'txf', (3 * 1) / 2],
    ['only neighbours count, here 1 and 2', 'ttfxt', (3 * 2) / 1.5],
    ['of the distances 1, 2, 3 and 5, the extremes are dropped', 'tfxtxxfxxxxt', (3 * 4) / 2.5],
    ['the best part of t weighs', 'Txftt', ((3 * 2) / 1.5) * 3],
    ['the part of f does not', 'Fxt', 3 / 2],
  ])('%s', (_, letters, link) => expect(linked(letters).link('t', 'f')).toBeCloseTo(link));

  it('agrees with listing the distances', () => {
    const texts = fc.stringMatching(/^[tfxy]{2,30}$/).filter((text) => text.includes('t') && text.includes('f'));
    const agrees = (text) => {
      const distances = [...text.matchAll(/(?=(t[xy]*f|f[xy]*t))/g)].map((match) => match[1].length - 1);
      const kept = distances.length < 3 ? distances : distances.toSorted((a, b) => a - b).slice(1, -1);
      const mean = kept.reduce((a, b) => a + b) / kept.length;
      expect(linked(text).link('t', 'f')).toBeCloseTo((new Set(text).size * distances.length) / mean);
    };
    fc.assert(fc.property(texts, agrees), { seed: 1 });
  });
});

it("a term's link to a field in one document is its mean link times one more than the field terms (eq. 1-2)", () => {
  const document = linked('tfxg');
  expect(document.linkToField('t', 'fg')).toBeCloseTo(((4 / 1 + 4 / 3) / 2) * 3);
  expect(document.linkToField('t', 'tg')).toBeCloseTo((4 / 3) * 2);
  expect(document.linkToField('t', 't')).toBe(0);
});

it('over documents, links are logarithms, relative to the mean of their field and drawn towards it', () => {
  const corpus = corpusOf(['উইকেট, বোলার, ছক্কা।', 'ইনিংস।']);
  const compounds = new Compounds(corpus, { minCount: 9, minNpmi: 0, maxLength: 2 });
  const evidence = new FieldEvidence();
  for (const story of corpus.documents) evidence.add(story, compounds, { title: 1, abstract: 1, body: 1 });
  evidence.link((term) => term === 0);
  // At distances 1 and 2 among 3 terms, the links are 3 × 2 and 1.5 × 2.
  const [near, far] = [Math.log(1 + 6), Math.log(1 + 3)];
  const mean = (near + far) / 2;
  const links = [1, (1 + near / mean) / 2, (1 + far / mean) / 2, 1];
  expect(Array.from(evidence.links)).toEqual(links.map((link) => expect.closeTo(link)));
});

it('normalised frequency (eq. 6)', () => {
  const share = Math.log(4) / (Math.log(4) + Math.log(2));
  expect(linked('ttxt').frequency('t')).toBeCloseTo((share * 2) / 1.023, 6);
});

describe('the walk down the tree (eq. 7)', () => {
  const tree = new FieldTree(['a/1', 'a/2', 'a/3', 'a/4', 'b/1', 'b/2', 'c']);
  const rolled = (values) => {
    const sums = tree.fields.map(() => 0);
    for (const [path, value] of Object.entries<number>(values)) {
      for (const { index } of [tree.root, ...lineOf(tree.find(path))]) sums[index] += value;
    }
    return sums;
  };
  const even = Object.fromEntries(tree.leaves.map(({ path }) => [path, 100]));
  const place = (counts, { doubt = 0, sizes = {} } = {}) => {
    const spread = { masses: rolled(counts), documents: rolled(counts) };
    const { level, field, subFields } = placeTerm(tree, spread, {
      alpha: 0.9,
      doubt,
      sizes: rolled({ ...even, ...sizes }),
    });
    return [level, field.path, ...subFields.map(({ path }) => path)].join(' ').trim();
  };

  it.each([
    [{ 'a/1': 9, c: 1 }, '1 a/1'],
    [{ c: 5 }, '1 c'],
    [{ 'a/1': 6, 'a/2': 4 }, '2 a a/1 a/2'],
    [{ 'a/1': 3, 'a/2': 3, 'a/3': 3, 'a/4': 3 }, '3 a'],
    [{ 'b/1': 6, 'b/2': 4 }, '3 b'],
    [{ 'a/1': 6, 'b/1': 4 }, '4  a/1 b/1'],
    [even, '5'],
  ])('%j is placed as %s', (counts, placed) => expect(place(counts)).toBe(placed));

  it('doubts a chance few', () => {
    expect([8, 9].map((count) => place({ c: count }, { doubt: 1 }))).toEqual(['5', '1 c']);
  });

  it('does not let a large field claim a common word', () => {
    expect(place({ ...even, c: 20_000 }, { sizes: { c: 20_000 } })).toBe('5');
  });

  it('lets documents of a whole super-field speak only where the term is commoner in them', () => {
    expect([10, 90].map((count) => place({ 'b/1': 20, b: count }, { sizes: { b: 100 } }))).toEqual(['1 b/1', '3 b']);
  });
});

it.each([
  ['নদীর কথা\nপানি বাড়ে। মাঝি আসে।\nমাছ ওঠে।', 'নদীর কথা', 'পানি বাড়ে মাঝি আসে'],
  [
    'নদীর কথা\n\nরফিক আহমদ\n\nসারসংক্ষেপ\n\nপানি বাড়ে।\n\nমাঝি আসে।\n\n১. ভূমিকা\n\nমাছ ওঠে।',
    'নদীর কথা',
    'সারসংক্ষেপ পানি বাড়ে মাঝি আসে',
  ],
  ['Abstract: পানি বাড়ে।\nমাছ ওঠে।', '', 'Abstract পানি বাড়ে'],
  ['নদীর ভূমিকা বড়। পানি বাড়ে। মাঝি আসে। মাছ ওঠে।', '', 'নদীর ভূমিকা বড় পানি বাড়ে মাঝি আসে'],
  ['', '', ''],
])('the parts of %j', (text, title, abstract) => {
  const analysis = engine.analyse(text);
  const { titleEnd, abstractStart, abstractEnd } = partsOf(analysis);
  const words = (from, to) => Array.from({ length: to - from }, (_, i) => analysis.typed(from + i)).join(' ');
  expect([words(0, titleEnd), words(abstractStart, abstractEnd)]).toEqual([title, abstract]);
});
