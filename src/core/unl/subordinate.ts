/** Clauses inside clauses: of time, reason, purpose and condition, and those that are objects. */
import type { NonFinite } from '../morphology/inflection';
import { LINKING_ATTRIBUTES } from './attributes';
import { markerUnderVerb } from './case-markers';
import { clause, type Speaker } from './clause';
import {
  has,
  is,
  isClause,
  linkOf,
  marked,
  spaced,
  TENSES,
  unmarked,
  without,
  type Concept,
  type Link,
} from './concept';
import { splitMarker } from './forms';
import { mentions, predicateOf } from './predicate';
import type { Marker } from './relations';
import { subjectMarker } from './verb-group';

export interface Subordinate {
  readonly text: string;
  /** Before the main clause, after it, or among its phrases where its relation belongs. */
  readonly place: 'front' | 'end' | 'inside';
}

/** A finite clause between two words, a non-finite one, or a verbal noun with a marker. */
type Frame =
  | { readonly opening: string; readonly closing?: string; readonly form?: 'supposed' }
  | { readonly nonFinite: NonFinite; readonly marker?: Marker; readonly isDoubled?: true };

const gerund = (marker: Marker): Frame => ({ nonFinite: 'verbal noun', marker });
const WHEN: Frame = { opening: 'যখন', closing: 'তখন' };
const WHERE: Frame = { opening: 'যেখানে', closing: 'সেখানে' };
const THAT: Frame = { opening: 'যে' };
const IF: Frame = { opening: 'যদি', closing: 'তাহলে', form: 'supposed' };
const ALTHOUGH: Frame = { opening: 'যদিও', closing: 'তবু' };
const BECAUSE: Frame = { opening: 'কারণ' };
const SO_THAT: Frame = { opening: 'যাতে', form: 'supposed' };

/** By relation or linking word: the frame for a clause that shares the main subject, and for one with its own. */
const FRAMES: ReadonlyMap<string, readonly [shared: Frame, own?: Frame]> = new Map(
  Object.entries<readonly [Frame, Frame?]>({
    tim: [WHEN],
    when: [WHEN],
    plc: [WHERE],
    plt: [WHERE],
    after: [{ nonFinite: 'participle' }, gerund('-এর পর')],
    seq: [{ nonFinite: 'participle' }, gerund('-এর পর')],
    dur: [gerund('-এর সময়'), WHEN],
    while: [gerund('-এর সময়'), WHEN],
    coo: [{ nonFinite: 'infinitive', isDoubled: true }, WHEN],
    since: [gerund('-এর পর থেকে')],
    tmf: [gerund('-এর পর থেকে')],
    man: [{ nonFinite: 'participle' }],
    met: [{ nonFinite: 'participle' }],
    without: [{ nonFinite: 'participle' }],
    con: [{ nonFinite: 'conditional' }],
    unless: [{ nonFinite: 'conditional' }],
    if: [IF],
    although: [ALTHOUGH],
    though: [ALTHOUGH],
    rsn: [BECAUSE],
    because: [BECAUSE],
    but: [{ opening: 'কিন্তু' }],
    pur: [gerund('-এর জন্য'), SO_THAT],
    so_that: [SO_THAT],
    in_order_to: [gerund('-এর জন্য'), SO_THAT],
  }),
);

/** The word that opens a clause whose relation points back at the main one, as `rsn(cry, go.@entry)` does. */
export const SEQUELS: Readonly<Record<string, string | undefined>> = {
  rsn: 'তাই',
  con: 'তাহলে',
  seq: 'তারপর',
  tim: 'তখন',
  dur: 'তখন',
  coo: 'সেই সঙ্গে',
  obj: 'তা',
};

/** Bangla says "until he comes" as "up to his not coming". */
const NEGATED = ['until', 'till', 'tmt', 'unless', 'without'];
const CONJUNCTIONS = ['after', 'although', 'because', 'before', 'if', 'since', 'unless', 'until', 'when', 'while'];
const COMPLEMENTS = ['obj', 'cnt', 'gol'];

