/** The co-occurrence graph of Rafiuddin (2017): an edge from each term to the later ones near it in its sentence. */
import { int32Arrays, pooledInt32 } from '../text/arrays';
import type { Graph } from './graph';

export interface GraphOptions {
  /** How many successive terms count as occurring together. Stop words take up no room. */
  readonly window: number;
  readonly directed: boolean;
}

export const DEFAULT_GRAPH_OPTIONS: GraphOptions = { window: 3, directed: true };

/**
 * `vertices` gives each token's vertex, or -1 to pass over the token, and `firstTokens` bounds the sentences.
 * A weight counts co-occurrences. No vertex has an edge to itself.
 */
export function cooccurrenceGraph(
  order: number,
  vertices: Int32Array,
  firstTokens: readonly number[],
  { window: size, directed }: GraphOptions,
): Graph {
  const sequence = withoutStopWords(vertices, firstTokens);
  // The first pass counts each vertex's edges, repeats included, and the second writes them to their places.
  const cursors = pooledInt32(order + 1);
  placePairs(sequence, size, directed, cursors, undefined);
  let total = 0;
  for (let v = 0; v <= order; v++) {
    const count = cursors[v];
    cursors[v] = total;
    total += count;
  }
  const targets = pooledInt32(total);
  placePairs(sequence, size, directed, cursors, targets);
  return mergeRepeats(order, directed, cursors, targets);
}

/** The vertices in text order, with -1 after each sentence. */
function withoutStopWords(vertices: Int32Array, firstTokens: readonly number[]): Int32Array {
  const sequence = pooledInt32(vertices.length + firstTokens.length);
  let length = 0;
  for (let s = 1; s < firstTokens.length; s++) {
    for (let i = firstTokens[s - 1]; i < firstTokens[s]; i++) if (vertices[i] >= 0) sequence[length++] = vertices[i];
    sequence[length++] = -1;
  }
  return sequence.subarray(0, length);
}

function placePairs(
  sequence: Int32Array,
  size: number,
  directed: boolean,
  cursors: Int32Array,
  targets: Int32Array | undefined,
): void {
  for (let i = 0; i < sequence.length; i++) {
    const source = sequence[i];
    if (source < 0) continue;
    for (let j = i + 1; j < i + size && sequence[j] >= 0; j++) {
      const target = sequence[j];
      if (target === source) continue;
      const forward = cursors[source]++;
      if (targets) targets[forward] = target;
      if (directed) continue;
      const backward = cursors[target]++;
      if (targets) targets[backward] = source;
    }
  }
}

/** Turns repeated edges into weights. `rowEnds[v]` is where the edges of `v` end in `repeated`. */
function mergeRepeats(order: number, directed: boolean, rowEnds: Int32Array, repeated: Int32Array): Graph {
  const [firstEdges, targets, weights] = int32Arrays(order + 1, repeated.length, repeated.length);
  const latestEdgeTo = pooledInt32(order).fill(-1);
  let size = 0;
  for (let v = 0, i = 0; v < order; v++) {
    for (; i < rowEnds[v]; i++) {
      const target = repeated[i];
      if (latestEdgeTo[target] < firstEdges[v]) targets[(latestEdgeTo[target] = size++)] = target;
      weights[latestEdgeTo[target]]++;
    }
    firstEdges[v + 1] = size;
  }
  return { order, directed, firstEdges, targets: targets.subarray(0, size), weights: weights.subarray(0, size) };
}
