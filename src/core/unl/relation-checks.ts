/** Finds relations that cannot mean what they say, which is how most typos in a relation show. */
import type { Entry } from './dictionary';
import type { Edge, Node, NodeNet } from './node-net';
import { warning, type Problem } from './problem';

/** The specification has these between things, and Bangla has no way to put them on a verb. */
const BETWEEN_THINGS = ['fmt', 'icl', 'iof', 'int', 'equ', 'nam', 'pof'];
/** A word has one of each. Several agents or objects are joined by `and`. */
const SINGLE = ['agt', 'aoj', 'obj'];

export function doubtfulRelations({ edges }: NodeNet, words: ReadonlyMap<Node, Entry>): Problem[] {
  const isVerb = (node: Node): boolean => words.get(node)?.wordClass === 'verb';
  const isCopula = (node: Node): boolean => words.get(node)?.features.has('COPULA') ?? false;

  const doubtOf = (edge: Edge): string | undefined => {
    const { relation, from, to } = edge;
    if (from === to) return `“${relation}” joins a word to itself. Give two different words an id each, such as :01.`;
    if (BETWEEN_THINGS.includes(relation) && isVerb(from))
      return `“${relation}” is not rendered: it joins two things, and “${from.headword}” is a verb.`;
    if (SINGLE.includes(relation) && !isCopula(from) && from.outgoing.find((one) => one.relation === relation) !== edge)
      return `This word has another “${relation}” already. Join the two with “and”, or use another relation.`;
    return undefined;
  };
  return edges.flatMap((edge) => {
    const doubt = doubtOf(edge);
    return doubt ? warning(edge.range, doubt) : [];
  });
}
