import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forEachEdge } from '../../../src/core/graph/edges';
import { EdgeList, NO_LABEL, toLattice } from '../../../src/core/graph/lattice/lattice';
import { density, parserSteps, pathCounts } from '../../../src/core/graph/lattice/measures';
import { mergeVertices, uniqueLabelSequences } from '../../../src/core/graph/lattice/reduce';
import { bestPath, meanPathPowers, prefixScores, referenceRanks } from '../../../src/core/graph/lattice/scores';
import { chainsOf, MAX_CHAIN_LENGTH, sentenceLattice } from '../../../src/core/graph/lattice/sentences';

function build(rows) {
  const edges = new EdgeList(0);
  for (const [source, target, label = 0, weight = 1] of rows) edges.add(source, target, label, weight);
  return toLattice(edges.columns());
}

function edgesOf(lattice) {
  const edges = [];
  forEachEdge(lattice, (source, target, id) => {
    edges.push({ id, source, target, label: lattice.labels[id], weight: lattice.weights[id] });
  });
  return edges;
}

/** Every path from one vertex to another, as a list of edges. */
function paths(edges, from, to) {
  if (from === to) return [[]];
  const leaving = edges.filter(({ source }) => source === from);
  return leaving.flatMap((edge) => paths(edges, edge.target, to).map((rest) => [edge, ...rest]));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const score = (path) => sum(path.map(({ weight }) => weight));
const verticesOf = ({ order }) => [...Array(order).keys()];
const wholePaths = (lattice) => paths(edgesOf(lattice), 0, lattice.order - 1);
const spell = (path) => path.flatMap(({ label }) => (label === NO_LABEL ? [] : [label])).join();
const sequences = (lattice) => wholePaths(lattice).map(spell).sort();

/** Edges of lattices with shuffled names, parallel edges, negative weights and paths of unequal length. */
const randomRows = fc.integer({ min: 2, max: 7 }).chain((order) => {
  const names = [...Array(2 * order).keys()];
  const choice = fc.tuple(fc.nat(99), fc.nat(2), fc.integer({ min: -2, max: 4 }));
  const choices = fc.array(fc.array(choice, { minLength: 2, maxLength: 3 }), { minLength: order, maxLength: order });
  return fc.tuple(fc.shuffledSubarray(names, { minLength: order, maxLength: order }), choices).map(([name, picks]) =>
    picks.flatMap((own, v) =>
      own.flatMap(([pick, label, weight], i) => {
        if (i === 0) return v > 0 ? [[name[pick % v], name[v], label, weight]] : [];
        if (v === order - 1) return [];
        const target = v + 1 + (pick % (order - 1 - v));
        return [[name[v], name[target], target === order - 1 && weight === 0 ? NO_LABEL : label, weight]];
      }),
    ),
  );
});

const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 2017, numRuns: 150 });

/** Calls `check` with a lattice and the list of all paths to each of its vertices. */
const onAnyLattice = (check) => () =>
  holds(randomRows.map(build), (lattice) => {
    const pathsTo = verticesOf(lattice).map((v) => paths(edgesOf(lattice), 0, v));
    check(lattice, pathsTo);
  });