/** The clause under a link, or undefined if the link leads to a phrase. `subject` is that of the main clause. */
export function subordinate(
  link: Link,
  main: Concept,
  subject: Concept | undefined,
  speaker: Speaker,
): Subordinate | undefined {
  const { relation, concept: child } = link;
  if (link.isReversed) {
    const said = isClause(child) && clause(child, {}, speaker);
    return said ? { text: spaced(SEQUELS[relation], said), place: 'end' } : undefined;
  }
  const governed =
    child.entry.wordClass === 'postposition' && child.links.length === 1 ? child.links[0].concept : undefined;
  if (!isClause(governed ?? child)) return undefined;
  const inner = COMPLEMENTS.includes(relation) ? (governed ?? child) : withConjunction(governed ?? child);

  const linking = governed ? child.entry.headword : LINKING_ATTRIBUTES.find((name) => has(inner, name));
  const name = linking ?? relation;
  const own = predicateOf(inner).subject;
  const isSameAs = (other?: Concept): boolean => own?.referent === other?.referent && own?.links.length === 0;
  const isImpersonal = is(inner, 'IMPERSONAL');
  const isShared = own ? isSameAs(subject) && !subjectMarker(inner) : !isImpersonal;
  // In "he told me to go" the one who goes is named once.
  const controller = main.links.find((other) => other !== link && isSameAs(other.concept))?.concept;
  const isControlled = controller !== undefined && !has(inner, ...TENSES) && [...COMPLEMENTS, 'pur'].includes(name);

  const [shared, apart = shared] = FRAMES.get(name) ?? complementFrames(link, inner, main, linking, speaker);
  const isErrand = name === 'pur' && is(main, 'MOTION') && isShared;
  const frame: Frame = isErrand || isControlled ? { nonFinite: 'infinitive' } : isShared ? shared : apart;
  const said = unmarked(NEGATED.includes(name) ? marked(inner, 'not') : inner, ...LINKING_ATTRIBUTES);

  if ('opening' in frame) {
    const needsTense = frame !== THAT && !frame.form && !has(said, ...TENSES) && has(main, 'past');
    const tensed = needsTense
      ? marked(said, 'past')
      : frame === IF && has(main, 'unreal')
        ? marked(said, 'unreal')
        : said;
    const setting = {
      form: frame.form,
      understood: own ? undefined : subject,
      named: frame.closing ? undefined : subject,
    };
    const hasQuestionWord = is(said, 'WH') || mentions(said, (word) => is(word, 'WH'));
    const isQuoted = has(said, 'double_quote', 'single_quote');
    const isWhether = frame === THAT && has(said, 'interrogative') && !hasQuestionWord;
    const opening = frame === THAT && (hasQuestionWord || isWhether || isQuoted) ? '' : frame.opening;
    // Quoted words are the speaker's own, so their subject stays as it is, and their question is a direct one.
    const words = clause(tensed, isQuoted ? { asks: isWhether } : setting, speaker);
    const text = spaced(opening, words, isWhether && !isQuoted && 'কি না', frame.closing);
    return { text, place: frame.closing ? 'front' : 'end' };
  }
  const [wanted, postposition] = splitMarker(frame.marker ?? '');
  const understood = isControlled ? controller : isShared ? subject : undefined;
  const text = clause(said, { form: frame.nonFinite, case: wanted, understood }, speaker);
  const echo = frame.isDoubled && text.slice(text.lastIndexOf(' ') + 1);
  const isInside = isShared || isControlled || COMPLEMENTS.includes(name);
  return { text: spaced(text, echo, postposition), place: isInside ? 'inside' : 'front' };
}

/** Some expressions hang "after" or "when" on the verb of its clause. It then counts as the attribute of that name. */
function withConjunction(verb: Concept): Concept {
  const word = verb.links.find(
    ({ concept }) => concept.links.length === 0 && CONJUNCTIONS.includes(concept.entry.headword),
  );
  return word ? marked(without(verb, word), word.concept.entry.headword) : verb;
}

function complementFrames(
  link: Link,
  inner: Concept,
  main: Concept,
  linking: string | undefined,
  speaker: Speaker,
): [Frame, Frame?] {
  const word = speaker.dictionary.postposition(linking ?? '');
  if (word) return [gerund(word.bangla)];
  if (!COMPLEMENTS.includes(link.relation)) return [gerund(markerUnderVerb(link, main))];
  const isReported = is(main, 'REPORT') && (linkOf(inner, 'agt', 'aoj') !== undefined || has(inner, ...TENSES));
  if (isReported) return [THAT];
  const marker = main.entry.markers.get('CLAUSE');
  return [
    marker === undefined ? { nonFinite: 'infinitive' } : gerund(marker),
    is(main, 'PERCEPTION') ? { nonFinite: 'infinitive' } : THAT,
  ];
}
