/** Phrases of equal rank: those joined by "and" or "or", and the two ends of a range. */
import { ENCLOSING_ATTRIBUTES } from './attributes';
import type { Speaker } from './clause';
import { has, isCoordination, listed, marked, membersOf, spaced, unmarked, type Concept } from './concept';
import { splitMarker } from './forms';
import { isPartlyNegated } from './negation';
import { phrase } from './noun-phrase';
import type { Marker } from './relations';

/** Nouns share the ending of the last, while each pronoun and each place has its own. */
export function coordinated(concept: Concept, marker: Marker, speaker: Speaker): string {
  const { relation } = concept.links.find(isCoordination)!;
  const members = membersOf(unmarked(concept, ...ENCLOSING_ATTRIBUTES.keys()), (link) => link.relation === relation);
  if (isPartlyNegated(members)) {
    const say = (member: Concept): string =>
      has(member, 'not')
        ? `${phrase(member, marker, speaker)} নয়`
        : spaced(has(member, 'contrast') && 'বরং', phrase(member, marker, speaker));
    return members.map(say).join(', ');
  }
  const [wanted] = splitMarker(marker);
  const ending = wanted === 'nominative' ? '' : marker.split(' ')[0];
  const said = members.map((member, i) => {
    const isMarked = member.entry.wordClass === 'pronoun' || wanted === 'locative' || has(member, 'pl', 'def');
    return phrase(member, i === members.length - 1 ? marker : isMarked ? ending : '', speaker);
  });
  const isContrast = members.some((member) => has(member, 'contrast'));
  const conjunction = relation === 'or' ? (speaker.isAsking ? 'নাকি' : 'বা') : isContrast ? 'কিন্তু' : 'ও';
  return listed(said, conjunction);
}

/** `fmt(a, z)` is "from a to z". */
export function range(start: Concept, end: Concept, marker: Marker, speaker: Speaker): string {
  const until = spaced('পর্যন্ত', splitMarker(marker)[1]);
  const last = has(start, 'moment') ? marked(end, 'moment') : end;
  return spaced(phrase(start, 'থেকে', speaker), phrase(last, until, speaker));
}
