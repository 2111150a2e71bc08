import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inner, mean, sum } from '../../src/core/arithmetic';
import { WordClasses } from '../../src/core/context/classes';
import { EDGE, Neighbours, PAUSE, UNKNOWN } from '../../src/core/context/neighbours';
import { cosine, WordVectors } from '../../src/core/context/vectors';
import { pack } from '../../src/core/packed';
import { seededRandom } from '../../src/core/random';
import { Tally } from '../../src/core/tally';
import { Gap } from '../../src/core/text/gaps';
import { StringTable } from '../../src/core/text/string-table';
import { learnClasses, positionalVectors } from '../../training/context/classes';
import { countNeighbours } from '../../training/context/neighbours';
import { countContexts, ppmi } from '../../training/context/sparse';
import { streamOf } from '../../training/context/stream';
import { reduceRows } from '../../training/context/svd';
import { learnVectors, VECTOR_SETTINGS } from '../../training/context/vectors';

const GAPS = { '.': Gap.End | Gap.Pause, ',': Gap.Pause };

/** A corpus from pairs of a genre and a text, whose words may end in a full stop or a comma. */
function corpusOf(texts) {
  const table = new StringTable();
  const [ids, gaps] = [[], []];
  const documents = texts.map(([genre, text]) => {
    const start = ids.length;
    for (const word of text.split(' ')) {
      ids.push(table.add(word.replace(/[.,]$/, '')));
      gaps.push(GAPS[word.at(-1)] ?? 0);
    }
    return { start, end: ids.length, genre, source: '' };
  });
  return { keys: table.all(), ids: Int32Array.from(ids), gaps: Uint8Array.from(gaps), documents };
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');

/** Every sentence has a subject, an object and a verb, and a document keeps to one of four topics. */
const ROLES = ['s', 'o', 'v'];
const random = seededRandom(1);
const wordOf = (role, topic, number) => `${role}${letters(topic)}-${letters(number)}`;
const sentence = (topic) => ROLES.map((role) => wordOf(role, topic, Math.floor(30 * random() ** 2))).join(' ');
const TEXTS = times(240, (i) => [
  ['news', 'blogs', 'damaged news'][i % 3],
  times(40, (k) => sentence(i % 4) + (k % 5 ? '.' : ',')).join(' '),
]);
const stream = streamOf(corpusOf(TEXTS));
const classTables = learnClasses(stream.words, positionalVectors(stream));
const classes = new WordClasses(classTables);

const denseOf = ({ columnCount, starts, columns, values }) =>
  times(starts.length - 1, (row) => {
    const dense = times(columnCount, () => 0);
    for (let i = starts[row]; i < starts[row + 1]; i++) dense[columns[i]] = values[i];
    return dense;
  });

describe('a stream', () => {
  it('marks punctuation, folds digits, and keeps a rare word only if it is in the news', () => {
    const text = (word) => times(5, (i) => `${word} ১৯7${i}, often often.`).join(' ');
    const { words, ids, documents } = streamOf(
      corpusOf([
        ['news', text('named')],
        ['blogs', text('rare')],
      ]),
    );
    expect(words).toEqual(['often', '0000', 'named']);
    const sentenceOf = (first) => times(5, () => [first, 1, PAUSE, 0, 0, EDGE]).flat();
    expect([...ids]).toEqual([EDGE, ...sentenceOf(2), ...sentenceOf(UNKNOWN)]);
    expect(documents.map(({ start, end }) => [start, end])).toEqual([
      [0, 30],
      [30, 60],
    ]);
  });
});

describe('matrices', () => {
  const events = fc.array(fc.tuple(fc.integer({ min: -1, max: 7 }), fc.array(fc.nat(5))), {
    minLength: 1,
    maxLength: 40,
  });
  const counted = (all) =>
    countContexts(
      Int32Array.from(all, ([row]) => row),
      8,
      6,
      (position, add) => all[position][1].forEach(add),
    );
  const check = (test) => fc.assert(fc.property(events, test), { seed: 1, numRuns: 40 });

  it('counts as brute force does', () => {
    check((all) => {
      const expected = times(8, () => times(6, () => 0));
      for (const [row, columns] of all) if (row >= 0) for (const column of columns) expected[row][column]++;
      expect(denseOf(counted(all))).toEqual(expected);
    });
  });

  it('gives the PPMI of the formula', () => {
    check((all) => {
      const counts = denseOf(counted(all));
      const shares = times(6, (column) => sum(counts.map((row) => row[column])) ** 0.75);
      denseOf(ppmi(counted(all))).forEach((actual, r) => {
        const row = counts[r].map((n, c) =>
          n ? Math.max(0, Math.log(n / sum(counts[r]) / (shares[c] / sum(shares)))) : 0,
        );
        actual.forEach((value, c) => expect(value * Math.hypot(...row)).toBeCloseTo(row[c], 4));
      });
    });
  });

  // The rows are R = U√Σ, so RRᵀ squared is UΣ²Uᵀ, which is AAᵀ.
  it('loses nothing of a matrix that it reduces to its own rank', () => {
    const products = (rows) => rows.map((a) => rows.map((b) => inner(a, b)));
    check((all) => {
      const expected = products(denseOf(counted(all))).flat();
      const actual = products(products(reduceRows(counted(all), 8, 6))).flat();
      actual.forEach((value, i) => expect(value).toBeCloseTo(expected[i], 1));
    });
  });

  it('keeps the largest singular values', () => {
    const values = Float32Array.from(times(60, (i) => (i === 40 ? 900 : i === 7 ? 400 : 1 + random())));
    const diagonal = {
      columnCount: 60,
      starts: Int32Array.from(times(61, Number)),
      columns: Int32Array.from(values.keys()),
      values,
    };
    const sizes = reduceRows(diagonal, 60, 2).map((row) => [...row].map((value) => Math.round(Math.abs(value))));
    expect(sizes).toEqual(times(60, (i) => [i === 40 ? 30 : 0, i === 7 ? 20 : 0]));
  });
});

describe('classes', () => {
  it.each([0, 1, 2])('never mixes subjects, objects and verbs at level %i', (level) => {
    const groups = new Set(stream.words.map((_, id) => classes.classOf(id, level)));
    expect(new Set(stream.words.map((word, id) => `${word[0]} ${classes.classOf(id, level)}`)).size).toBe(groups.size);
    expect(stream.words.length).toBe(360);
  });
});

describe('vectors', () => {
  const settings = { ...VECTOR_SETTINGS, firstContext: 0, lastContext: 360 };
  const tables = learnVectors(stream, settings);

  it('are near within a topic, whatever the role, and not across topics', () => {
    const vectors = new WordVectors(tables, classes);
    const closeness = (topic) =>
      mean(times(30, (i) => cosine(vectors.of(wordOf('s', 0, i)), vectors.of(wordOf('v', topic, i)))));
    expect(closeness(0)).toBeGreaterThan(0.4);
    for (const topic of [1, 2, 3]) expect(closeness(topic)).toBeLessThan(0);
  });

  it('are the same bytes twice, as the classes are', () => {
    expect(pack(learnVectors(stream, settings))).toEqual(pack(tables));
    expect(pack(learnClasses(stream.words, positionalVectors(stream)))).toEqual(pack(classTables));
  });
});

describe('neighbours', () => {
  const all = new Tally();
  const edited = new Tally();
  for (const [genre, text] of TEXTS.filter(([genre]) => genre !== 'damaged news')) {
    const symbols = text.match(/[a-z-]+|[.,]/g).map((word) => ({ '.': EDGE, ',': PAUSE })[word] ?? classes.idOf(word));
    symbols.forEach((id, i) => {
      all.add(id);
      all.add(`${symbols[i - 1] ?? EDGE} ${id}`);
      if (genre === 'news') edited.add(id);
    });
  }
  const ids = [PAUSE, EDGE, UNKNOWN, ...stream.words.keys()];
  const pairs = ids.flatMap((first) => ids.map((second) => [first, second]));
  const modelWith = (maxPairs) => new Neighbours(countNeighbours(stream, classes, maxPairs), classes);
  const isNear = (stored, count) => Math.abs(stored - count) <= 0.032 * (count + 1) + (count < 15 ? 0 : 0.5);
  const [whole, pruned] = [modelWith(undefined), modelWith(100)];

  it('counts words as brute force does, without the damaged news', () => {
    expect(
      ids.filter((id) => !isNear(whole.count(id), all.of(id)) || !isNear(whole.editedCount(id), edited.of(id))),
    ).toEqual([]);
  });

  it('stores the pairs that occur twice, with their counts', () => {
    const expected = (pair) => (all.of(pair.join(' ')) < 2 ? 0 : all.of(pair.join(' ')));
    expect(pairs.filter((pair) => !isNear(whole.pairCount(...pair), expected(pair)))).toEqual([]);
  });

  it('stores no more pairs than it has room for', () => {
    expect(pairs.filter((pair) => pruned.pairCount(...pair) > 0)).toHaveLength(100);
  });

  it('gives positive probabilities that sum to one, within its rounding', () => {
    expect(sum(ids.map((id) => whole.probability(id)))).toBeCloseTo(1, 1);
    for (const model of [whole, pruned]) {
      for (const first of ids) {
        const probabilities = ids.map((second) => model.probabilityAfter(first, second));
        expect(Math.min(...probabilities)).toBeGreaterThan(0);
        expect(Math.abs(sum(probabilities) - 1)).toBeLessThan(0.12);
      }
    }
  });
});
