/** A story's character network: its people, linked by the scenes or the paragraphs in which both are named. */
import WordGraph from 'graphology';
import type { Analysis } from '../analysis';
import { sum } from '../arithmetic';
import {
  addLink,
  closenessIn,
  closestLinks,
  findCommunities,
  keepLinks,
  type ShownGraph,
} from '../keywords/word-graph';
import type { Entity } from '../names/name';
import { firstIndex, type Span } from '../text/range';
import { paragraphsOf } from './paragraphs';
import { scenesOf } from './scenes';

/** The stretches of text that can link two people. */
export const PASSAGES = {
  scene: scenesOf,
  paragraph: paragraphsOf,
} as const satisfies Record<string, (analysis: Analysis) => readonly Span[]>;

export type Passage = keyof typeof PASSAGES;

/** A network with no more links than this can be read whole. */
const READABLE_SIZE = 40;
/** A passage that names more people is a list, and no meeting. */
const MAX_CAST = 60;

/** Every link between some people. A node's key is its place in the list, and its score its share of their mentions. */
export function characterNetwork(analysis: Analysis, people: readonly Entity[], passage: Passage): ShownGraph {
  const graph: ShownGraph = new WordGraph({ type: 'undirected' });
  const passages = PASSAGES[passage](analysis);
  const casts = passages.map((): number[] => []);
  const total = sum(people.map(({ mentions }) => mentions.length));
  people.forEach(({ text, mentions }, person) => {
    graph.addNode(person, { label: text, count: mentions.length, score: mentions.length / total, community: -1 });
    for (const [first] of mentions) {
      const cast = casts[firstIndex(passages.length, (i) => passages[i][1] >= first)];
      if (cast.at(-1) !== person) cast.push(person);
    }
  });
  for (const cast of casts.filter(({ length }) => length <= MAX_CAST))
    cast.forEach((b, i) => cast.slice(0, i).forEach((a) => addLink(graph, a, b, 1)));
  return findCommunities(graph, closenessIn(graph));
}

/**
 * Drops links until a picture can be read. The heaviest links of the story stay, as many as there are people. So do
 * each person's two closest, or a minor character would be tied only to the heroes, who meet everybody. One meeting may
 * be chance, so it is too little for the second of those.
 */
export function thinNetwork(graph: ShownGraph): ShownGraph {
  if (graph.size <= READABLE_SIZE) return graph;
  const weight = (edge: string): number => graph.getEdgeAttribute(edge, 'weight');
  const heaviest = graph.edges().sort((a, b) => weight(b) - weight(a) || +a - +b);
  const closest = [...closestLinks(graph, 1), ...closestLinks(graph, 2).filter((edge) => weight(edge) > 1)];
  return keepLinks(graph, [...heaviest.slice(0, graph.order), ...closest]);
}
