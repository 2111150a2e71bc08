/** The paper's syntactic linearisation: the subject, the other phrases by the priority of their relations, the verb. */
import { markerUnderVerb } from './case-markers';
import {
  conceptOf,
  enclosed,
  has,
  is,
  isClause,
  isCoordination,
  linkOf,
  listed,
  marked,
  membersOf,
  spaced,
  TENSES,
  unmarked,
} from './concept';
import type { Concept, Link } from './concept';
import { entryOf, type Dictionary } from './dictionary';
import type { Forms } from './forms';
import { negatesClause } from './negation';
import { addressed, phrase, pronounFor } from './noun-phrase';
import { isCommand, personOf, predicateOf, withPolitenessOf, type Predicate } from './predicate';
import { priorityOf } from './relations';
import { subordinate } from './subordinate';
import { subjectMarker, verbGroup, type VerbForm } from './verb-group';

export interface Speaker {
  readonly forms: Forms;
  readonly dictionary: Dictionary;
  /** It is told of each phrase and clause, and throws when there are too many. */
  readonly count: () => void;
  readonly isAsking?: boolean;
  /** Whoever is আপনি once in a sentence is so throughout. */
  readonly isPolite?: boolean;
  /** The referent of a subject in the genitive, which is নিজের where it also owns something. */
  readonly owner?: string;
}

export interface Setting extends Pick<VerbForm, 'form' | 'case'> {
  /** A subject that has been said already, and is left out here. */
  readonly understood?: Concept;
  /** One that has been said already, and is a pronoun here. */
  readonly named?: Concept;
  /** Whether this clause carries the কি of a question. */
  readonly asks?: boolean;
}

const YOU = entryOf('তুমি', 'you', ['PRO', 'HUMAN', 'P2']);
const WE = entryOf('আমি', 'we', ['PRO', 'HUMAN', 'P1', 'PL']);
/** Attributes that Bangla says with an adverb. */
const ADVERBS = Object.entries({
  probability: 'সম্ভবত',
  perhaps: 'হয়তো',
  certain: 'অবশ্যই',
  inevitable: 'নিশ্চয়ই',
  insistence: 'যেভাবেই হোক',
  'if-only': 'যদি',
  just: 'এইমাত্র',
  soon: 'শীঘ্রই',
  yet: 'এখনো',
  repeat: 'বারবার',
});
/** Those that it says at the start of the clause. */
const OPENINGS = Object.entries({
  conclusion: 'অতএব',
  consequence: 'ফলে',
  regret: 'দুর্ভাগ্যবশত',
  expectation: 'আশা করা যায়',
  request: 'দয়া করে',
});
/** What coordinated verbs take from the main one when they have no tense of their own. */
const SHARED_ATTRIBUTES = [...TENSES, 'progress', 'complete', 'custom', 'imperative', 'ability', 'respect'];
const TIME_RELATIONS = ['tim', 'tmf', 'tmt'];

export function clause(concept: Concept, setting: Setting, speaker: Speaker): string {
  const joinsClauses = (link: Link): boolean =>
    isCoordination(link) && (isClause(link.concept) || concept.entry.wordClass === 'verb');
  const relation = concept.links.find(joinsClauses)?.relation;
  if (!relation) return enclosed(concept, simpleClause(predicateOf(concept), setting, speaker));

  const members = membersOf(concept, (link) => link.relation === relation && joinsClauses(link));
  const mainSubject = predicateOf(concept).subject;
  const mainIndex = members.findIndex(({ attributes }) => attributes === concept.attributes);
  let previous = setting.understood;
  const said = members.map((member, i) => {
    const hasTense = has(member, ...TENSES);
    const inherited = hasTense ? [] : SHARED_ATTRIBUTES.filter((name) => has(concept, name));
    const predicate = predicateOf(marked(member, ...inherited));
    const own = predicate.subject;
    // The subject is said in full in the first clause that has it, wherever the expression described it.
    const isMain = own
      ? own.referent === mainSubject?.referent && (own.links.length === 0 || i === mainIndex)
      : !is(member, 'IMPERSONAL');
    const subject = isMain ? (mainSubject ?? previous) : own;
    const isUnderstood =
      subject !== undefined &&
      subject === previous &&
      subjectMarker(member) === subjectMarker(members[i - 1] ?? member);
    const inner = {
      ...setting,
      asks: setting.asks && i === 0,
      understood: isUnderstood ? subject : setting.understood,
    };
    // An "or" among the members of an "and" is a coordination of its own, and so is the reverse.
    const text = member.links.some(joinsClauses)
      ? clause(withSubject(marked(member, ...inherited), own ? undefined : subject), inner, speaker)
      : simpleClause({ ...predicate, subject: isUnderstood ? undefined : subject }, inner, speaker);
    previous = subject;
    return text;
  });
  const isContrast = members.some((member) => has(member, 'contrast', 'although'));
  const conjunction = relation === 'or' ? (speaker.isAsking ? 'নাকি' : 'অথবা') : isContrast ? 'কিন্তু' : 'এবং';
  return enclosed(concept, listed(said, conjunction));
}

