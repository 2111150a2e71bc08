import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from '../../src/panel/network/boxes';
import { layOut } from '../../src/panel/network/layout';
import { untangle } from '../../src/panel/network/untangle';

const node = fc.record({
  width: fc.integer({ min: 15, max: 130 }),
  height: fc.integer({ min: 24, max: 55 }),
  lift: fc.constant(10),
  group: fc.integer({ min: -1, max: 5 }),
});

const requests = fc
  .record({
    nodes: fc.array(node, { minLength: 1, maxLength: 60, size: 'max' }),
    pairs: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 120, size: 'max' }),
    shape: fc.constantFrom(0.5, 1, 2),
  })
  .map(({ nodes, pairs, shape }) => {
    const area = Math.max(300 * 300, nodes.reduce((sum, { width, height }) => sum + width * height, 0) / 0.4);
    const links = pairs.map(([a, b]) => ({ source: a % nodes.length, target: b % nodes.length, pull: 0.5 }));
    const frame = { width: Math.sqrt(area * shape), height: Math.sqrt(area / shape) };
    return { frame, nodes, links: links.filter(({ source, target }) => source !== target) };
  });

function expectApart({ nodes }, { frame, places }) {
  const boxes = nodes.map((size, i) => ({ ...size, ...places[i] }));
  boxes.forEach((box, i) => {
    expect(boxes.slice(0, i).filter((other) => overlap(box, other))).toEqual([]);
    expect(Math.abs(box.x - frame.width / 2)).toBeLessThanOrEqual((frame.width - box.width) / 2);
    expect(Math.abs(box.y - frame.height / 2)).toBeLessThanOrEqual((frame.height - box.height) / 2);
  });
}

test('nodes lie inside the frame and apart, in the same places every time', () => {
  const holds = (request) => {
    const layout = layOut(request);
    expectApart(request, layout);
    expect(layOut(request)).toEqual(layout);
  };
  fc.assert(fc.property(requests, holds), { seed: 1, numRuns: 15, endOnFailure: true });
});

test('a new node moves no other', () => {
  const holds = (request) => {
    const { frame, places: before } = layOut(request);
    const placed = request.nodes.map((size, i) => ({ ...size, place: before[i] }));
    const grown = { ...request, frame, nodes: [...placed, { width: 40, height: 24, group: 0 }] };
    const after = layOut(grown);
    expect(after.places.slice(0, -1)).toEqual(before);
    expectApart(grown, after);
  };
  fc.assert(fc.property(requests, holds), { seed: 1, numRuns: 15, endOnFailure: true });
});

test('untangling keeps the nodes inside the frame and apart', () => {
  const holds = (request) => expectApart(request, layOut({ ...request, untangles: true }));
  fc.assert(fc.property(requests, holds), { seed: 1, numRuns: 3, endOnFailure: true });
});

test('a wheel, which can be drawn flat, is untangled until no lines cross', () => {
  const grid = Array.from({ length: 9 }, (_, i) => ({ x: 150 + 200 * (i % 3), y: 100 + 150 * Math.floor(i / 3) }));
  const nodes = grid.map((place) => ({ ...place, width: 50, height: 40, lift: 10, group: 0 }));
  const rim = [1, 5, 2, 7, 3, 8, 4, 6];
  const links = rim.flatMap((source, i) => [0, rim[(i + 1) % 8]].map((target) => ({ source, target, pull: 0.5 })));
  const crossings = (places) => {
    const lines = links.map(({ source, target }) => [places[source], places[target]]);
    const side = ([a, b], { x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    const straddles = (line, [a, b]) => side(line, a) * side(line, b) < 0;
    return lines.flatMap((one) => lines.filter((other) => straddles(one, other) && straddles(other, one))).length;
  };
  expect(crossings(grid)).toBeGreaterThan(10);
  expect(crossings(untangle({ frame: { width: 700, height: 500 }, nodes, links }))).toBe(0);
});
