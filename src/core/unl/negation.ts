/** Where a negation on a word other than the verb is said: after that word, or on the verb of its clause. */
import { has, is, isClause, isNominal, membersOf, type Concept, type Link } from './concept';

/** An adjective of a noun takes its own negation: লাল নয় এমন বই. "Not all" is said on the verb. */
export const isNegatedQuality = ({ relation, concept }: Link): boolean =>
  has(concept, 'not') &&
  (relation === 'mod' || relation === 'aoj') &&
  concept.entry.wordClass === 'adjective' &&
  !is(concept, 'QUANTIFIER', 'DETERMINER');

/** So does a member of a coordination in which another member holds: ভাত নয়, মাছ. */
export const isPartlyNegated = (members: readonly Concept[]): boolean =>
  members.some((member) => has(member, 'not')) && !members.every((member) => has(member, 'not'));

/** Whether a phrase makes the verb of its clause negative, as "nobody" and "not quickly" do. */
export function negatesClause(phrase: Concept): boolean {
  if (isClause(phrase)) return false;
  const members = membersOf(phrase);
  return (
    members.every((member) => has(member, 'not')) ||
    members.some((member) => is(member, 'NEGATIVE') || member.links.some((link) => negatesParent(link, member)))
  );
}

const negatesParent = (link: Link, parent: Concept): boolean =>
  !(isNominal(parent) && isNegatedQuality(link)) && negatesClause(link.concept);
