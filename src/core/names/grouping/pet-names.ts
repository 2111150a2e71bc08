/**
 * Joins a pet name to the name that it is made from: পারু to পার্বতী, দেবদা to দেবদাস. The sound of a name only makes it
 * a candidate, since রমা and রমেশ may be two people. The text must show that one answers to the other.
 */
import { answerers, areDistinct, converse, proximity, SCENE_REACH } from './evidence';
import { collisions, join, oneForEachGroup, type Group, type Name, type Names } from './groups';
import { JOINED_SHORT_HONORIFIC, ONSET, Part } from './name-parts';
import type { NameWord } from './name-words';

/** After the onset, a pet name has one more vowel at most. */
const PET_ENDING = /^(?:়|্[ক-হ])?(?:[া-ৌ]|াই)?$/;
const MAX_CANDIDATES = 16;
const MIN_ANSWER_SHARE = 0.3;
const MIN_PROXIMITY_WITH_ANSWERS = 0.4;
const MIN_PROXIMITY = 0.7;
/** Two people in one scene would have clashed by so many mentions. */
const MIN_MENTIONS = 4;
/** The best candidate needs this many times the support of the next. */
const MIN_LEAD = 2;

const givenWord = ({ core }: Name): NameWord => core.find(({ parts }) => !(parts & Part.Prefix)) ?? core[0];

function mayBePetName(short: string, long: string): boolean {
  const stem = short.replace(JOINED_SHORT_HONORIFIC, '');
  if (stem !== short && long.startsWith(stem)) return true;
  if (long.length <= short.length) return false;
  return (
    long.startsWith(short) || PET_ENDING.test(short.replace(ONSET, '')) || long.replace('েন', 'িন').startsWith(short)
  );
}

/** A name that is cut short, or ends in ু or ো, is seldom a name of its own. One in া or ি often is: উমা and উমেশ. */
function isTypicalPetName({ key, spelling, isOrdinary }: NameWord, full: NameWord): boolean {
  return !isOrdinary && (full.key.startsWith(key.replace(JOINED_SHORT_HONORIFIC, '')) || /[ুো]$/.test(spelling));
}

export function joinPetNames(names: Names, people: readonly Name[]): void {
  for (const alike of collisions(people, (name) => givenWord(name).onset)) {
    if (alike.every(({ group }) => group === alike[0].group)) continue;
    const commonest = alike.sort((a, b) => b.mentions.length - a.mentions.length).slice(0, MAX_CANDIDATES);
    for (const pet of commonest) {
      if (pet.core.length > 1 || pet.isIntroduced) continue;
      const fuller = commonest.filter(
        (full) => full.group !== pet.group && mayBePetName(givenWord(pet).key, givenWord(full).key),
      );
      const [best, second] = oneForEachGroup(fuller)
        .map((full) => ({ full, support: supportFor(names, pet, full) }))
        .sort((a, b) => b.support - a.support);
      if (best?.support >= 1 && !(second?.support * MIN_LEAD > best.support)) join(best.full, pet);
    }
  }
}

/** The number of calls by one name that the other answers, or else 1 if the two share their scenes. */
function supportFor(names: Names, petName: Name, fullName: Name): number {
  const [pet, full] = [petName.group, fullName.group];
  if (areDistinct(names, pet, full) || converse(names, pet, full)) return 0;
  const [short, long] = [givenWord(petName), givenWord(fullName)];
  if (short.key.replace(JOINED_SHORT_HONORIFIC, '') === long.key) return 1;
  const nearness = proximity(names, pet, full, SCENE_REACH);
  // Someone who goes by a pet name, as গোরা does, is called by the compound name that it is made from.
  const isFormal = long.shortForms.length > 1;
  const answers = answersBy(names, pet, full) + (isFormal ? answersBy(names, full, pet) : 0);
  if (answers > 0 && nearness >= MIN_PROXIMITY_WITH_ANSWERS) return 1 + answers;
  const isTypical = isTypicalPetName(short, long);
  return +(isTypical && nearness >= MIN_PROXIMITY && Math.min(pet.count, full.count) >= MIN_MENTIONS);
}

/** Anyone may speak next, so answers count only if they are a good share of those to a name. */
function answersBy(names: Names, called: Group, answerer: Group): number {
  const all = answerers(names, called).filter((group) => group !== called);
  const own = all.filter((group) => group === answerer).length;
  // A single answer may be chance, unless the name is used for little else.
  return own >= MIN_ANSWER_SHARE * (own === 1 ? called.count : all.length) ? own : 0;
}
