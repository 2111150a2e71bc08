/** The word graph of a corpus: its key terms, linked where they follow each other in a sentence. */
import WordGraph from 'graphology';
import type { Engine } from '../engine';
import { cooccurrenceGraph } from '../graph/cooccurrence';
import { MONTHS, NEVER, NOT_ALONE } from '../keywords/non-keywords';
import { forEachLink, groupKeywords, type KeywordNode, type Link } from '../keywords/word-graph';
import { countWords, type Corpus } from './corpus';
import { Flag, termOf, type Digest } from './digest';
import { countsOf, generalBangla, keyness } from './keyness';

/** The nodes are the `top` terms by keyness against general Bangla, which is also their score. `size` is the window's. */
export function corpusGraph(
  engine: Engine,
  { terms, documents }: Corpus<Digest>,
  top: number,
  size: number,
): WordGraph<KeywordNode, Link> {
  const graph = new WordGraph<KeywordNode, Link>({ type: 'undirected' });
  const nodes = new Int32Array(terms.size).fill(-1);
  // Dates and the boilerplate of a page stand out in any news, and say nothing.
  const isTelling = ({ text }: { text: string }): boolean => ![MONTHS, NEVER, NOT_ALONE].some((list) => list.has(text));
  keyness(terms, countsOf(documents, terms), generalBangla(engine, terms), Infinity)
    .filter(isTelling)
    .slice(0, top)
    .forEach(({ term, text, count, g2 }, i) => {
      graph.addNode((nodes[term] = i), { label: text, count, score: g2, community: -1 });
    });

  const vertices = new Int32Array(countWords(documents));
  const firstTokens: number[] = [];
  let length = 0;
  for (const { words } of documents) {
    for (let i = 0; i < words.length; i++) {
      if (words[i] & Flag.Opens) firstTokens.push(length);
      if (!(words[i] & Flag.Stop) && nodes[termOf(words[i])] >= 0) vertices[length++] = nodes[termOf(words[i])];
    }
  }
  firstTokens.push(length);
  const links = cooccurrenceGraph(graph.order, vertices.subarray(0, length), firstTokens, {
    window: size,
    directed: false,
  });
  forEachLink(links, (source, target, weight) => graph.addEdgeWithKey(graph.size, source, target, { weight }));
  return groupKeywords(graph);
}
