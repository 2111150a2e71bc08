/** The verb of a clause, with its tense, aspect, mood, modal and negation. */
import type { Case, NonFinite, Person, Tense } from '../morphology/inflection';
import { has, is, linkOf, spaced, unmarked, type Concept } from './concept';
import { splitCompound, type Forms } from './forms';
import { isCommand, type Predicate } from './predicate';
import type { Marker } from './relations';

export interface VerbForm {
  readonly person: Person;
  readonly isNegative: boolean;
  /** `supposed` is the finite form after যদি and যাতে, which has no future and puts না first. */
  readonly form?: NonFinite | 'supposed';
  readonly case?: Case;
}

interface Modal {
  readonly attribute: string;
  readonly takes: NonFinite;
  readonly verb: string;
  readonly subject?: Marker;
}

/** From the innermost out. */
const MODALS: readonly Modal[] = [
  { attribute: 'begin', takes: 'infinitive', verb: 'শুরু করা' },
  { attribute: 'end', takes: 'verbal noun', verb: 'শেষ করা' },
  { attribute: 'continue', takes: 'infinitive', verb: 'থাকা' },
  { attribute: 'unavoidable', takes: 'infinitive', verb: 'বাধ্য হওয়া' },
  { attribute: 'ability', takes: 'infinitive', verb: 'পারা' },
  { attribute: 'want', takes: 'infinitive', verb: 'চাওয়া' },
  { attribute: 'obligation', takes: 'infinitive', verb: 'হওয়া', subject: '-কে' },
  { attribute: 'should', takes: 'verbal noun', verb: 'উচিত হওয়া', subject: '-এর' },
];

const IS_NOT: Readonly<Record<Person, string>> = {
  first: 'নই',
  intimate: 'নোস',
  familiar: 'নও',
  third: 'নয়',
  honorific: 'নন',
};

export const MODAL_ATTRIBUTES = MODALS.map(({ attribute }) => attribute);

const modalsOf = (verb: Concept): Modal[] => MODALS.filter(({ attribute }) => has(verb, attribute));

/** The passive and the aspects of the future have no endings of their own. */
function auxiliariesOf(verb: Concept, kind: Predicate['kind']): Pick<Modal, 'takes' | 'verb'>[] {
  if (kind === 'passive') return [{ takes: 'verbal noun', verb: 'হওয়া' }];
  if (kind !== 'action' || !has(verb, 'future') || !has(verb, 'progress', 'complete') || is(verb, 'STATIVE')) return [];
  return [{ takes: has(verb, 'progress') && !is(verb, 'POSTURE') ? 'infinitive' : 'participle', verb: 'থাকা' }];
}

/** The marker of a subject that the verb does not agree with, as in আমার আছে and আমাকে যেতে হবে. */
export function subjectMarker(verb: Concept): Marker | undefined {
  return verb.entry.markers.get('agt') ?? modalsOf(verb).at(-1)?.subject;
}

export function verbGroup({ head, kind }: Predicate, wanted: VerbForm, forms: Forms): string {
  const cognate = linkOf(head, 'obj') ? undefined : head.entry.markers.get('OBJECT');
  const said: (string | undefined)[] = [cognate];
  let lemma = kind === 'existence' ? 'থাকা' : head.entry.bangla;
  const modals = modalsOf(head);
  for (const { takes, verb } of [...auxiliariesOf(head, kind), ...modals]) {
    const [rest, last] = splitCompound(lemma);
    said.push(rest, forms.verb(last, { tense: takes }));
    lemma = verb;
  }
  const [rest, last] = splitCompound(lemma);
  const { form, isNegative, person } = wanted;
  if (form && form !== 'supposed') {
    return spaced(...said, rest, isNegative && 'না', forms.verb(last, { tense: form, case: wanted.case }));
  }

  const modal = modals.at(-1)?.attribute;
  // One who is sitting has sat and stays so: বসে আছে.
  const isHeld = is(head, 'POSTURE') && has(head, 'progress') && !modal && !has(head, 'future');
  if (isHeld && !form) {
    const staying = verbGroup({ head: unmarked(head, 'progress'), kind: 'existence' }, wanted, forms);
    return spaced(rest, forms.verb(last, { tense: 'participle' }), staying);
  }
  const isUnsaid = modal ? modal === 'should' : kind === 'copula' || is(head, 'VERBLESS');
  // To stay is to be there, in all but the simple present.
  const isThere = kind === 'existence' || (is(head, 'CONTINUOUS') && has(head, 'past', 'progress'));
  const isBeing = (isUnsaid || (isThere && !modal)) && !form && !isCommand(head) && !has(head, 'unreal');
  if (isBeing && (modal || !has(head, 'future', 'custom'))) {
    // The tables hold আছে and ছিল as the continuous tenses of থাকা.
    const being = (tense: Tense): string => forms.verb('থাকা', { tense, person });
    if (has(head, 'past')) return spaced(...said, rest, being('past continuous'), isNegative && 'না');
    if (isNegative) return spaced(...said, rest, modal || kind === 'copula' ? IS_NOT[person] : 'নেই');
    return spaced(...said, rest, !isUnsaid && being('present continuous'));
  }

  const tense = tenseOf(head, wanted, modal);
  if (form) return spaced(...said, rest, isNegative && 'না', forms.verb(last, { tense, person }));
  if (isNegative && tense.endsWith('perfect')) {
    return spaced(...said, rest, forms.verb(last, { tense: 'present perfect', person, negative: true }));
  }
  return spaced(...said, rest, forms.verb(last, { tense, person }), isNegative && 'না');
}

function tenseOf(verb: Concept, { person, isNegative, form }: VerbForm, modal?: string): Tense {
  if (isCommand(verb) && person !== 'first') {
    if (!isNegative && !has(verb, 'future')) return 'imperative';
    return person === 'familiar' ? 'future imperative' : person === 'intimate' ? 'present' : 'future';
  }
  if (has(verb, 'unreal')) return 'habitual past';
  if (form) return has(verb, 'past') ? 'habitual past' : 'present';
  if (has(verb, 'invitation')) return 'present';
  if (has(verb, 'future')) return 'future';
  const isState = modal ? modal === 'ability' && !isNegative : is(verb, 'STATIVE');
  const isGoingOn = has(verb, 'progress') && !isState;
  if (has(verb, 'past')) {
    if (modal === 'continue') return 'past';
    // The paper says a plain past with the past perfect: গেয়েছিল.
    return isGoingOn ? 'past continuous' : has(verb, 'custom') || isState ? 'habitual past' : 'past perfect';
  }
  if (modal === 'obligation') return has(verb, 'custom') ? 'present' : 'future';
  if (isGoingOn) return 'present continuous';
  if (isState) return 'present';
  const hasLasted = has(verb, 'complete', 'just') || (has(verb, 'yet') && isNegative);
  return hasLasted ? 'present perfect' : 'present';
}
