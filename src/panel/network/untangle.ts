/**
 * Improves the layout of a small network, in which every line is meant to be followed. The cost is that of Davidson and
 * Harel (1996): long lines, near nodes, crossings, and lines that run over a node. Threshold accepting (Dueck and
 * Scheuer 1990) lowers it, and needs no random numbers.
 */
import { GOLDEN_ANGLE, overlap, type Box, type Point, type Size } from './boxes';

export interface Tangle {
  frame: Size;
  /** No two overlap. Lines meet at a point that is `lift` above a node's centre. */
  nodes: (Box & { lift: number; group: number })[];
  /** A link's `pull` is from 0 to 1. */
  links: { source: number; target: number; pull: number }[];
}

/** A try takes time in proportion to the number of links, so a large network gets fewer. */
const WORK = 2_400_000;
const MAX_TRIES_PER_NODE = 1600;
/** In pixels. A few nodes gather in the middle of a large frame. */
const MAX_SPACING = 190;
const GAP = 8;
const COSTS = { length: 1, nearness: 0.36, margin: 0.012, crossing: 0.4, covering: 3.5, steepness: 0.6, centre: 0.05 };
/** Links within a group pull this much harder. */
const GROUP_PULL = 1.8;
const FIRST_THRESHOLD = 6;
/** One try in this many swaps two nodes. */
const SWAP_PERIOD = 7;

/** The new centre of each node. They stay inside the frame and apart. */
export function untangle({ frame, nodes: given, links }: Tangle): Point[] {
  const nodes = given.map((node) => ({ ...node }));
  const costOf = costsIn({ frame, nodes, links });
  const fits = (node: Box): boolean =>
    Math.abs(2 * node.x - frame.width) <= frame.width - node.width - 2 * GAP &&
    Math.abs(2 * node.y - frame.height) <= frame.height - node.height - 2 * GAP &&
    !nodes.some((other) => other !== node && overlap(node, other, GAP));
  const rounds = Math.min(MAX_TRIES_PER_NODE, Math.ceil(WORK / (nodes.length * (links.length + 1))));
  const reach = Math.hypot(frame.width, frame.height) / 3;
  for (let round = 0, step = 0; round < rounds; round++) {
    const heat = 1 - round / rounds;
    for (let i = 0; i < nodes.length; i++, step++) {
      // Multiples of an irrational number spread evenly, as random numbers would.
      const share = (step * Math.SQRT2) % 1;
      const moved = step % SWAP_PERIOD === 0 ? [i, Math.floor(share * nodes.length)] : [i];
      const before = moved.map((n) => ({ x: nodes[n].x, y: nodes[n].y }));
      const distance = 2 + reach * heat * share ** 2;
      const [dx, dy] = [distance * Math.cos(step * GOLDEN_ANGLE), distance * Math.sin(step * GOLDEN_ANGLE)];
      const after = moved.length > 1 ? before.toReversed() : [{ x: before[0].x + dx, y: before[0].y + dy }];
      const place = (places: Point[]): void => moved.forEach((n, k) => Object.assign(nodes[n], places[k]));
      const cost = (): number => moved.reduce((sum, n) => sum + costOf(n), 0);
      place(after);
      const newCost = moved.every((n) => fits(nodes[n])) ? cost() : Infinity;
      place(before);
      if (newCost < Infinity && newCost < cost() + FIRST_THRESHOLD * heat ** 3) place(after);
    }
  }
  return nodes.map(({ x, y }) => ({ x, y }));
}

/** Gives the part of the cost that changes when one node moves. It reads the places as they are at the time. */
function costsIn({ frame, nodes, links }: Tangle): (node: number) => number {
  const spacing = Math.min(MAX_SPACING, Math.sqrt((frame.width * frame.height) / nodes.length));
  const meanHeight = nodes.reduce((sum, { height }) => sum + height, 0) / nodes.length;
  type Node = Tangle['nodes'][number];
  const lines = links.map(({ source, target, pull }) => {
    const [a, b] = [nodes[source], nodes[target]];
    return { a, b, weight: 0.4 + pull, pull: (0.45 + 0.25 * pull) * (a.group === b.group ? GROUP_PULL : 1) };
  });
  const squared = (dx: number, dy: number): number => (dx * dx + dy * dy) / spacing ** 2;
  const side = (a: Node, b: Node, x: number, y: number): number =>
    (b.x - a.x) * (y - a.y + a.lift) - (b.y - b.lift - a.y + a.lift) * (x - a.x);
  const straddles = (a: Node, b: Node, c: Node, d: Node): boolean =>
    side(a, b, c.x, c.y - c.lift) * side(a, b, d.x, d.y - d.lift) < 0;
  /** From 1 for a line through the middle of a node to 0 for one that passes it well. */
  const covering = (a: Node, b: Node, node: Node): number => {
    const [width, height] = [node.width / 2 + 2 * GAP, node.height / 2 + 2 * GAP];
    const [ax, ay] = [(a.x - node.x) / width, (a.y - a.lift - node.y) / height];
    const [dx, dy] = [(b.x - node.x) / width - ax, (b.y - b.lift - node.y) / height - ay];
    const along = Math.max(0, Math.min(1, -(ax * dx + ay * dy) / (dx * dx + dy * dy)));
    return Math.max(0, 1 - (ax + along * dx) ** 2 - (ay + along * dy) ** 2);
  };

  return (i) => {
    const node = nodes[i];
    const { x, y } = node;
    const margins = [x, frame.width - x, y, frame.height - y].reduce((sum, room) => sum + 1 / squared(room, 0), 0);
    const offCentre = squared(x - frame.width / 2, y - frame.height / 2);
    // The largest nodes belong in the middle.
    let cost = COSTS.margin * margins + COSTS.centre * (node.height / meanHeight) ** 5 * offCentre;
    for (const other of nodes) {
      if (other === node) continue;
      // Large nodes have many lines, and need more room.
      const size = (node.height * other.height) / meanHeight ** 2;
      cost += (COSTS.nearness * size ** 2.2) / squared(other.x - x, other.y - y);
    }
    for (const { a, b, weight, pull } of lines) {
      if (a !== node && b !== node) {
        cost += COSTS.covering * weight * covering(a, b, node);
        continue;
      }
      const length = squared(a.x - b.x, a.y - b.y);
      cost += COSTS.length * pull * (Math.sqrt(length) + length / 6);
      // A label hangs below its dot, where a steep line would run through it.
      cost += COSTS.steepness * weight * (squared(0, a.y - b.y) / length) ** 3;
      for (const other of nodes)
        if (other !== a && other !== b) cost += COSTS.covering * weight * covering(a, b, other);
      for (const line of lines) {
        if (line.a === a || line.a === b || line.b === a || line.b === b) continue;
        if (straddles(a, b, line.a, line.b) && straddles(line.a, line.b, a, b))
          cost += COSTS.crossing * weight * line.weight;
      }
    }
    return cost;
  };
}
