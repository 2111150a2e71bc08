/** The tree that a sentence is said from. */
import { ENCLOSING_ATTRIBUTES } from './attributes';
import type { Entry } from './dictionary';

export interface Concept {
  readonly entry: Entry;
  readonly attributes: ReadonlySet<string>;
  /** Concepts with the same referent are the same person or thing. */
  readonly referent: string;
  /** True for a further mention of a node whose links are said elsewhere. */
  readonly isRepeat: boolean;
  readonly links: readonly Link[];
}

export interface Link {
  readonly relation: string;
  readonly concept: Concept;
  /** True where the relation runs from the child to the parent, as `aoj(red, flower)` does under the flower. */
  readonly isReversed?: boolean;
}

/** A word that Bangla needs and that the expression does not have. */
export function conceptOf(entry: Entry, links: readonly Link[] = []): Concept {
  return { entry, links, attributes: new Set(), referent: `${entry.headword}:`, isRepeat: false };
}

export const TENSES = ['past', 'present', 'future'];

/** Whether a concept has one of some attributes. */
export const has = ({ attributes }: Concept, ...names: string[]): boolean => names.some((name) => attributes.has(name));

/** Whether its dictionary entry has one of some features. */
export const is = ({ entry }: Concept, ...features: string[]): boolean =>
  features.some((feature) => entry.features.has(feature));

/** The first link with the first of the relations that the concept has. */
export function linkOf({ links }: Concept, ...relations: string[]): Link | undefined {
  return relations.flatMap((wanted) => links.filter((link) => link.relation === wanted && !link.isReversed))[0];
}

export const without = (concept: Concept, ...dropped: (Link | undefined)[]): Concept => ({
  ...concept,
  links: concept.links.filter((link) => !dropped.includes(link)),
});

export const marked = (concept: Concept, ...added: string[]): Concept => ({
  ...concept,
  attributes: new Set([...concept.attributes, ...added]),
});

export const unmarked = (concept: Concept, ...dropped: string[]): Concept => ({
  ...concept,
  attributes: new Set([...concept.attributes].filter((name) => !dropped.includes(name))),
});

export const isCoordination = ({ relation }: Pick<Link, 'relation'>): boolean =>
  relation === 'and' || relation === 'or';

/** A verb, or another word that is said of a subject. */
export const isClause = (concept: Concept): boolean =>
  concept.entry.wordClass === 'verb' || linkOf(concept, 'aoj') !== undefined;

export const isNominal = ({ entry }: Concept): boolean => entry.wordClass === 'noun' || entry.wordClass === 'pronoun';

/** The members of a coordination in spoken order. `and(b, a)` is "a and b", as in the specification. */
export function membersOf(concept: Concept, joins: (link: Link) => boolean = isCoordination): Concept[] {
  const links = concept.links.filter(joins);
  const side = (isReversed: boolean): Concept[] =>
    links.filter((link) => Boolean(link.isReversed) === isReversed).flatMap((link) => membersOf(link.concept, joins));
  return [...side(false), without(concept, ...links), ...side(true)];
}

export const spaced = (...words: (string | false | undefined)[]): string => words.filter(Boolean).join(' ');

/** The words of a concept between the quotation marks or brackets that it has. */
export function enclosed(concept: Concept, said: string): string {
  let text = said;
  for (const [name, [open, close]] of ENCLOSING_ATTRIBUTES) if (has(concept, name)) text = open + text + close;
  return text;
}

/** The members of a coordination as they were said, with commas between them and a conjunction before the last. */
export function listed(said: readonly string[], conjunction: string): string {
  return spaced(said.slice(0, -1).join(', '), conjunction, said.at(-1));
}
