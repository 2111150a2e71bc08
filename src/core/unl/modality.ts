/** Attributes whose Bangla depends on the subject or the tense, put in terms of those that have one form. */
import { has, is, isCoordination, linkOf, marked, TENSES, unmarked, type Concept } from './concept';

/** "You may not go" is তুমি যেতে পারবে না, and in the past পারতে না. */
const forbidden = (verb: Concept): string[] => ['ability', 'not', has(verb, 'past') ? 'custom' : 'future'];

const REWRITES = Object.entries<(verb: Concept, subject?: Concept) => string[]>({
  'grant-not': forbidden,
  // Only the hearer can be given a command.
  'obligation-not': (verb, subject) =>
    (!subject || is(subject, 'P2')) && !has(verb, 'past') ? ['imperative', 'not'] : forbidden(verb),
  // পারা with a negation or in the past tells of an ability, and no longer of a doubt.
  may: (verb) => [has(verb, 'not', 'past', 'progress', 'complete', 'ability') ? 'perhaps' : 'ability'],
  // A wish is the speaker's, so চাওয়া says it only where the speaker is the subject.
  wish: (verb, subject) =>
    (!subject || is(subject, 'P1')) && !has(verb, 'unreal', 'ability') ? ['want'] : ['if-only', 'unreal'],
  will: (verb) => [has(verb, 'past') ? 'want' : 'future'],
});

/** `shared` is the subject of the verb that this one is coordinated with. */
export function withModality(concept: Concept, shared?: Concept): Concept {
  const subject = linkOf(concept, 'agt', 'aoj', ...(is(concept, 'INTRANSITIVE') ? ['obj'] : []))?.concept ?? shared;
  const added = REWRITES.flatMap(([name, rewrite]) => (has(concept, name) ? rewrite(concept, subject) : []));
  const links = concept.links.map((link) => ({
    ...link,
    concept: withModality(link.concept, isCoordination(link) ? subject : undefined),
  }));
  if (added.length === 0) return { ...concept, links };
  return marked(unmarked({ ...concept, links }, ...(added.includes('future') ? TENSES : [])), ...added);
}
