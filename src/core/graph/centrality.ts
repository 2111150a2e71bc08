/** The classic centralities, as Boudin (2013) uses them for keywords. Weights play no part. */
import type Graphology from 'graphology';
import { forEachEdge, inDegrees, outDegree } from './edges';
import type { Graph } from './graph';
import { graphology } from './lazy-graphology.cjs';

/** The number of edges at each vertex. Counting them needs no graphology graph, so it covers a graph of any size. */
export function degrees(graph: Graph): Int32Array {
  return inDegrees(graph).map((degree, v) => (graph.directed ? degree + outDegree(graph, v) : degree));
}

/** The share of shortest paths that run through each vertex, in the subgraph of `vertices`. Others score 0. */
export function betweenness(graph: Graph, vertices: readonly number[]): Float64Array {
  return onSubgraph(graph, vertices, (part) => graphology().betweenness(part, { getEdgeWeight: null }));
}

/**
 * How few steps lead to each vertex, in the subgraph of `vertices`. Others score 0. The correction of Wasserman and
 * Faust keeps a small component from winning.
 */
export function closeness(graph: Graph, vertices: readonly number[]): Float64Array {
  return onSubgraph(graph, vertices, (part) => graphology().closeness(part, { wassermanFaust: true }));
}

function onSubgraph(
  graph: Graph,
  vertices: readonly number[],
  centrality: (part: Graphology) => Record<string, number>,
): Float64Array {
  const part = new (graphology().Graph)({ type: graph.directed ? 'directed' : 'undirected' });
  const isKept = new Uint8Array(graph.order);
  for (const vertex of vertices) {
    isKept[vertex] = 1;
    part.addNode(vertex);
  }
  let edges = 0;
  forEachEdge(graph, (source, target) => {
    if (isKept[source] && isKept[target] && (graph.directed || source < target)) {
      part.addEdgeWithKey(edges++, source, target);
    }
  });
  const scores = new Float64Array(graph.order);
  if (edges > 0) for (const [vertex, score] of Object.entries(centrality(part))) scores[Number(vertex)] = score;
  return scores;
}
