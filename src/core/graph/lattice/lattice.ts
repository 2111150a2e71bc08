/** The word graph of Rafiuddin (2017), after Amtrup (1999): acyclic, with words and weights on its edges. */
import { grown, pooledInt32 } from '../../text/arrays';
import { greatest, indexes, pick, placesOf, sortBy, type Groups } from '../columns';
import type { Graph } from '../graph';

/** The label of an edge that only joins a path to the end vertex. */
export const NO_LABEL = -1;

/**
 * Vertices are numbered in topological order, so 0 is the start and the last one is the end, and `forEachEdge` reaches
 * a vertex's edges after all that lead to it. Weights are small integers.
 */
export interface Lattice extends Graph {
  readonly labels: Int32Array;
  /** The number of edges on the longest path from the start to each vertex. */
  readonly depths: Int32Array;
}

/** Edges in any order. Their ends are named by numbers from 0 up, and a lower name means an earlier occurrence. */
export type Edges = Readonly<Record<'sources' | 'targets' | 'labels' | 'weights', Int32Array>>;

export class EdgeList {
  private edges: Edges;
  private length = 0;

  /** It grows past `room` if it must. */
  constructor(room: number) {
    this.edges = eachColumn(() => pooledInt32(room));
  }

  add(source: number, target: number, label: number, weight: number): void {
    const e = this.length++;
    if (e === this.edges.sources.length) this.edges = eachColumn((name) => grown(this.edges[name], e + 1));
    const { sources, targets, labels, weights } = this.edges;
    sources[e] = source;
    targets[e] = target;
    labels[e] = label;
    weights[e] = weight;
  }

  columns(): Edges {
    return eachColumn((name) => this.edges[name].subarray(0, this.length));
  }
}

function eachColumn(make: (name: keyof Edges) => Int32Array): Edges {
  return { sources: make('sources'), targets: make('targets'), labels: make('labels'), weights: make('weights') };
}

/**
 * Puts the vertices in topological order (figure 1): by depth, then by first occurrence. Of several edges with the same
 * ends and label, the heaviest stays. No edges give a lattice of one vertex.
 */
export function toLattice(edges: Edges): Lattice {
  const names = 1 + Math.max(greatest(edges.sources), greatest(edges.targets));
  const bySource = sortBy(indexes(edges.sources.length), edges.sources, names);
  const levels = levelsOf(edges, bySource, names);
  const { items, offsets } = sortBy(indexes(names), levels, 1 + greatest(levels));
  const inOrder = items.subarray(offsets[1]);
  const order = inOrder.length;
  const targets = pick(placesOf(inOrder, names), edges.targets);
  const { kept, firstEdges } = distinctEdges({ ...edges, targets }, bySource, inOrder);
  return {
    order,
    directed: true,
    firstEdges,
    targets: pick(targets, kept).slice(),
    labels: pick(edges.labels, kept).slice(),
    weights: pick(edges.weights, kept).slice(),
    depths: inOrder.map((name) => levels[name] - 1),
  };
}

/** 1 + the depth of each name, or 0 if no edge has it. Unlike in figure 1, a vertex waits for all its predecessors. */
function levelsOf({ sources, targets }: Edges, { items, offsets }: Groups, names: number): Int32Array {
  const waiting = new Int32Array(names);
  for (let e = 0; e < targets.length; e++) waiting[targets[e]]++;
  const start = sources.length === 0 ? 0 : sources.find((source) => waiting[source] === 0);
  const ready = start === undefined ? [] : [start];
  const levels = new Int32Array(names);
  let ends = 0;
  let walked = 0;
  for (let v = ready.pop(); v !== undefined; v = ready.pop()) {
    levels[v]++;
    if (offsets[v] === offsets[v + 1]) ends++;
    for (let i = offsets[v]; i < offsets[v + 1]; i++, walked++) {
      const target = targets[items[i]];
      levels[target] = Math.max(levels[target], levels[v]);
      if (--waiting[target] === 0) ready.push(target);
    }
  }
  if (ends !== 1 || walked !== sources.length) throw new RangeError('A lattice has one start, one end and no cycle.');
  return levels;
}

/** The edges that stay, by source, target and label. `names` has the sources in the order of their vertices. */
function distinctEdges(
  { targets, labels, weights }: Edges,
  { items, offsets }: Groups,
  names: Int32Array,
): { kept: Int32Array; firstEdges: Int32Array } {
  const byEnd = (a: number, b: number): number => targets[a] - targets[b] || labels[a] - labels[b];
  const heaviestFirst = (a: number, b: number): number => byEnd(a, b) || weights[b] - weights[a];
  const kept = pooledInt32(items.length);
  const firstEdges = new Int32Array(names.length + 1);
  let size = 0;
  for (let v = 0; v < names.length; v++) {
    const first = offsets[names[v]];
    const end = offsets[names[v] + 1];
    if (end - first > 1) items.subarray(first, end).sort(heaviestFirst);
    for (let i = first; i < end; i++) if (i === first || byEnd(items[i - 1], items[i]) !== 0) kept[size++] = items[i];
    firstEdges[v + 1] = size;
  }
  return { kept: kept.subarray(0, size), firstEdges };
}
