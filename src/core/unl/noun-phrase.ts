/** Nouns, pronouns and the words that modify them. */
import type { Case } from '../morphology/inflection';
import { LINKING_ATTRIBUTES } from './attributes';
import { markerUnderNoun, markerUnderVerb } from './case-markers';
import { clause, type Speaker } from './clause';
import {
  conceptOf,
  enclosed,
  has,
  is,
  isClause,
  isCoordination,
  isNominal,
  linkOf,
  marked,
  spaced,
  unmarked,
  without,
} from './concept';
import type { Concept, Link } from './concept';
import { coordinated, range } from './coordination';
import { entryOf } from './dictionary';
import { splitMarker } from './forms';
import { isNegatedQuality } from './negation';
import { isHonoured } from './predicate';
import { priorityOf, type Marker } from './relations';

const THIRD_PERSON = entryOf('সে', 'he', ['PRO', 'HUMAN']);
const THAT = entryOf('সে', 'that', ['PRO', 'THING']);
const RELATIVE = entryOf('যে', 'which', ['ADJ', 'DEMONSTRATIVE']);
const HONORIFIC: Readonly<Record<string, string>> = { তুমি: 'আপনি', সে: 'তিনি' };
const ORDINALS = ['১ম', '২য়', '৩য়', '৪র্থ', '৫ম', '৬ষ্ঠ', '৭ম', '৮ম', '৯ম', '১০ম'];
const RELATIVE_WORDS = ['who', 'whom', 'which', 'that'];

/** Phrases that Bangla does not put together word by word. */
const IDIOMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'প্রতি দিন': 'প্রতিদিন',
    'প্রতি সকালে': 'প্রতিদিন সকালে',
    'প্রতি বিকেলে': 'প্রতিদিন বিকেলে',
    'প্রতি সন্ধ্যায়': 'প্রতিদিন সন্ধ্যায়',
    'এই সকালে': 'আজ সকালে',
    'এই বিকেলে': 'আজ বিকেলে',
    'এই সন্ধ্যায়': 'আজ সন্ধ্যায়',
    'সেই দিন': 'সেদিন',
    কীয়ের: 'কীসের',
    কীর: 'কীসের',
    কীতে: 'কীসে',
  }),
);

/** Any concept in the role that a marker gives it. */
export function phrase(concept: Concept, marker: Marker, speaker: Speaker): string {
  speaker.count();
  const linking = LINKING_ATTRIBUTES.find((name) => has(concept, name));
  const own = linking && speaker.dictionary.postposition(linking);
  if (own) return phrase(unmarked(concept, linking), own.bangla, speaker);

  const [wanted, postposition] = splitMarker(marker);
  if (isClause(concept)) return spaced(clause(concept, { form: 'verbal noun', case: wanted }, speaker), postposition);
  if (concept.links.some(isCoordination)) return enclosed(concept, coordinated(concept, marker, speaker));
  const end = linkOf(concept, 'fmt');
  if (end) return range(without(concept, end), end.concept, marker, speaker);
  const said = isNominal(concept) ? nounPhrase(concept, marker, speaker) : modifier(concept, marker, speaker);
  const particle = has(concept, 'also') ? 'ও' : has(concept, 'emphasis') ? 'ই' : '';
  return spaced(has(concept, 'only') && 'শুধু', enclosed(concept, said + particle));
}

export const addressed = (concept: Concept, { isPolite }: Speaker): Concept =>
  isPolite && is(concept, 'P2') ? marked(concept, 'respect') : concept;

/** The pronoun that stands for someone or something that has been named. */
export function pronounFor(concept: Concept): Concept {
  const attributes = new Set([...(isHonoured(concept) ? ['respect'] : []), ...(has(concept, 'pl') ? ['pl'] : [])]);
  if (concept.entry.wordClass === 'pronoun') return { ...concept, links: [] };
  return { ...concept, entry: is(concept, 'HUMAN') ? THIRD_PERSON : THAT, attributes, links: [] };
}

