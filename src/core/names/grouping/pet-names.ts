/**
 * Joins a pet name to the name that it is made from: পারু to পার্বতী, দেবদা to দেবদাস. The sound of a name only makes it
 * a candidate, since রমা and রমেশ may be two people. The text must show that one answers to the other.
 */
import { grouped } from '../../tally';
import { answerers, areDistinct, converse, proximity } from './evidence';
import { join, oneForEachGroup, type Group, type Name, type Names } from './groups';
import { JOINED_SHORT_HONORIFIC, Part } from './name-parts';

/** The first sound of a name, its vowel, and the consonant after it. */
const ONSET = /^([অ-হ]়?(?:্[ক-হ])?)([া-ৌ]?)[ঁং]?([ক-হ])/;
/** A pet name often raises or lowers the first vowel: ভোলা is ভুলো, and গৌর is গোরা. */
const VOWEL_CLASSES: Readonly<Record<string, string>> = { 'ো': 'ু', 'ৌ': 'ু', 'ে': 'ি', 'ৈ': 'ি' };
/** After the onset, a pet name has one more vowel at most. */
const PET_ENDING = /^(?:়|্[ক-হ])?(?:[া-ৌ]|াই)?$/;
const MAX_CANDIDATES = 16;
/** In tokens. */
const SCENE_REACH = 150;
const MIN_ANSWER_SHARE = 0.3;
const MIN_PROXIMITY_WITH_ANSWERS = 0.4;
const MIN_PROXIMITY = 0.7;
/** Two people in one scene would have clashed by so many mentions. */
const MIN_MENTIONS = 4;
/** The best candidate needs this many times the support of the next. */
const MIN_LEAD = 2;

function onsetOf(key: string): string | undefined {
  const onset = ONSET.exec(key);
  return onset ? onset[1] + (VOWEL_CLASSES[onset[2]] ?? onset[2]) + onset[3] : undefined;
}

const givenName = ({ core }: Name): string => (core.find(({ parts }) => !(parts & Part.Prefix)) ?? core[0]).key;

function mayBePetName(short: string, long: string): boolean {
  const stem = short.replace(JOINED_SHORT_HONORIFIC, '');
  if (stem !== short && long.startsWith(stem)) return true;
  if (long.length <= short.length) return false;
  return (
    long.startsWith(short) || PET_ENDING.test(short.replace(ONSET, '')) || long.replace('েন', 'িন').startsWith(short)
  );
}

export function joinPetNames(names: Names, people: readonly Name[]): void {
  for (const [onset, alike] of grouped(people, (name) => onsetOf(givenName(name)))) {
    if (!onset || alike.length === 1) continue;
    const commonest = alike.sort((a, b) => b.mentions.length - a.mentions.length).slice(0, MAX_CANDIDATES);
    for (const pet of commonest) {
      if (pet.core.length > 1 || pet.isIntroduced) continue;
      const fuller = commonest.filter(
        (full) => full.group !== pet.group && mayBePetName(givenName(pet), givenName(full)),
      );
      const [best, second] = oneForEachGroup(fuller)
        .map((full) => ({ full, support: supportFor(names, pet.group, full.group) }))
        .sort((a, b) => b.support - a.support);
      if (best?.support >= 1 && !(second?.support * MIN_LEAD > best.support)) join(best.full, pet);
    }
  }
}

/** The number of calls by one name that the other answers, or else 1 if the two share their scenes. */
function supportFor(names: Names, pet: Group, full: Group): number {
  if (areDistinct(names, pet, full) || converse(names, pet, full)) return 0;
  const nearness = proximity(names, pet, full, SCENE_REACH);
  const answers = answersBy(names, pet, full) + answersBy(names, full, pet);
  if (answers > 0 && nearness >= MIN_PROXIMITY_WITH_ANSWERS) return 1 + answers;
  return +(nearness >= MIN_PROXIMITY && Math.min(pet.count, full.count) >= MIN_MENTIONS);
}

/** Anyone may speak next, so answers count only if they are a good share of those to a name. */
function answersBy(names: Names, called: Group, answerer: Group): number {
  const all = answerers(names, called).filter((group) => group !== called);
  const own = all.filter((group) => group === answerer).length;
  return own >= MIN_ANSWER_SHARE * all.length ? own : 0;
}
