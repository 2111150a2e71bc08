import { characterNetwork, thinNetwork } from '../../core/characters/network';
import { peopleOf } from '../../core/characters/people';
import { GRAPH_FORMATS } from '../../core/keywords/graph-export';
import { termsOf } from '../../core/keywords/terms';
import { keywordGraph, type ShownGraph } from '../../core/keywords/word-graph';
import type { Entity } from '../../core/names/name';
import type { Answer, Params } from '../../protocol/panel';
import type { AnalysedDocument } from '../analysed-document';
import { graphData } from '../graph-data';
import { rankingOf } from './keywords';

/** A picture of more words or people than this takes study, so the user must ask for it. */
const MAX_INITIAL_WORDS = 60;
const MAX_INITIAL_PEOPLE = 20;
const MAX_PEOPLE = 80;
/** Somebody with a smaller share than this of the hero's mentions is no part of the story. */
const MIN_MENTION_SHARE = 0.005;

function shownGraph(document: AnalysedDocument, params: Params<'graph'>): [graph: ShownGraph, available: number] {
  const { analysis } = document;
  if (params.people) {
    const people = peopleOf(analysis).slice(0, MAX_PEOPLE);
    const shown = people.slice(0, params.top ?? castSize(people));
    return [thinNetwork(characterNetwork(analysis, shown, params.people)), people.length];
  }
  // A news story gets about 30 words. Steps of ten keep the number still while the user types.
  const suitable = 10 * Math.max(2, Math.ceil(Math.sqrt(termsOf(analysis).count) / 4));
  const { keywords } = rankingOf(document);
  return [
    keywordGraph(analysis, keywords.slice(0, params.top ?? Math.min(suitable, MAX_INITIAL_WORDS))),
    keywords.length,
  ];
}

function castSize(people: readonly Entity[]): number {
  const cast = people.filter(({ mentions }) => mentions.length >= MIN_MENTION_SHARE * people[0].mentions.length);
  return Math.min(cast.length, MAX_INITIAL_PEOPLE);
}

export function graph(document: AnalysedDocument, params: Params<'graph'>): Answer<'graph'> {
  return { ...graphData(...shownGraph(document, params)), people: params.people };
}

export function graphFile(document: AnalysedDocument, params: Params<'graphFile'>): Answer<'graphFile'> {
  const [shown] = shownGraph(document, params);
  return [...GRAPH_FORMATS[params.format](shown.export())].join('');
}
