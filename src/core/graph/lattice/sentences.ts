/** From sentences to the lattice in which they cross. */
import { forEachEdge } from '../edges';
import { EdgeList, NO_LABEL, toLattice, type Lattice } from './lattice';
import { mergeVertices, uniqueLabelSequences } from './reduce';

/** A longer sentence is cut into several chains, which bounds depths, path counts and the range of prefix scores. */
export const MAX_CHAIN_LENGTH = 32;

/** The tokens of each chain. `labels` is negative for a token to pass over, and `firstTokens` bounds the sentences. */
export function chainsOf(labels: Int32Array, firstTokens: readonly number[]): number[][] {
  const chains: number[][] = [];
  for (let s = 1; s < firstTokens.length; s++) {
    let chain: number[] | undefined;
    for (let token = firstTokens[s - 1]; token < firstTokens[s]; token++) {
      if (labels[token] < 0) continue;
      if (!chain || chain.length === MAX_CHAIN_LENGTH) chains.push((chain = []));
      chain.push(token);
    }
  }
  return chains;
}

/**
 * Lays the chains side by side, reduces them to unique label sequences, and merges the vertices that the same label
 * reaches at the same depth. Every edge into a vertex then has the same label.
 */
export function sentenceLattice(
  chains: readonly (readonly number[])[],
  labels: Int32Array,
  weightOf: (token: number) => number,
): Lattice {
  const edges = new EdgeList(chains.reduce((count, chain) => count + chain.length + 1, 0));
  const [start, end] = [0, 1];
  let latest = end;
  for (const chain of chains) {
    chain.forEach((token, i) => edges.add(i === 0 ? start : latest, ++latest, labels[token], weightOf(token)));
    edges.add(latest, end, NO_LABEL, 0);
  }
  const tree = uniqueLabelSequences(toLattice(edges.columns()));
  return mergeVertices(tree, firstWithSameLabelAndDepth(tree));
}

function firstWithSameLabelAndDepth(tree: Lattice): Int32Array {
  const { depths } = tree;
  const latestOfLabel = new Map<number, number>();
  return labelsOfVertices(tree).map((label, vertex) => {
    const first = latestOfLabel.get(label);
    if (first !== undefined && depths[first] === depths[vertex]) return first;
    latestOfLabel.set(label, vertex);
    return vertex;
  });
}

/** The label that reaches each vertex, where all edges into a vertex have the same one. */
export function labelsOfVertices(lattice: Lattice): Int32Array {
  const labels = new Int32Array(lattice.order).fill(NO_LABEL);
  forEachEdge(lattice, (_, target, e) => (labels[target] = lattice.labels[e]));
  return labels;
}
