/** The graph of an expression, which the paper calls its node-net. */
import type { Range } from '../text/range';
import type { Expression } from './parser';
import { error, warning, type Problem } from './problem';
import { isVerbal, keyOf, VAGUE_CONSTRAINT, type Attribute, type UniversalWord } from './universal-word';

export interface Node {
  /** Empty for a scope. */
  readonly headword: string;
  readonly id: string;
  /** The scope in which it is first mentioned. */
  readonly scope: string;
  readonly constraints: Set<string>;
  /** The first mention of each, by its name. */
  readonly attributes: Map<string, Attribute>;
  readonly range: Range;
  readonly outgoing: Edge[];
  readonly incoming: Edge[];
}

export interface Edge {
  readonly relation: string;
  readonly scope: string;
  readonly from: Node;
  readonly to: Node;
  readonly range: Range;
}

export interface NodeNet {
  readonly nodes: readonly Node[];
  readonly edges: readonly Edge[];
  /** The main node of each scope, by the scope's id. The sentence itself has the empty id. */
  readonly entries: ReadonlyMap<string, Node>;
}

/** `opening` is the range of the block's `{unl}`, where a fault of the whole block is shown. */
export function nodeNetOf({ statements, words }: Expression, opening: Range, problems: Problem[]): NodeNet {
  const nodes: Node[] = [];
  const namesakes = new Map<string, Node[]>();
  const entries = new Map<string, Node>();
  const plurals = new Set(
    statements.flatMap(({ from, to }) => [from, to]).flatMap((word) => (isPlural(word) ? keyOf(word.headword) : [])),
  );

  const nodeOf = (word: UniversalWord, scope: string): Node => {
    // The paper writes `minutes` in one relation and `minute.@pl` in the next.
    const singular = keyOf(word.headword).replace(/s$/, '');
    const headword = plurals.has(singular) ? word.headword.replace(/s$/, '') : word.headword;
    const key = `${keyOf(headword)}:${word.id}:${word.id ? '' : scope}`;
    const known = namesakes.get(key) ?? [];
    let node = known.find((other) => isSameWord(other, word));
    if (!node) {
      const { id, range } = word;
      node = { headword, id, scope, range, constraints: new Set(), attributes: new Map(), outgoing: [], incoming: [] };
      nodes.push(node);
      namesakes.set(key, [...known, node]);
    }
    for (const constraint of word.constraints) node.constraints.add(constraint);
    for (const attribute of word.attributes) {
      const isNew = !node.attributes.has(attribute.name);
      if (isNew) node.attributes.set(attribute.name, attribute);
      if (attribute.name !== 'entry' || entries.get(node.scope) === node) continue;
      if (!entries.has(scope)) entries.set(scope, node);
      else if (isNew && entries.get(scope) !== node)
        problems.push(warning(attribute.range, 'Another word has @entry already. Only the first one counts.'));
    }
    return node;
  };

  const edges: Edge[] = [];
  for (const { relation, scope, range, ...ends } of statements) {
    const edge = { relation, scope, range, from: nodeOf(ends.from, scope), to: nodeOf(ends.to, scope) };
    if (edge.from.outgoing.some((other) => other.to === edge.to && other.relation === relation)) continue;
    edge.from.outgoing.push(edge);
    edge.to.incoming.push(edge);
    edges.push(edge);
  }
  const related = new Set(statements.flatMap(({ from, to }) => [from, to]));
  for (const word of words) if (!related.has(word)) nodeOf(word, '');

  const net = { nodes, edges, entries };
  if (!entries.has('')) problems.push(error(opening, 'No word of this sentence has @entry. Give it to the main word.'));
  checkScopes(net, entries, problems);
  return net;
}

const isPlural = ({ attributes }: UniversalWord): boolean => attributes.some(({ name }) => name === 'pl');

const kindsOf = (constraints: Iterable<string>): string[] =>
  [...constraints].filter((constraint) => /^i(?:cl|of)>/.test(constraint) && !VAGUE_CONSTRAINT.test(constraint));

/** Mentions of one word may differ in their constraints, but to water is not the water, nor a river's bank a firm. */
function isSameWord(node: Node, { constraints }: UniversalWord): boolean {
  if (node.constraints.size === 0 || constraints.length === 0) return true;
  if (isVerbal(node.constraints) !== isVerbal(constraints)) return node.constraints.has(constraints[0]);
  if (isVerbal(constraints)) return true;
  const [known, given] = [kindsOf(node.constraints), kindsOf(constraints)];
  return known.length === 0 || given.length === 0 || given.some((kind) => known.includes(kind));
}

function checkScopes({ nodes, edges }: NodeNet, entries: Map<string, Node>, problems: Problem[]): void {
  const inner = new Map<string, Node[]>();
  for (const edge of edges) {
    const { scope, from, to, range } = edge;
    if (!inner.has(scope)) inner.set(scope, []);
    inner.get(scope)!.push(...[from, to].filter(({ headword }) => !headword));
    if (entries.has(scope) || !scope) continue;
    const top = edges.find((other) => other.scope === scope && other.from.incoming.length === 0) ?? edge;
    entries.set(scope, top.from);
    problems.push(warning(range, `No word of scope :${scope} has @entry. Give it to the main word.`));
  }
  for (const { headword, id, range } of nodes) {
    if (!headword && (!id || !inner.has(id)))
      problems.push(error(range, `No relation belongs to scope :${id || '00'}.`));
  }

  const visits = new Map<string, 'open' | 'done'>();
  const visit = (scope: string): void => {
    visits.set(scope, 'open');
    for (const { id } of new Set(inner.get(scope))) {
      if (!visits.has(id)) visit(id);
      if (visits.get(id) !== 'open') continue;
      const mention = edges.find((edge) => edge.scope === scope && [edge.from, edge.to].some(isScope(id)))!;
      problems.push(error(mention.range, `Scope :${id} contains itself.`));
    }
    visits.set(scope, 'done');
  };
  for (const scope of inner.keys()) if (!visits.has(scope)) visit(scope);
}

const isScope = (id: string) => (node: Node) => !node.headword && node.id === id;