const withSubject = (verb: Concept, subject: Concept | undefined): Concept =>
  subject ? { ...verb, links: [{ relation: 'agt', concept: subject }, ...verb.links] } : verb;

function simpleClause(given: Predicate, setting: Setting, speaker: Speaker): string {
  speaker.count();
  const { head, complement } = given;
  const { understood, named, form = has(head, 'if-only') ? 'supposed' : undefined } = setting;
  const implied = has(head, 'invitation') ? WE : isCommand(head) ? YOU : undefined;
  const isInvited = implied === WE && given.subject !== undefined && is(given.subject, 'P2');
  const found = isInvited ? conceptOf(WE) : (given.subject ?? understood ?? (implied && conceptOf(implied)));
  const subject = found && !is(head, 'IMPERSONAL') ? withPolitenessOf(head, addressed(found, speaker)) : given.subject;
  // A clause with an object and nobody who acts is passive.
  const isAgentless =
    given.kind === 'action' && !found && !form && !is(head, 'IMPERSONAL') && linkOf(head, 'obj') !== undefined;
  const predicate: Predicate = isAgentless && !subjectMarker(head) ? { ...given, kind: 'passive' } : given;

  const isKnown = (other?: Concept): boolean => subject?.referent === other?.referent && subject?.links.length === 0;
  const isSilent =
    !given.subject ||
    isKnown(understood) ||
    (implied !== undefined && is(given.subject, 'P1', 'P2') && given.subject.links.length === 0) ||
    (is(head, 'IMPERSONAL') &&
      ['it', head.entry.headword].includes(given.subject.entry.headword) &&
      given.subject.links.length === 0);
  const marker = subjectMarker(head);

  const parts: { priority: number; text: string }[] = [];
  if (subject && !isSilent) {
    const spoken = isKnown(named) && is(subject, 'HUMAN') ? pronounFor(subject) : asSubject(subject, head);
    const isAccused = form === 'infinitive' && is(subject, 'HUMAN');
    const text = phrase(spoken, marker ?? (isAccused ? '-কে' : ''), speaker);
    parts.push({ priority: isPresented(predicate, subject) ? priorityOf('obj') : 0, text });
  }
  // The কি of a question follows the subject, or the verb where no subject leads.
  const asksFirst = setting.asks && parts[0]?.priority === 0;
  if (asksFirst) parts.push({ priority: 0, text: 'কি' });
  for (const [name, text] of ADVERBS) if (has(head, name)) parts.push({ priority: priorityOf('tim'), text });

  const outside = { front: [] as string[], end: [] as string[] };
  for (const link of head.links) {
    const inner = subordinate(link, head, subject, speaker);
    if (inner && inner.place !== 'inside') outside[inner.place].push(inner.text);
    else
      parts.push({
        priority: placeOf(link, predicate, inner !== undefined),
        text:
          inner?.text ??
          argument(link, predicate, { ...speaker, owner: marker === '-এর' ? subject?.referent : undefined }),
      });
  }

  const phrases = [subject, complement, ...head.links.map(({ concept }) => concept)];
  const isNegative = has(head, 'not') || phrases.some((concept) => concept && negatesClause(concept));
  const person =
    marker || predicate.kind === 'passive'
      ? 'third'
      : has(head, 'respect') && !subject
        ? 'honorific'
        : personOf(subject);
  const asksPlace =
    predicate.kind === 'existence' &&
    !marker &&
    !isNegative &&
    !has(head, 'past', 'future') &&
    head.links.some(({ concept }) => is(concept, 'WH') && is(concept, 'PLACE'));
  return spaced(
    ...outside.front,
    ...OPENINGS.map(([name, text]) => has(head, name) && text),
    has(head, 'invitation') && (has(head, 'respect') ? 'চলুন' : 'চলো'),
    ...parts.sort((a, b) => a.priority - b.priority).map(({ text }) => text),
    complement && phrase(unmarked(complement, 'pl', 'def'), '', speaker),
    !(asksPlace && !form) && verbGroup(predicate, { person, isNegative, form, case: setting.case }, speaker.forms),
    setting.asks && !asksFirst && 'কি',
    ...outside.end,
  );
}