describe('against listing all paths', () => {
  test('the order is topological, and keeps every label sequence', () =>
    holds(randomRows, (rows) => {
      const lattice = build(rows);
      const given = rows.map(([source, target, label]) => ({ source, target, label }));
      const start = given.find(({ source }) => !given.some(({ target }) => target === source)).source;
      const end = given.find(({ target }) => !given.some(({ source }) => source === target)).target;
      expect(new Set(sequences(lattice))).toEqual(new Set(paths(given, start, end).map(spell)));
      for (const { source, target } of edgesOf(lattice)) expect(source).toBeLessThan(target);
    }));

  test(
    'depth',
    onAnyLattice(({ depths }, pathsTo) => {
      expect([...depths]).toEqual(pathsTo.map((all) => Math.max(...all.map((path) => path.length))));
      expect(depths).toEqual(depths.toSorted());
    }),
  );

  test(
    'density',
    onAnyLattice((lattice) => {
      const spanning = (v) => edgesOf(lattice).filter(({ source, target }) => source <= v && v < target).length;
      expect(density(lattice)).toBeCloseTo(sum(verticesOf(lattice).map(spanning)) / lattice.order, 10);
    }),
  );

  test(
    'number of paths',
    onAnyLattice((lattice, pathsTo) => expect(pathCounts(lattice)).toEqual(pathsTo.map((all) => BigInt(all.length)))),
  );

  test(
    'parser steps',
    onAnyLattice((lattice, pathsTo) => {
      const runs = new Map();
      for (const path of pathsTo.flat()) {
        path.forEach((_, i) => runs.set(String(path.slice(i).map(({ id }) => id)), path.length - i - 1));
      }
      expect(parserSteps(lattice)).toBe(BigInt(sum([...runs.values()])));
    }),
  );

  test(
    'least and greatest prefix scores',
    onAnyLattice((lattice, pathsTo) => {
      const { least, greatest } = prefixScores(lattice);
      expect([...least]).toEqual(pathsTo.map((all) => Math.min(...all.map(score))));
      expect([...greatest]).toEqual(pathsTo.map((all) => Math.max(...all.map(score))));
    }),
  );

  test(
    'best path',
    onAnyLattice((lattice, pathsTo) => {
      const best = Math.max(...pathsTo.at(-1).map(score));
      const winners = pathsTo.at(-1).filter((path) => score(path) === best);
      expect(winners.map((path) => path.map(({ id }) => id))).toContainEqual(bestPath(lattice));
    }),
  );

  test(
    'rank of a reference score',
    onAnyLattice((lattice, pathsTo) => {
      const rank = referenceRanks(lattice);
      pathsTo.forEach((all, v) => {
        for (const reference of [-20, -1, 0, 1, 2, 2.5, 3, 5, 8, 30]) {
          expect(rank(v, reference)).toBeCloseTo(all.filter((path) => score(path) < reference).length / all.length, 10);
        }
      });
    }),
  );

  test(
    'equation 16',
    onAnyLattice((lattice, pathsTo) => {
      meanPathPowers(lattice).forEach((mean, v) => {
        const power = sum(pathsTo[v].flatMap((path) => path.map(({ weight }, i) => weight / (i + 1))));
        expect(mean * pathsTo[v].length).toBeCloseTo(power, 8);
      });
    }),
  );

  test(
    'unique label sequences',
    onAnyLattice((lattice) => {
      expect(sequences(uniqueLabelSequences(lattice))).toEqual([...new Set(sequences(lattice))]);
    }),
  );

  test(
    'merging two vertices adds the paths that arrive at one and leave from the other',
    onAnyLattice((lattice, pathsTo) => {
      const kept = lattice.depths.findIndex((depth, v) => depth === lattice.depths[v + 1]);
      if (kept < 0) return;
      const pair = [kept, kept + 1];
      const onwards = pair.flatMap((v) => paths(edgesOf(lattice), v, lattice.order - 1));
      const crossing = pair.flatMap((v) => pathsTo[v]).flatMap((head) => onwards.map((tail) => [...head, ...tail]));
      const into = Int32Array.from(verticesOf(lattice).with(kept + 1, kept));
      const merged = mergeVertices(lattice, into);
      expect(merged.order).toBe(lattice.order - 1);
      expect(new Set(sequences(merged))).toEqual(new Set([...pathsTo.at(-1), ...crossing].map(spell)));
    }),
  );

  test('sentences cross where they have the same word at the same depth', () =>
    holds(fc.array(fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 }), (texts) => {
      const expected = new Set();
      const extend = (words) => {
        for (const text of texts.filter((text) => text[words.length - 1] === words.at(-1))) {
          if (text.length === words.length) expected.add(words.join());
          else if (text.length > words.length) extend([...words, text[words.length]]);
        }
      };
      extend([]);
      const labels = Int32Array.from(texts.flat());
      const firstTokens = [0, ...texts.map((_, s) => texts.slice(0, s + 1).flat().length)];
      const lattice = sentenceLattice(chainsOf(labels, firstTokens), labels, () => 1);
      expect(sequences(lattice)).toEqual([...expected].sort());
      const reached = edgesOf(lattice).map(({ label, target }) => `${label} ${lattice.depths[target]}`);
      const inTextOrder = [0, 1, 2, 3].flatMap((i) =>
        texts.flatMap((text) => (i in text ? `${text[i]} ${i + 1}` : [])),
      );
      const byVertex = verticesOf(lattice).map((v) => reached[lattice.targets.indexOf(v)]);
      expect(byVertex.slice(1, -1)).toEqual([...new Set(inTextOrder)]);
    }));
});

test('a chain of n edges takes (n³ - n) / 6 parser steps', () => {
  expect(parserSteps(build(Array.from({ length: 10 }, (_, v) => [v, v + 1])))).toBe(165n);
});

test('edges that become one keep the greatest weight', () => {
  const twins = build([
    [0, 1, 7, 2],
    [0, 2, 7, 5],
    [1, 3, 8, 4],
    [2, 3, 8, 1],
  ]);
  expect([...uniqueLabelSequences(twins).weights]).toEqual([5, 4]);
  expect([...mergeVertices(twins, Int32Array.of(0, 1, 1, 3)).weights]).toEqual([5, 4]);
});

test('path counts beyond any number stay exact, and shares of them finite', () => {
  const lattice = build(Array.from({ length: 2200 }, (_, i) => [i >> 1, (i >> 1) + 1, i % 2, i % 2]));
  expect(pathCounts(lattice).at(-1)).toBe(2n ** 1100n);
  expect(referenceRanks(lattice)(1099, 550)).toBeCloseTo(0.5, 10);
});

test.each([
  ['a cycle through the start', '01 10 12'],
  ['a cycle further on', '01 12 21 23'],
  ['two starts', '02 12'],
  ['two ends', '01 02'],
])('%s is refused', (_, pairs) => {
  expect(() => build(pairs.split(' ').map((pair) => [...pair].map(Number)))).toThrow('one start, one end and no cycle');
});

test('a very long sentence is cut, and stop words take no room', () => {
  const labels = new Int32Array(2 * MAX_CHAIN_LENGTH + 2).map((_, token) => (token % 2 ? -1 : token));
  expect(chainsOf(labels, [0, labels.length]).map((chain) => chain.length)).toEqual([MAX_CHAIN_LENGTH, 1]);
});
