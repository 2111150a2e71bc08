import { GRAPH_FORMATS } from '../../core/keywords/graph-export';
import { termsOf } from '../../core/keywords/terms';
import { keywordGraph } from '../../core/keywords/word-graph';
import type { Answer, Params } from '../../protocol/panel';
import type { AnalysedDocument } from '../analysed-document';
import { graphData } from '../graph-data';
import { rankingOf } from './keywords';

/** A picture of more words than this takes study, so the user must ask for it. */
const MAX_INITIAL_NODES = 60;

function shownGraph(document: AnalysedDocument, top: number | undefined): ReturnType<typeof keywordGraph> {
  // A news story gets about 30 words. Steps of ten keep the number still while the user types.
  const suitable = 10 * Math.max(2, Math.ceil(Math.sqrt(termsOf(document.analysis).count) / 4));
  const { keywords } = rankingOf(document);
  return keywordGraph(document.analysis, keywords.slice(0, top ?? Math.min(suitable, MAX_INITIAL_NODES)));
}

export function graph(document: AnalysedDocument, { top }: Params<'graph'>): Answer<'graph'> {
  return graphData(shownGraph(document, top), rankingOf(document).keywords.length);
}

export function graphFile(document: AnalysedDocument, { top, format }: Params<'graphFile'>): Answer<'graphFile'> {
  return [...GRAPH_FORMATS[format](shownGraph(document, top).export())].join('');
}
