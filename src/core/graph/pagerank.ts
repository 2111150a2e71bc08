/**
 * PageRank (Page et al. 1999), as equation 17 of Rafiuddin (2017) with edge weights in place of the out-degree and
 * the mass of vertices with no way out spread evenly.
 *
 * That spread only scales the solution, so this solves x = 1 + d·Pᵀx and normalises at the end. Each vertex pushes
 * what it has not yet passed on to its successors, which needs fewer sweeps than the power method.
 */
import { pooledFloat64 } from '../text/arrays';
import type { Graph, Scores } from './graph';

const DEFAULTS = {
  damping: 0.85,
  /** It stops when a sweep differs from its forecast by less than this share of the mass. */
  tolerance: 1e-6,
  maxSweeps: 200,
};

export function pagerank(graph: Graph, options?: Partial<typeof DEFAULTS>): Scores {
  const { damping, tolerance, maxSweeps } = { ...DEFAULTS, ...options };
  const { order, firstEdges, targets, weights } = graph;
  const scores = new Float64Array(order);
  const pending = pooledFloat64(order).fill(1);
  const shares = pooledFloat64(order);
  const latest = pooledFloat64(order);
  for (let v = 0; v < order; v++) {
    let strength = 0;
    for (let e = firstEdges[v]; e < firstEdges[v + 1]; e++) strength += weights[e];
    shares[v] = strength && damping / strength;
  }

  // Soon each sweep moves a fixed fraction of what the one before moved, and the rest is a geometric series.
  let total = 0;
  let moved = 0;
  let fraction = 0;
  let converged = false;
  for (let sweep = 0; sweep < maxSweeps && !converged; sweep++) {
    const movedBefore = moved;
    let surprise = 0;
    moved = 0;
    for (let v = 0, e = 0; v < order; v++) {
      const mass = pending[v];
      surprise += Math.abs(mass - fraction * latest[v]);
      latest[v] = mass;
      pending[v] = 0;
      scores[v] += mass;
      moved += mass;
      const share = mass * shares[v];
      for (const end = firstEdges[v + 1]; e < end; e++) pending[targets[e]] += share * weights[e];
    }
    total += moved;
    fraction = moved < movedBefore ? moved / movedBefore : 0;
    converged = surprise <= tolerance * total;
  }
  const rest = fraction / (1 - fraction);
  for (let v = 0; v < order; v++) scores[v] = (scores[v] + rest * latest[v]) / (total + rest * moved);
  return { scores, converged };
}
