/** HITS (Kleinberg 1999), as figure 9 of Rafiuddin (2017). Weights play no part. */
import type { Graph } from './graph';

const DEFAULTS = {
  /** How far the hub scores may move in all, in the last step. */
  tolerance: 1e-8,
  maxSteps: 10_000,
};

/** A graph that converges slowly, such as one long chain, gets no more steps than visit this many edges. */
const MAX_VISITS = 2e8;

export interface Hits {
  /** Each of the two sums to 1, or is all zero in a graph without edges. */
  readonly authorities: Float64Array;
  readonly hubs: Float64Array;
  readonly converged: boolean;
}

export function hits(graph: Graph, options?: Partial<typeof DEFAULTS>): Hits {
  const { tolerance, maxSteps } = { ...DEFAULTS, ...options };
  const { order, firstEdges, targets } = graph;
  const authorities = new Float64Array(order);
  let hubs = new Float64Array(order).fill(1 / order);
  let previous = new Float64Array(order);
  let converged = false;
  const steps = Math.min(maxSteps, MAX_VISITS / targets.length);
  for (let step = 0; step < steps && !converged; step++) {
    [previous, hubs] = [hubs, previous];
    authorities.fill(0);
    for (let v = 0, e = 0; v < order; v++) {
      for (const end = firstEdges[v + 1]; e < end; e++) authorities[targets[e]] += previous[v];
    }
    for (let v = 0, e = 0; v < order; v++) {
      let hub = 0;
      for (const end = firstEdges[v + 1]; e < end; e++) hub += authorities[targets[e]];
      hubs[v] = hub;
    }
    normalise(hubs);
    let moved = 0;
    for (let v = 0; v < order; v++) moved += Math.abs(hubs[v] - previous[v]);
    converged = moved <= tolerance;
  }
  normalise(authorities);
  return { authorities, hubs, converged };
}

function normalise(scores: Float64Array): void {
  let total = 0;
  for (let v = 0; v < scores.length; v++) total += scores[v];
  if (total > 0) for (let v = 0; v < scores.length; v++) scores[v] /= total;
}