/** An adjective, an adverb, a number or a postposition, after the words that it governs. */
function modifier(concept: Concept, marker: Marker, speaker: Speaker): string {
  const { bangla, wordClass } = concept.entry;
  const [wanted, postposition] = splitMarker(marker);
  const governed = wordClass === 'postposition' ? linkOf(concept, 'obj', 'man', 'tim', 'dur', 'plc', 'rsn') : undefined;
  const isCompared = (word: Concept): boolean => linkOf(word, 'bas') !== undefined;
  const before = without(concept, governed)
    .links.toSorted((a, b) => priorityOf(a.relation) - priorityOf(b.relation))
    .flatMap((link) => {
      // After চেয়ে the comparative needs no word of its own.
      const isSaid = link.concept.entry.headword !== 'more' || !(isCompared(concept) || isCompared(link.concept));
      return isSaid ? link : link.concept.links;
    })
    .map((link) => phrase(link.concept, markerUnderVerb(link, concept), speaker));
  const degree = has(concept, 'most') ? 'সবচেয়ে' : has(concept, 'more') && !isCompared(concept) && 'আরও';

  if (governed) {
    const isSpan = is(governed.concept, 'UNIT') && linkOf(governed.concept, 'qua') !== undefined;
    const own = isSpan ? (concept.entry.markers.get('qua') ?? bangla) : bangla;
    return spaced(...before, phrase(governed.concept, marker === '-এর' && own === '-এ' ? marker : own, speaker));
  }
  if (wordClass === 'number') return spaced(...before, numeral(concept, marker, speaker));
  const word = wordClass === 'postposition' ? splitMarker(bangla)[1] : bangla;
  if (wordClass === 'adjective' && marker)
    return spaced(...before, degree, speaker.forms.noun(word, wanted), postposition);
  // An adverb of time or place has its case in it, and gives that up before a postposition: এখান থেকে.
  const isOblique = wordClass === 'adverb' && is(concept, 'TIME', 'PLACE') && wanted !== 'locative' && marker !== '';
  const stem = concept.entry.markers.get('STEM') ?? word;
  const oblique = wanted === 'genitive' ? speaker.forms.noun(stem, wanted) : stem;
  return spaced(...before, degree, isOblique ? spaced(oblique, postposition) : word);
}

function numeral(concept: Concept, marker: Marker, { forms }: Speaker): string {
  const { bangla, headword } = concept.entry;
  const [wanted, postposition] = splitMarker(marker);
  if (has(concept, 'ordinal') || is(concept, 'ORDINAL')) return ORDINALS[parseInt(headword) - 1] ?? `${bangla}তম`;
  const unit = !has(concept, 'moment') ? '' : /^\d{3,4}$/.test(headword) ? ' সাল' : 'টা';
  return spaced(forms.noun(bangla + unit, wanted), postposition);
}

const isQuantity = ({ relation, concept, isReversed }: Link): boolean =>
  !isReversed &&
  (relation === 'qua' ||
    (relation === 'mod' && is(concept, 'NUM', 'QUANTIFIER') && !has(concept, 'ordinal') && !is(concept, 'ORDINAL')));

/** Possessors and other phrases come first, then the demonstrative, the quantity and the adjectives. */
function slotOf(link: Link): number {
  const { relation, concept } = link;
  if (relation === 'pos' || (relation === 'mod' && concept.entry.wordClass === 'pronoun')) return 0;
  if (is(concept, 'DEMONSTRATIVE', 'DETERMINER')) return 2;
  if (isQuantity(link)) return 3;
  if (relation !== 'mod' && relation !== 'aoj' && relation !== 'nam') return 1;
  return !isNominal(concept) ? 4 : is(concept, 'HUMAN') || has(concept, 'def') ? 1 : 5;
}

function nounPhrase(concept: Concept, marker: Marker, speaker: Speaker): string {
  const relative = concept.links.find(({ concept: other, relation, isReversed }) =>
    isReversed ? other.entry.wordClass === 'verb' : relation === 'mod' && isClause(other) && other.links.length > 0,
  );
  if (relative) return relativeClause(without(concept, relative), relative, marker, speaker);

  const aside = concept.links.find((link) => !link.isReversed && has(link.concept, 'parenthesis'));
  if (aside && ['equ', 'cnt', 'nam', 'iof'].includes(aside.relation))
    return spaced(nounPhrase(without(concept, aside), marker, speaker), phrase(aside.concept, '', speaker));

  // A person's name follows the noun and takes its ending: আমার বন্ধু রহিমকে.
  const name = is(concept, 'HUMAN') ? linkOf(concept, 'nam') : undefined;
  if (name) {
    const named = { ...name.concept, entry: { ...name.concept.entry, wordClass: 'noun' as const } };
    return spaced(nounPhrase(unmarked(without(concept, name), 'def'), '', speaker), phrase(named, marker, speaker));
  }

  const [wanted, postposition] = splitMarker(marker);
  const quantity = concept.links.find(isQuantity);
  const slots = concept.links.map((link) => ({ slot: slotOf(link), text: attribute(link, concept, speaker) }));
  if (has(concept, 'indef') && !has(concept, 'pl') && !quantity && (!is(concept, 'MASS') || is(concept, 'UNIT'))) {
    slots.push({ slot: 3, text: is(concept, 'UNIT') ? 'এক' : is(concept, 'HUMAN') ? 'একজন' : 'একটি' });
  }
  const before = spaced(...slots.sort((a, b) => a.slot - b.slot).map(({ text }) => text));
  const said = is(concept, 'SUFFIX')
    ? speaker.forms.noun(before + concept.entry.bangla, wanted)
    : spaced(before, inflected(addressed(concept, speaker), wanted, suffixOf(concept, marker, quantity), speaker));
  return spaced(IDIOMS.get(said) ?? said, postposition);
}

