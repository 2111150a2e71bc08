/** The lattice of a few sentences, as plain data to draw. */
import type { Analysis } from '../analysis';
import { forEachEdge } from '../graph/edges';
import { NO_LABEL } from '../graph/lattice/lattice';
import { measureLattice } from '../graph/lattice/measures';
import { bestPath } from '../graph/lattice/scores';
import { chainsOf, sentenceLattice } from '../graph/lattice/sentences';
import { firstIndex, type Range } from '../text/range';
import { edgeWeights } from './lattice';
import { termsOf } from './terms';

export interface LatticeEdge {
  readonly source: number;
  readonly target: number;
  /** The word. It is empty on an edge into the end vertex, which has no range either. */
  readonly text: string;
  readonly weight: number;
  /** The first of the selected occurrences that has this word at this depth. */
  readonly range?: Range;
  /** Whether the edge lies on the heaviest path. */
  readonly best: boolean;
}

export interface LatticeView {
  /** In topological order: the first is the start, and the last is the end. */
  readonly vertices: readonly { readonly depth: number }[];
  readonly edges: readonly LatticeEdge[];
  /** The number of paths, in decimal digits. */
  readonly paths: string;
  readonly bestScore: number;
  /** How many sentences are drawn, and how many more were selected. */
  readonly sentences: number;
  readonly omitted: number;
}

/** More chains than this make no readable picture. Most sentences are one chain. */
const MAX_CHAINS = 12;

/** The lattice of the sentences that a range of the file touches. An empty range stands for the sentence around it. */
export function latticeView(analysis: Analysis, selection: Range): LatticeView {
  const terms = termsOf(analysis);
  const { ofToken } = terms;
  const [from, to] = selectedSentences(analysis, selection);
  const selected = chainsOf(ofToken, analysis.sentences.firstTokens.slice(from, to + 1));
  const chains = selected.slice(0, MAX_CHAINS);
  const sentences = (selected.length > MAX_CHAINS ? analysis.sentenceOf(chains.at(-1)![0]) + 1 : to) - from;
  const lattice = sentenceLattice(chains, ofToken, edgeWeights(analysis));
  const { labels, weights, depths } = lattice;
  const path = bestPath(lattice);

  const edges: LatticeEdge[] = [];
  forEachEdge(lattice, (source, target, e) => {
    const edge = { source, target, text: '', weight: weights[e], best: path.includes(e) };
    if (labels[e] === NO_LABEL) return void edges.push(edge);
    const token = chains.map((chain) => chain[depths[source]]).find((token) => ofToken[token] === labels[e])!;
    edges.push({ ...edge, text: terms.label(labels[e]), range: analysis.range(terms.spanAt(token)) });
  });
  return {
    vertices: Array.from(depths, (depth) => ({ depth })),
    edges,
    paths: measureLattice(lattice).paths,
    bestScore: path.reduce((sum, e) => sum + weights[e], 0),
    sentences,
    omitted: to - from - sentences,
  };
}

/** The first sentence, and the one after the last. Between two sentences, a cursor belongs to the earlier one. */
function selectedSentences(analysis: Analysis, [start, end]: Range): [from: number, to: number] {
  const { count } = analysis.sentences;
  const rangeOf = (sentence: number): Range => analysis.sentence(sentence).range;
  const begun = firstIndex(count, (sentence) => rangeOf(sentence)[0] >= Math.max(end, start + 1));
  const to = Math.min(count, Math.max(begun, 1));
  const from = firstIndex(count, (sentence) => rangeOf(sentence)[1] > start);
  return [Math.max(0, Math.min(from, to - 1)), to];
}
