/** Finds attributes that contradict each other, and those that the Bangla does not say. */
import { SILENT_ATTRIBUTES } from './attributes';
import { TENSES } from './concept';
import type { Entry } from './dictionary';
import type { Node } from './node-net';
import { warning, type Problem } from './problem';
import type { Attribute } from './universal-word';

/** Each check says the sentence once more, so all of them together may say only this many characters. */
const MAX_CHECKED_LENGTH = 50_000;

/** A word can have one attribute of each row. */
const EXCLUSIVE = [
  TENSES,
  ['past', 'imperative'],
  ['def', 'indef'],
  ['sg', 'pl'],
  ['more', 'most'],
  ['not', 'affirmative'],
  ['active', 'passive'],
  ['respect', 'intimate'],
];

/** Bangla grammar often needs no mark for these: a plural object is bare, and a participle has no tense. */
const OPTIONAL = new Set([...SILENT_ATTRIBUTES, ...'entry present def indef generic sg pl respect topic'.split(' ')]);
const OPTIONAL_ON_PREDICATE = new Set([...TENSES, 'will', 'progress', 'complete', 'custom', 'passive', 'imperative']);
const OPTIONAL_ON_MODIFIER = new Set(['more', 'ordinal']);

export function contradictions({ attributes }: Node): Problem[] {
  return EXCLUSIVE.filter((names) => names.filter((name) => attributes.has(name)).length > 1).map((names) => {
    const [first, second] = [...attributes.values()].filter(({ name }) => names.includes(name));
    return warning(second.range, `“@${second.spelling}” contradicts “@${first.spelling}” on this word.`);
  });
}

function isOptional({ name }: Attribute, node: Node, words: ReadonlyMap<Node, Entry>, text: string): boolean {
  // A scope has no entry.
  const entry = words.get(node);
  // An adjective that nothing leads to stands before its noun, where it has no tense.
  const isSaidOfSubject =
    node.outgoing.some(({ relation }) => relation === 'aoj') &&
    (node.attributes.has('entry') || node.incoming.length > 0);
  if (OPTIONAL_ON_PREDICATE.has(name)) return !entry || entry.wordClass === 'verb' || isSaidOfSubject;
  if (OPTIONAL_ON_MODIFIER.has(name)) return ['adjective', 'adverb', 'number'].includes(entry?.wordClass ?? '');
  // With a word such as "nobody", the verb is negative already.
  if (name === 'not') return node.outgoing.some(({ to }) => words.get(to)?.features.has('NEGATIVE'));
  return OPTIONAL.has(name) || (name === 'interrogative' && text.includes('?'));
}

/**
 * An attribute is unsaid if the sentence is the same without it. That holds for every rule of the generator, so no
 * list of what each rule reads has to be kept.
 */
export function unsaidAttributes(
  nodes: readonly Node[],
  words: ReadonlyMap<Node, Entry>,
  text: string,
  sayWithout: (attribute: Attribute) => string,
): Problem[] {
  const doubtful = nodes.flatMap((node) =>
    [...node.attributes.values()].filter((attribute) => !isOptional(attribute, node, words, text)),
  );
  const limit = Math.ceil(MAX_CHECKED_LENGTH / text.length);
  const problems = doubtful
    .slice(0, limit)
    .filter((attribute) => sayWithout(attribute) === text)
    .map(({ spelling, range }) => warning(range, `“@${spelling}” is not rendered: the Bangla is the same without it.`));
  if (doubtful.length <= limit) return problems;
  const message = 'This block has too many attributes to check. From here on, some may not be rendered.';
  return [...problems, warning(doubtful[limit].range, message)];
}
