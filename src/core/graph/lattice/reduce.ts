/** Two ways to make a lattice smaller. Where edges become one, it keeps the greatest weight. */
import { indexes, pick, placesOf, sortBy } from '../columns';
import { forEachEdge, outDegree } from '../edges';
import { EdgeList, NO_LABEL, toLattice, type Lattice } from './lattice';

/**
 * A lattice with the same label sequences, each on one path (figure 4 of Rafiuddin 2017). A new vertex stands for the
 * set of old vertices that one sequence leads to.
 */
export function uniqueLabelSequences(lattice: Lattice): Lattice {
  const { order, firstEdges, targets, labels, weights } = lattice;
  const sets = new VertexSets(order);
  const list = new EdgeList(targets.length);
  for (let id = 0; id < sets.firstMembers.length; id++) {
    const first = sets.firstMembers[id];
    const members = sets.several.get(id);
    if (!members && outDegree(lattice, first) === 1) {
      const e = firstEdges[first];
      list.add(id, sets.idOfOne(targets[e]), labels[e], weights[e]);
      continue;
    }
    for (const [label, { reached, weight }] of branchesOf(lattice, members ?? [first])) {
      list.add(id, sets.idOf(reached), label, weight);
    }
  }

  // A set occurs where its first member did.
  const count = sets.firstMembers.length;
  const names = placesOf(sortBy(indexes(count), Int32Array.from(sets.firstMembers), order).items, count);
  const edges = list.columns();
  return toLattice({ ...edges, sources: pick(names, edges.sources), targets: pick(names, edges.targets) });
}

interface Branch {
  readonly reached: number[];
  weight: number;
}

/** Where each label leads from any of the vertices, which are in order. */
function branchesOf({ order, firstEdges, targets, labels, weights }: Lattice, vertices: number[]): Map<number, Branch> {
  const branches = new Map<number, Branch>();
  // A sequence may both end here and go on.
  if (vertices.length > 1 && vertices.at(-1) === order - 1) branches.set(NO_LABEL, { reached: [order - 1], weight: 0 });
  for (const v of vertices) {
    for (let e = firstEdges[v]; e < firstEdges[v + 1]; e++) {
      const branch = branches.get(labels[e]);
      if (branch) {
        branch.reached.push(targets[e]);
        branch.weight = Math.max(branch.weight, weights[e]);
      } else branches.set(labels[e], { reached: [targets[e]], weight: weights[e] });
    }
  }
  return branches;
}

/** Numbers sets of vertices, beginning with the start alone. Most have one member, and those take no allocation. */
class VertexSets {
  readonly firstMembers = [0];
  /** The members, in order, of each set that has more than one. */
  readonly several = new Map<number, number[]>();
  private readonly idsOfOne: Int32Array;
  private readonly idsOfSeveral = new Map<string, number>();

  constructor(order: number) {
    this.idsOfOne = new Int32Array(order);
  }

  idOfOne(vertex: number): number {
    return (this.idsOfOne[vertex] ||= this.firstMembers.push(vertex) - 1);
  }

  idOf(vertices: number[]): number {
    if (vertices.every((vertex) => vertex === vertices[0])) return this.idOfOne(vertices[0]);
    const members = [...new Set(vertices)].sort((a, b) => a - b);
    const key = members.join();
    let id = this.idsOfSeveral.get(key);
    if (id === undefined) {
      this.idsOfSeveral.set(key, (id = this.firstMembers.push(members[0]) - 1));
      this.several.set(id, members);
    }
    return id;
  }
}

/** Moves the edges of each vertex `v` to `into[v]` (figure 5). No path may lead from one of the two to the other. */
export function mergeVertices(lattice: Lattice, into: Int32Array): Lattice {
  const sources = new Int32Array(lattice.targets.length);
  forEachEdge(lattice, (source, _, e) => (sources[e] = into[source]));
  return toLattice({ ...lattice, sources, targets: pick(into, lattice.targets) });
}
