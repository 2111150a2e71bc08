import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FEATURE_COUNT, FEATURE_NAMES } from '../../../src/core/keywords/blend/feature-names';
import { knownTermsOf } from '../../../src/core/keywords/blend/known-terms';
import { Network, parseNetwork } from '../../../src/core/keywords/blend/network';
import { bestIndexes } from '../../../src/core/keywords/ranker';
import { rowsOf } from '../../../src/core/text/tab-separated';
import { termKey } from '../../../training/blend/tagged';
import { readModel } from '../../../training/data';
import { engine } from '../../engine';

const SEEDED = { seed: 1, numRuns: 100 };

it('the best indexes are those of a stable sort', () => {
  const scores = fc.array(fc.oneof(fc.nat(20), fc.constant(-Infinity)), { maxLength: 700, size: 'max' });
  const property = fc.property(scores, fc.oneof(fc.nat(12), fc.nat(500)), (scores, top) => {
    const sorted = [...scores.keys()].filter((i) => scores[i] >= 0).sort((a, b) => scores[b] - scores[a]);
    expect(bestIndexes(scores, top)).toEqual(sorted.slice(0, top));
  });
  fc.assert(property, SEEDED);
});

it('the network computes what its formula says', () => {
  const weights = JSON.parse(readModel('blend.json'));
  const network = new Network(weights);
  const dot = (row, values) => values.reduce((sum, value, i) => sum + value * row[i], row.at(-1));
  const feature = fc.oneof(fc.constant(0), fc.float({ min: -5, max: 5, noNaN: true }));
  const property = fc.property(
    fc.array(feature, { minLength: FEATURE_COUNT, maxLength: FEATURE_COUNT }),
    (features) => {
      const units = weights.hidden.map((unit) => Math.max(0, dot(unit, features)));
      expect(network.logOdds(Float32Array.from([...features.map(() => 1), ...features]), 1)).toBeCloseTo(
        dot(weights.output, units),
        9,
      );
    },
  );
  fc.assert(property, SEEDED);
});

it('every run of words gets the facts on its line of the model, or none', () => {
  const rows = rowsOf(readModel('terms.tsv'));
  const lines = new Map(rows.map(([key, ...cells]) => [key, cells.map(Number)]));
  const analysis = engine.analyse(
    rows
      .filter((_, n) => n % 100 === 0)
      .map(([key]) => key)
      .join(' '),
  );
  const spans = [0, 1, 2, 3].flatMap((more) =>
    Array.from({ length: analysis.tokens.count - more }, (_, i) => [i, i + more]),
  );
  const expected = spans.map((span) => lines.get(termKey(analysis, ...span)) ?? [0, 0, 0, 0, 0, 0]);
  expect(spans.map((span) => Object.values(knownTermsOf(analysis).factsOf(analysis, ...span)))).toEqual(expected);
  expect(spans.filter(([first, last], n) => last > first && expected[n].some(Boolean)).length).toBeGreaterThan(50);
});

it.each([
  ['other names', { features: FEATURE_NAMES.with(0, 'colour') }],
  ['the same names in another order', { features: FEATURE_NAMES.toReversed() }],
  ['no names', { features: undefined }],
  ['too few weights', { hidden: [[1, 2]] }],
])('a keyword model with %s is refused', (_, change) => {
  const text = JSON.stringify({ ...JSON.parse(readModel('blend.json')), ...change });
  expect(() => parseNetwork(text)).toThrow(expect.objectContaining({ code: 'invalid-model' }));
});