/** The paper's bare `girl` is বালিকাটি: words like it name a particular person when they are the subject. */
function asSubject(subject: Concept, verb: Concept): Concept {
  const isBare = subject.links.length === 0 && !has(subject, 'indef', 'generic', 'pl');
  return marked(subject, 'subject', ...(isBare && is(subject, 'PARTICULAR') && !is(verb, 'IMPERSONAL') ? ['def'] : []));
}

/** Something new is named after its place: টেবিলের উপর একটি বই আছে. */
function isPresented({ kind, head, complement }: Predicate, subject: Concept): boolean {
  if (kind !== 'existence' || complement || subjectMarker(head)) return false;
  const isKnown = has(subject, 'def') || is(subject, 'PRO', 'NAME', 'KIN') || linkOf(subject, 'pos') !== undefined;
  return !isKnown || is(subject, 'NEGATIVE');
}

function argument(link: Link, { head, kind }: Predicate, speaker: Speaker): string {
  const { relation, concept } = link;
  if (kind === 'passive' && relation === 'agt') return phrase(concept, '-এর দ্বারা', speaker);
  if (has(concept, 'vocative')) return `${phrase(concept, '', speaker)},`;
  const isHabit = !has(head, 'past', 'future', 'progress', 'complete') && !isCommand(head);
  const isKind =
    relation === 'obj' &&
    isHabit &&
    !has(concept, 'def') &&
    !is(concept, 'HUMAN', 'PRO') &&
    concept.links.every((other) => is(other.concept, 'ADJ') && !is(other.concept, 'DEMONSTRATIVE'));
  const said = isKind
    ? marked(concept, 'generic')
    : TIME_RELATIONS.includes(relation)
      ? marked(concept, 'moment')
      : concept;
  const isQuality = relation === 'man' && concept.entry.wordClass === 'adverb';
  return phrase(said, isQuality ? '' : markerUnderVerb(link, head), speaker);
}

function placeOf(link: Link, { head: verb, kind }: Predicate, isClausal: boolean): number {
  const { relation, concept } = link;
  if (has(concept, 'vocative') || relation === 'shd') return -2;
  if (has(concept, 'topic') && relation === 'obj' && !is(concept, 'WH')) return -1;
  if (relation === 'obj' && isClausal) return priorityOf('plt') + 0.5;
  if (relation === 'obj' && kind === 'passive') return 0;
  if (concept.entry.wordClass === 'adverb') {
    if (is(concept, 'OPENING')) return -1;
    if (is(concept, 'TIME', 'SENTENCE') && !['tmf', 'tmt'].includes(relation)) return priorityOf('tim') - 0.5;
    if (is(concept, 'DEGREE')) return priorityOf('plt') + 0.75;
  }
  // Whoever receives comes before what is given, and a person who is the object before the manner.
  const isPerson = markerUnderVerb(link, verb) === '-কে';
  return isPerson ? priorityOf(relation === 'obj' ? 'cnt' : 'ptn') : priorityOf(relation);
}
