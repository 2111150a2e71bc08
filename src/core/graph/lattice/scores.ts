/** The scores of the paths that lead to each vertex, after Rafiuddin (2017). Nothing here lists the paths. */
import { forEachEdge } from '../edges';
import type { Lattice } from './lattice';
import { pathCounts } from './measures';

export interface PrefixScores {
  readonly least: Float64Array;
  readonly greatest: Float64Array;
}

/** The least and the greatest sum of weights on a path from the start to each vertex (figure 7). */
export function prefixScores(lattice: Lattice): PrefixScores {
  const least = new Float64Array(lattice.order).fill(Infinity, 1);
  const greatest = new Float64Array(lattice.order).fill(-Infinity, 1);
  forEachEdge(lattice, (source, target, e) => {
    least[target] = Math.min(least[target], least[source] + lattice.weights[e]);
    greatest[target] = Math.max(greatest[target], greatest[source] + lattice.weights[e]);
  });
  return { least, greatest };
}

/** The edges of the heaviest path from start to end. Ties go to the earlier vertex. */
export function bestPath(lattice: Lattice): number[] {
  const { greatest } = prefixScores(lattice);
  const arrivals = new Map<number, readonly [source: number, edge: number]>();
  forEachEdge(lattice, (source, target, e) => {
    const isBest = greatest[source] + lattice.weights[e] === greatest[target];
    if (isBest && !arrivals.has(target)) arrivals.set(target, [source, e]);
  });
  const path: number[] = [];
  for (let step = arrivals.get(lattice.order - 1); step; step = arrivals.get(step[0])) path.push(step[1]);
  return path.reverse();
}

/**
 * The rank of a reference score (figure 8): the share of the paths to a vertex that score below it. The figure's
 * recursion is memoised for all scores at once, in one table that has each vertex's scores from least to greatest.
 */
export function referenceRanks(lattice: Lattice): (vertex: number, reference: number) => number {
  const { least, greatest, offsets, shares } = scoreDistributions(lattice, edgeShares(lattice));
  return (vertex, reference) => {
    if (reference > greatest[vertex]) return 1;
    let rank = 0;
    for (let i = 0; least[vertex] + i < reference; i++) rank += shares[offsets[vertex] + i];
    return rank;
  };
}

/** Equation 16 divided by the number of paths: the mean, over the paths to each vertex, of Σ weight of edge i ÷ i. */
export function meanPathPowers(lattice: Lattice): Float64Array {
  const { order, weights } = lattice;
  const sharesOfEdges = edgeShares(lattice);
  // Paths to one vertex may differ in length. With all weights at 1, a path's score is its length.
  const { least, offsets, shares } = scoreDistributions({ ...lattice, weights: weights.map(() => 1) }, sharesOfEdges);
  const nextDiscounts = new Float64Array(order);
  for (let v = 0; v < order; v++) {
    for (let i = offsets[v], length = least[v]; i < offsets[v + 1]; i++) nextDiscounts[v] += shares[i] / ++length;
  }
  const powers = new Float64Array(order);
  forEachEdge(lattice, (source, target, e) => {
    powers[target] += sharesOfEdges[e] * (powers[source] + weights[e] * nextDiscounts[source]);
  });
  return powers;
}

const FRACTION_BITS = 64n;

/** The share of the paths to its target that arrive by each edge. The counts themselves may exceed any number. */
function edgeShares(lattice: Lattice): Float64Array {
  const paths = pathCounts(lattice);
  const whole = Number(1n << FRACTION_BITS);
  const shares = new Float64Array(lattice.targets.length).fill(1);
  forEachEdge(lattice, (source, target, e) => {
    if (paths[source] < paths[target]) shares[e] = Number((paths[source] << FRACTION_BITS) / paths[target]) / whole;
  });
  return shares;
}

interface Distributions extends PrefixScores {
  readonly offsets: Int32Array;
  /** `shares[firsts[v] + i]` is the share of the paths to `v` that score `least[v] + i`. */
  readonly shares: Float64Array;
}

function scoreDistributions(lattice: Lattice, sharesOfEdges: Float64Array): Distributions {
  const { least, greatest } = prefixScores(lattice);
  const offsets = new Int32Array(lattice.order + 1);
  for (let v = 0; v < lattice.order; v++) offsets[v + 1] = offsets[v] + greatest[v] - least[v] + 1;
  const shares = new Float64Array(offsets[lattice.order]);
  shares[0] = 1;
  forEachEdge(lattice, (source, target, e) => {
    let to = offsets[target] + least[source] + lattice.weights[e] - least[target];
    for (let from = offsets[source]; from < offsets[source + 1]; from++)
      shares[to++] += sharesOfEdges[e] * shares[from];
  });
  return { least, greatest, offsets, shares };
}
