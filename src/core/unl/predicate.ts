/** Finds the subject of a clause and the kind of its verb, whichever way the expression puts them. */
import type { Person } from '../morphology/inflection';
import {
  conceptOf,
  has,
  is,
  isClause,
  isCoordination,
  isNominal,
  linkOf,
  marked,
  membersOf,
  unmarked,
  without,
} from './concept';
import type { Concept, Link } from './concept';
import { entryOf } from './dictionary';

export interface Predicate {
  /** The verb, with the links that are neither its subject nor its complement. */
  readonly head: Concept;
  /** A copula is unsaid in the present, and existence is said with আছে. */
  readonly kind: 'action' | 'passive' | 'copula' | 'existence';
  readonly subject?: Concept;
  readonly complement?: Concept;
}

const BE = entryOf('হওয়া', 'be', ['V']);
const EXIST = entryOf('থাকা', 'exist', ['V', 'EXISTENCE']);
const AGE = entryOf('বয়স', 'age', ['N']);
const HOW_MUCH = entryOf('কত', 'how_much', ['ADJ', 'WH']);
/** The relations of a predicate noun or adjective that belong to the whole clause. */
const CIRCUMSTANCES = new Set(['tim', 'tmf', 'tmt', 'dur', 'plc', 'scn', 'rsn', 'con', 'seq', 'coo', 'cao', 'shd']);
const NOMINAL_ATTRIBUTES = new Set(['def', 'indef', 'pl', 'more', 'most', 'ordinal']);

export const isCommand = (concept: Concept): boolean => has(concept, 'imperative', 'request');

export function predicateOf(concept: Concept): Predicate {
  if (concept.entry.wordClass !== 'verb') return verbless(concept);
  if (is(concept, 'COPULA')) return copular(concept);

  const [agent, object] = [linkOf(concept, 'agt', 'aoj'), linkOf(concept, 'obj')];
  const isIntransitive = is(concept, 'INTRANSITIVE') && !isCommand(concept) && !(object && isClause(object.concept));
  // In "Rahim, go" the name is a call, and the subject is an unsaid "you".
  const isCalled = agent !== undefined && has(agent.concept, 'vocative') && isCommand(concept);
  const subject = isCalled ? undefined : (agent ?? (isIntransitive ? object : undefined));
  if (has(concept, 'passive') && !isIntransitive) return { head: concept, kind: 'passive' };
  return {
    head: without(concept, subject),
    kind: is(concept, 'EXISTENCE') ? 'existence' : 'action',
    subject: subject?.concept,
  };
}

function copular(concept: Concept): Predicate {
  const subject = linkOf(concept, 'aoj', 'agt', 'obj');
  const rest = without(concept, subject);
  const complement = linkOf(rest, 'obj', 'gol', 'aoj');
  if (!complement) return { head: { ...rest, entry: EXIST }, kind: 'existence', subject: subject?.concept };
  return equation({ ...without(rest, complement), entry: BE }, subject?.concept, complement.concept);
}

function verbless(concept: Concept): Predicate {
  const subject = linkOf(concept, 'aoj', 'agt');
  const years = concept.entry.headword === 'old' ? linkOf(concept, 'qua', 'man', 'dur', 'mod') : undefined;
  if (subject && years && is(years.concept, 'UNIT', 'WH'))
    return age(without(concept, subject, years), subject, years.concept);
  const isCircumstance = (link: Link): boolean =>
    CIRCUMSTANCES.has(link.relation) ||
    (link.isReversed ? isClause(link.concept) : isClause(link.concept) && link.relation === 'obj') ||
    (link.relation === 'man' && is(link.concept, 'TIME', 'SENTENCE', 'NEGATIVE'));
  const isPlace = concept.entry.wordClass === 'postposition';
  const links = concept.links.filter((link) => link !== subject && isCircumstance(link) && !isPlace);
  const attributes = new Set([...concept.attributes].filter((name) => NOMINAL_ATTRIBUTES.has(name)));
  // In "blue and not red" the negation stays with its word.
  const negation = has(concept, 'not') && concept.links.some(isCoordination) ? ['not'] : [];
  const complement = marked({ ...without(concept, subject, ...links), attributes }, ...negation);
  const head = unmarked({ ...concept, entry: BE, links }, ...negation);
  // A noun with a tense and no subject says that the thing is there.
  if (!subject && isNominal(concept))
    return { head: { ...head, entry: EXIST }, kind: 'existence', subject: complement };
  return equation(head, subject?.concept, complement);
}

/** Bangla has no "twenty years old". It says that someone's age is twenty years. */
function age(old: Concept, subject: Link, years: Concept): Predicate {
  const owner = { ...subject, relation: 'pos' };
  return {
    head: { ...old, entry: BE },
    kind: 'copula',
    subject: conceptOf(AGE, [owner]),
    complement: is(years, 'WH') ? { ...years, entry: HOW_MUCH } : years,
  };
}

function equation(head: Concept, subject: Concept | undefined, complement: Concept): Predicate {
  // A question word or an adjective is the complement, whichever side it is on.
  if (
    subject &&
    isNominal(complement) &&
    ((is(subject, 'THING') && is(subject, 'WH')) || subject.entry.wordClass === 'adjective')
  ) {
    return { head, kind: 'copula', subject: complement, complement: subject };
  }
  const isState =
    is(complement, 'STATE') ||
    (['postposition', 'adverb'].includes(complement.entry.wordClass) && !is(complement, 'WH', 'TIME'));
  return { head, kind: isState ? 'existence' : 'copula', subject, complement };
}

export function personOf(subject: Concept | undefined): Person {
  const members = subject ? membersOf(subject, isCoordination) : [];
  if (members.some((member) => is(member, 'P1'))) return 'first';
  const addressed = members.find((member) => is(member, 'P2'));
  if (addressed) return has(addressed, 'respect') ? 'honorific' : has(addressed, 'intimate') ? 'intimate' : 'familiar';
  return members.some(isHonoured) ? 'honorific' : 'third';
}

export const isHonoured = (concept: Concept): boolean =>
  has(concept, 'respect') || (is(concept, 'HON') && !has(concept, 'intimate'));

export function addressesPolitely(concept: Concept): boolean {
  const subject = linkOf(concept, 'agt', 'aoj')?.concept;
  const isAboutYou = is(concept, 'P2') || (subject ? is(subject, 'P2') : isCommand(concept));
  return (isAboutYou && has(concept, 'respect')) || concept.links.some((link) => addressesPolitely(link.concept));
}

/** Politeness that is marked on a verb belongs to its subject. */
export const withPolitenessOf = (verb: Concept, subject: Concept): Concept =>
  is(subject, 'HUMAN') ? marked(subject, ...['respect', 'intimate'].filter((name) => has(verb, name))) : subject;

/** Whether a word of the clause itself, not of one within it, passes a test. */
export function mentions(concept: Concept, test: (concept: Concept) => boolean): boolean {
  return concept.links.some(({ concept: child }) => !isClause(child) && (test(child) || mentions(child, test)));
}
