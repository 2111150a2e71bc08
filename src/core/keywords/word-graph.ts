/** A document's graphs in graphology's form, for people to see and for other programs to read. */
import WordGraph from 'graphology';
import louvain from 'graphology-communities-louvain';
import type { Analysis } from '../analysis';
import { cooccurrenceGraph } from '../graph/cooccurrence';
import { forEachEdge } from '../graph/edges';
import type { Graph } from '../graph/graph';
import type { Keyword } from './ranker';
import { pagerankOf } from './rankers/pagerank';
import { graphOf, termsOf } from './terms';

export type WordNode = { label: string; count: number; score: number };
/** Communities are numbered from 0 by their best keyword. A keyword with no link is in none, which is -1. */
export type KeywordNode = WordNode & { community: number };
/** The weight counts co-occurrences. */
export type Link = { weight: number };
/** A graph for people to see. Its nodes and its edges are keyed by their indexes. */
export type ShownGraph = WordGraph<KeywordNode, Link>;
type LinkMeasure = (edge: string) => number;
/** A graph in graphology's serialised form. Its nodes are keyed by their indexes. */
export type PlainGraph = ReturnType<WordGraph<WordNode, Link>['export']>;

/** Each keyword keeps this many of its links. All of them would make a hairball of any long text. */
const MAX_LINKS_PER_KEYWORD = 3;

/**
 * The graph that the rankers work on, with PageRank as the score. A node's key is its term's number. It is plain data,
 * since a long text's millions of edges would take gigabytes in a graphology graph.
 */
export function wholeGraph(analysis: Analysis): PlainGraph {
  const terms = termsOf(analysis);
  const { scores } = pagerankOf(analysis);
  const rows = graphOf(analysis);
  const nodes = terms.frequencies.map((count, term) => ({
    key: String(term),
    attributes: { label: terms.label(term), count, score: scores[term] },
  }));
  const edges: PlainGraph['edges'] = [];
  forEachLink(rows, (source, target, weight) =>
    edges.push({
      key: String(edges.length),
      source: nodes[source].key,
      target: nodes[target].key,
      attributes: { weight },
    }),
  );
  const type = rows.directed ? 'directed' : 'undirected';
  return { options: { type, multi: false, allowSelfLoops: true }, attributes: {}, nodes, edges };
}

/**
 * The graph that people see: a node for each keyword, be it a word or a phrase, keyed by its place in the list.
 * Keywords are linked where they follow each other in a sentence, within the window and passing over all other words.
 */
export function keywordGraph(analysis: Analysis, keywords: readonly Keyword[]): ShownGraph {
  const graph = new WordGraph<KeywordNode, Link>({ type: 'undirected' });
  keywords.forEach(({ text, spans, score }, i) => {
    graph.addNode(i, { label: text, count: spans.length, score, community: -1 });
  });
  linkKeywords(graph, analysis, keywords);
  return groupKeywords(graph);
}

/** Keeps each node's closest links, and finds the communities. */
export function groupKeywords(graph: ShownGraph): ShownGraph {
  const closeness = closenessIn(graph);
  return findCommunities(keepLinks(graph, closestLinks(graph, MAX_LINKS_PER_KEYWORD, closeness)), closeness);
}

/** Raw counts would tie every node to the commonest few, so links are judged by Salton's cosine. */
export function closenessIn(graph: ShownGraph): LinkMeasure {
  const strengths = graph.mapNodes((node) => graph.reduceEdges(node, (sum, _, { weight }) => sum + weight, 0));
  const closeness = new Map(
    graph.mapEdges((edge, { weight }, a, b) => [edge, weight / Math.sqrt(strengths[+a] * strengths[+b])] as const),
  );
  return (edge) => closeness.get(edge)!;
}

/** The links that are among the `count` closest of either of their ends. */
export function closestLinks(graph: ShownGraph, count: number, closeness = closenessIn(graph)): string[] {
  const closestFirst = (a: string, b: string): number => closeness(b) - closeness(a) || +a - +b;
  return graph.nodes().flatMap((node) => graph.edges(node).sort(closestFirst).slice(0, count));
}

export function keepLinks(graph: ShownGraph, links: readonly string[]): ShownGraph {
  const kept = new Set(links);
  for (const edge of graph.edges()) if (!kept.has(edge)) graph.dropEdge(edge);
  return graph;
}

export function findCommunities(graph: ShownGraph, weightOf: LinkMeasure): ShownGraph {
  // Without its random walk, Louvain (Blondel et al. 2008) visits the nodes in order and always gives one result.
  const found = louvain(graph, { getEdgeWeight: (edge) => weightOf(edge), randomWalk: false });
  const numbers = new Map<number, number>();
  for (const node of graph.filterNodes((key) => graph.degree(key) > 0)) {
    if (!numbers.has(found[node])) numbers.set(found[node], numbers.size);
    graph.setNodeAttribute(node, 'community', numbers.get(found[node])!);
  }
  return graph;
}

/** Makes the link between two nodes heavier, or makes it. No node is linked to itself. */
export function addLink(graph: ShownGraph, a: number, b: number, weight: number): void {
  if (graph.hasEdge(a, b)) graph.updateEdgeAttribute(a, b, 'weight', (known = 0) => known + weight);
  else if (a !== b) graph.addEdgeWithKey(graph.size, a, b, { weight });
}

function linkKeywords(graph: ShownGraph, analysis: Analysis, keywords: readonly Keyword[]): void {
  const link = (a: number, b: number, weight: number): void => addLink(graph, a, b, weight);
  const occurrences = keywords
    .flatMap(({ spans }, keyword) => spans.map(([first, last]) => ({ keyword, first, last })))
    .sort((a, b) => b.last - b.first - (a.last - a.first));
  const owners = new Int32Array(analysis.tokens.count).fill(-1);
  const vertices = owners.slice();
  for (const { keyword, first, last } of occurrences) {
    // Where two keywords overlap, the longer takes the place in the sentence and the shorter is linked to it.
    const owner = owners.subarray(first, last + 1).find((other) => other >= 0);
    if (owner === undefined) owners.fill((vertices[first] = keyword), first, last + 1);
    else link(keyword, owner, 1);
  }
  const options = { ...analysis.options, directed: false };
  forEachLink(cooccurrenceGraph(keywords.length, vertices, analysis.sentences.firstTokens, options), link);
}

/** Visits each edge once, in an undirected graph too. */
export function forEachLink(graph: Graph, visit: (source: number, target: number, weight: number) => void): void {
  forEachEdge(graph, (source, target, edge) => {
    if (graph.directed || source < target) visit(source, target, graph.weights[edge]);
  });
}
