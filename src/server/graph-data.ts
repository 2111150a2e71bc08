import type { ShownGraph } from '../core/keywords/word-graph';
import type { GraphData } from '../protocol/graph';

/** A graph as the panel takes it. */
export function graphData(shown: ShownGraph, available: number): GraphData {
  return {
    nodes: shown.mapNodes((_, attributes) => attributes),
    links: shown.mapEdges((_, { weight }, source, target) => ({ source: +source, target: +target, weight })),
    available,
  };
}