function attribute(link: Link, noun: Concept, speaker: Speaker): string {
  const { concept, relation, isReversed } = link;
  if (isQuantity(link)) return counted(concept, noun, speaker);
  if (relation === 'pos' && concept.referent === speaker.owner && is(concept, 'PRO') && concept.links.length === 0) {
    return is(concept, 'PL') || has(concept, 'pl') ? 'নিজেদের' : 'নিজের';
  }
  if (relation === 'pos' && concept.isRepeat && is(concept, 'HUMAN'))
    return phrase(pronounFor(concept), '-এর', speaker);
  if (isNegatedQuality(link)) return spaced(phrase(concept, '', speaker), 'নয় এমন');
  const marker = markerUnderNoun(link, noun);
  const isQuality = !isNominal(concept) && !isClause(concept) && concept.entry.wordClass !== 'postposition';
  const isDay = concept.entry.wordClass === 'adverb' && !is(noun, 'TIME');
  const isBare = isReversed || (isQuality && !isDay && !splitMarker(marker)[1]);
  return phrase(concept, isBare ? '' : marker, speaker);
}

/** A count takes a classifier unless it measures: ৩টি বই and ৩ জন ছাত্র, but ৩ কেজি. */
function counted(quantity: Concept, noun: Concept, speaker: Speaker): string {
  const said = phrase(quantity, '', speaker);
  if (!is(quantity, 'NUM', 'COUNTED') || is(noun, 'UNIT', 'SUFFIX') || said.endsWith('%')) return said;
  const classifier = is(noun, 'HUMAN') ? 'জন' : 'টি';
  if (/[০-৯]$/.test(said)) return classifier === 'জন' ? `${said} জন` : said + classifier;
  return said.replace(/দুই$/, 'দু') + classifier;
}

/** The classifier that makes a noun definite, or its plural suffix. */
function suffixOf(concept: Concept, marker: Marker, quantity: Link | undefined): string | undefined {
  const determiners = concept.links.map((link) => link.concept);
  if (quantity || determiners.some((word) => is(word, 'DETERMINER'))) return undefined;
  const isPointedAt = determiners.some((word) => is(word, 'DEMONSTRATIVE'));
  const isDefinite = has(concept, 'def') || isPointedAt;
  if (
    has(concept, 'pl') ||
    is(concept, 'PL') ||
    determiners.some((word) => is(word, 'PL') && is(word, 'DEMONSTRATIVE'))
  ) {
    if (is(concept, 'COLLECTIVE') || (has(concept, 'indef') && !is(concept, 'HUMAN'))) return undefined;
    if (is(concept, 'HUMAN')) return 'রা';
    if (has(concept, 'generic') || (is(concept, 'MASS', 'UNIT') && !isDefinite)) return undefined;
    return is(concept, 'ANIMAL') && !isDefinite && has(concept, 'subject') ? 'রা' : 'গুলো';
  }
  if (is(concept, 'THING')) return is(concept, 'WH') ? undefined : 'টি';
  if (!isDefinite || is(concept, 'MASS', 'NAME', 'KIN', 'TIME', 'COLLECTIVE', 'PRO') || isHonoured(concept))
    return undefined;
  // One classifier makes the whole phrase definite: গোলাপটির রং.
  if (!isPointedAt && determiners.some((word) => isNominal(word) && has(word, 'def'))) return undefined;
  // A place or a tool is definite without saying so: বাজারে, কলম দিয়ে.
  const isCentral =
    marker === '' || marker === '-কে' || has(concept, 'subject') || (marker === '-এর' && !is(concept, 'PLACE'));
  return isCentral || is(concept, 'HUMAN', 'ANIMAL') ? 'টি' : undefined;
}

function inflected(concept: Concept, wanted: Case, suffix: string | undefined, { forms }: Speaker): string {
  const { bangla, wordClass } = concept.entry;
  if (wordClass !== 'pronoun' || is(concept, 'THING')) return forms.noun(bangla, wanted, suffix);
  const polite = has(concept, 'respect') ? HONORIFIC[bangla] : is(concept, 'P2') && has(concept, 'intimate') && 'তুই';
  const head = polite || bangla;
  return forms.pronoun(head, wanted, suffix === 'রা') ?? forms.pronoun(head, wanted, false) ?? forms.noun(head, wanted);
}

/** Bangla names the noun inside the clause, and takes it up again with a pronoun: যে ছেলেটি গান গায় সে. */
function relativeClause(noun: Concept, link: Link, marker: Marker, speaker: Speaker): string {
  const verb = link.concept;
  const gap = verb.links.find(
    ({ concept }) =>
      concept.links.length === 0 &&
      (concept.referent === noun.referent || RELATIVE_WORDS.includes(concept.entry.headword)),
  );
  const relation = link.isReversed ? link.relation : (gap?.relation ?? (linkOf(verb, 'agt', 'aoj') ? 'obj' : 'agt'));
  const which = { relation: 'mod', concept: conceptOf(RELATIVE) };
  const named = marked({ ...unmarked(noun, 'indef'), links: [which, ...noun.links] }, 'topic');
  const links = [{ relation, concept: named }, ...without(verb, gap).links];
  return spaced(clause({ ...verb, links }, {}, speaker), phrase(pronounFor(noun), marker, speaker));
}
