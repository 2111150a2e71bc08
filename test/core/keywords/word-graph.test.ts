import fc from 'fast-check';
import Graph from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import { parse as parseGraphml } from 'graphology-graphml';
import pagerank from 'graphology-metrics/centrality/pagerank';
import { describe, expect, test } from 'vitest';
import { GRAPH_FORMATS } from '../../../src/core/keywords/graph-export';
import { keywordsOf } from '../../../src/core/keywords/keywords';
import { findTerm } from '../../../src/core/keywords/occurrences';
import { keywordGraph, wholeGraph } from '../../../src/core/keywords/word-graph';
import { NO_TERM_RULES } from '../../../src/core/options';
import { engine } from '../../engine';

const WORDS = ['নদী', 'নৌকা', 'মাঝি', 'জাল', 'মাছ', 'শহর', 'রাস্তা', 'বাস', 'পুলিশ', 'দোকান'];
const texts = fc
  .array(fc.array(fc.constantFrom(...WORDS), { minLength: 1 }), { minLength: 1, size: 'medium' })
  .map((sentences) => sentences.map((words) => `${words.join(' ')}।`).join(' '));

const wholeGraphOf = (text, options) => Graph.from(wholeGraph(engine.analyse(text, options)));

const links = (graph) =>
  graph.mapEdges((_, { weight }, _a, _b, a, b) => `${[a.label, b.label].sort().join('+')} ${weight}`).sort();

function graphOfTerms(text, terms) {
  const analysis = engine.analyse(text);
  const keywords = terms.map((term) => ({ text: term, score: 1, spans: findTerm(analysis, term) }));
  return keywordGraph(analysis, keywords);
}

test('graphology ranks the whole graph as we do', () => {
  const agrees = (text, directed) => {
    const graph = wholeGraphOf(text, { directed });
    const theirs = pagerank(graph, { getEdgeWeight: 'weight', tolerance: 1e-10, maxIterations: 1000 });
    graph.forEachNode((node, { score }) => expect(score).toBeCloseTo(theirs[node], 5));
  };
  fc.assert(fc.property(texts, fc.boolean(), agrees), { seed: 1, numRuns: 40 });
});

test('merged terms are one node, under the name that the project gave them', () => {
  const terms = { ...NO_TERM_RULES, merge: { নৌকা: ['জাহাজ'] } };
  const graph = wholeGraphOf('জাহাজ আর নদী। নৌকা।', { terms });
  expect(graph.mapNodes((_, { label, count }) => `${label} ${count}`)).toEqual(['নৌকা 2', 'নদী 1']);
});

describe('the graph that people see', () => {
  test('has one node for a phrase, and no link across a sentence end', () => {
    const graph = graphOfTerms('পদ্মা সেতু আর নদী। নদী আর পদ্মা সেতু। নৌকা।', ['পদ্মা সেতু', 'নদী', 'নৌকা']);
    expect(links(graph)).toEqual(['নদী+পদ্মা সেতু 2']);
    expect(graph.mapNodes((_, { community }) => community)).toEqual([0, 0, -1]);
  });

  test('links a word to the phrase that holds it', () => {
    expect(links(graphOfTerms('পদ্মা সেতু।', ['সেতু', 'পদ্মা সেতু']))).toEqual(['পদ্মা সেতু+সেতু 1']);
  });

  test('numbers communities by their best keyword', () => {
    const graph = graphOfTerms('নদী নৌকা মাঝি। শহর রাস্তা পুলিশ।', ['শহর', 'নদী', 'নৌকা', 'রাস্তা', 'মাঝি', 'পুলিশ']);
    expect(graph.mapNodes((_, { community }) => community)).toEqual([0, 1, 1, 0, 1, 0]);
  });

  test('is thin, and the same every time', () => {
    const build = (text) => {
      const analysis = engine.analyse(text);
      return keywordGraph(analysis, keywordsOf(analysis, 'pagerank').keywords);
    };
    const holds = (text) => {
      const graph = build(text);
      expect(graph.size).toBeLessThanOrEqual(3 * graph.order);
      expect(build(text).export()).toEqual(graph.export());
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 40 });
  });
});

describe.each([
  ['gexf', (text) => parseGexf(Graph, text)],
  ['graphml', (text) => parseGraphml(Graph, text)],
  ['json', (text) => Graph.from(JSON.parse(text))],
])('graphology reads back %s', (format, read) => {
  const readBack = (graph) => read([...GRAPH_FORMATS[format](graph.export())].join(''));

  test.each([true, false])('directed: %s', (directed) => {
    const graph = wholeGraphOf('নদী নৌকা মাঝি নদী নৌকা।', { directed });
    graph.setNodeAttribute(0, 'label', '</data><script>"নদী" & \'খাল\'</script>');
    const copy = readBack(graph);
    expect(copy.type).toBe(graph.type);
    expect(copy.export().nodes).toEqual(graph.export().nodes);
    expect(links(copy)).toEqual(links(graph));
  });

  test('of an empty text', () => {
    expect(readBack(wholeGraphOf('')).order).toBe(0);
    expect(readBack(graphOfTerms('', [])).order).toBe(0);
  });
});
