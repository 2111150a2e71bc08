/** Turns a node-net into trees, with each scope expanded into the concepts that it holds. */
import { isClause, isCoordination, isNominal, type Concept, type Link } from './concept';
import type { Entry } from './dictionary';
import type { Edge, Node, NodeNet } from './node-net';
import { error, warning, type Problem } from './problem';
import { SEQUELS } from './subordinate';
import { keyOf, type Attribute } from './universal-word';
import { MODAL_ATTRIBUTES } from './verb-group';

const MAX_DEPTH = 60;
const NEGATIONS = ['not', 'grant-not', 'obligation-not'];
/** On a scope, these hold for each member of a coordination in it. */
const DISTRIBUTED = [...NEGATIONS, ...MODAL_ATTRIBUTES, 'may', 'wish', 'will'];

interface Growing extends Concept {
  readonly links: Link[];
}

/**
 * The entry's tree comes first. Parts that no relation ties to it follow, so that no word is lost. The trees are built
 * as if the `omitted` attribute had not been typed.
 */
export function treesOf(
  net: NodeNet,
  wordOf: (node: Node) => Entry,
  problems: Problem[],
  omitted?: Attribute,
): Concept[] {
  const placed = new Map<Node, { concept: Growing; depth: number }>();
  const unused = new Set(net.edges);
  const queue: Node[] = [];
  const backward: { edge: Edge; parent: Concept; link: Link }[] = [];
  const scopes = new Map(net.nodes.flatMap((node) => (node.headword ? [] : [[node.id, node] as const])));
  /** The entries, and the words that are coordinated with them. */
  const members = new Set(net.entries.values());
  const namesOf = (node?: Node): string[] =>
    [...(node?.attributes.values() ?? [])].filter((attribute) => attribute !== omitted).map(({ name }) => name);

  /** A scope and its entry become one concept, which has the attributes and the links of both. */
  const place = (node: Node, depth: number, inherited: readonly string[] = []): Concept => {
    const chain = [node];
    while (!chain.at(-1)!.headword) chain.push(net.entries.get(chain.at(-1)!.id)!);
    const word = chain.at(-1)!;
    const isRepeat = placed.has(word);
    const concept: Growing = {
      entry: wordOf(word),
      attributes: new Set([...inherited, ...chain.flatMap(namesOf)]),
      referent: `${keyOf(word.headword)}:${word.id}`,
      isRepeat,
      links: [],
    };
    for (const member of chain.filter((one) => !placed.has(one))) {
      placed.set(member, { concept, depth });
      queue.push(member);
    }
    return concept;
  };
  const attach = (edge: Edge, isReversed: boolean): void => {
    const [parent, child] = isReversed ? [edge.to, edge.from] : [edge.from, edge.to];
    const { concept, depth } = placed.get(parent)!;
    unused.delete(edge);
    const isMember = isCoordination(edge) && members.has(parent);
    if (isMember) members.add(child);
    const inherited = isMember ? namesOf(scopes.get(edge.scope)).filter((name) => DISTRIBUTED.includes(name)) : [];
    // "Not a or b" is "not a, and not b".
    const relation = inherited.some((name) => NEGATIONS.includes(name)) ? 'and' : edge.relation;
    const link = { relation, concept: place(child, depth + 1, inherited), isReversed };
    concept.links.push(link);
    if (isReversed) backward.push({ edge, parent: concept, link });
  };
  const grow = (root: Node): Concept => {
    const tree = place(root, 0);
    while (queue.length > 0) {
      for (const edge of queue.shift()!.outgoing) if (unused.has(edge)) attach(edge, false);
      if (queue.length > 0) continue;
      const inward = [...unused].filter(({ to }) => placed.has(to));
      const next = inward.find(({ from }) => from.incoming.length === 0) ?? inward[0];
      if (next) attach(next, true);
    }
    return tree;
  };

  const trees = [grow(net.entries.get('')!)];
  for (const node of [...net.entries.values(), ...net.nodes]) {
    if (placed.has(node)) continue;
    problems.push(warning(node.range, 'No relation ties this to the @entry, so it is said apart.'));
    trees.push(grow(node));
  }
  for (const { edge, parent, link } of backward) {
    if (isSaidBackward(link, parent)) continue;
    const message = `“${edge.relation}” is not rendered, since it points towards the @entry. Check the order of its words.`;
    problems.push(warning(edge.range, message));
  }
  const tooDeep = net.nodes.find((node) => placed.get(node)!.depth > MAX_DEPTH);
  if (!tooDeep) return trees;
  problems.push(error(tooDeep.range, `This lies more than ${MAX_DEPTH} relations away from the @entry.`));
  return [];
}

/** A relation that runs from a child to its parent makes a coordination, an adjective, a relative clause or a sequel. */
function isSaidBackward(link: Link, parent: Concept): boolean {
  if (isCoordination(link)) return true;
  if (isClause(parent)) return isClause(link.concept) && SEQUELS[link.relation] !== undefined;
  return isNominal(parent) && (link.relation === 'aoj' || link.concept.entry.wordClass === 'verb');
}
