/** A whole sentence: its heading, its clause or phrase, and the mark at its end. */
import { clause, type Speaker } from './clause';
import { enclosed, has, is, isClause, linkOf, spaced, TENSES, unmarked, without, type Concept } from './concept';
import { ENCLOSING_ATTRIBUTES } from './attributes';
import { negatesClause } from './negation';
import { phrase } from './noun-phrase';
import { addressesPolitely, mentions } from './predicate';

export function sentence(tree: Concept, given: Speaker): string {
  const heading = linkOf(tree, 'shd');
  // Quotation marks and brackets go around the end mark too.
  const root = unmarked(without(tree, heading), ...ENCLOSING_ATTRIBUTES.keys());
  const anywhere = (test: (concept: Concept) => boolean): boolean => test(root) || mentions(root, test);
  const hasQuestionWord = anywhere((concept) => is(concept, 'WH'));
  const isAsking = hasQuestionWord || anywhere((concept) => has(concept, 'interrogative'));
  const speaker = { ...given, isAsking, isPolite: addressesPolitely(root) };
  const isFinite = isClause(root) || has(root, ...TENSES) || linkOf(root, 'agt', 'plc') !== undefined;
  const text = isFinite
    ? clause(root, { asks: isAsking && !hasQuestionWord }, speaker)
    : spaced(phrase(root, '', speaker), negatesClause(root) && 'নয়');
  return spaced(heading && `${headingOf(heading.concept, speaker)}:`, enclosed(tree, text + endOf(root, isAsking)));
}

/** The number of a chapter or a section follows its noun, and counts nothing. */
function headingOf(concept: Concept, speaker: Speaker): string {
  const number = concept.links.find((link) => is(link.concept, 'NUM') && !has(link.concept, 'ordinal'));
  return spaced(phrase(without(concept, number), '', speaker), number && phrase(number.concept, '', speaker));
}

function endOf(root: Concept, isAsking: boolean): string {
  if (has(root, 'confirmation')) return ', তাই না?';
  if (has(root, 'exclamation', 'if-only')) return isAsking && has(root, 'interrogative') ? '?!' : '!';
  return isAsking ? '?' : has(root, 'title') ? '' : '।';
}
