/** A word's confusion set, after Atlam et al.: the other words of the lexicon that sound like it. */
import { hashOf } from '../hash';
import type { Reading } from '../morphology/reading';
import type { Entry } from '../morphology/vocabulary';
import { perForm } from './finding';
import { MOVE, soundsOf } from './sounds';
import { areVariants, COMMON, NEVER_OFFERED, spellerOf, spellingOf } from './speller';

export interface Member {
  readonly form: string;
  readonly reading: Reading;
  readonly hash: number;
  /** What it costs to have meant this member. The word as typed comes first, and costs nothing. */
  readonly cost: number;
  /** Its score before the context is seen. */
  readonly prior: number;
}

const WEIGHTS = { frequency: 0.6, cost: 1.6 };
const MAX_COST = 4;
/** A common word is seldom a typo for a shorter one, as আসন্ন for আসন. */
const SHORTER = 2;
/** A word with a lower weight in the spelling model is not offered. */
const UNCOMMON = 2;
/** No context makes up for a prior that is lower by more than this. */
const MAX_PRIOR_GAP = 9;
/** Editors disagree on these, or they are one word in two spellings. */
const NEVER_CONFUSED =
  /^(?:ক[িী](?:ভাবে|সের?)?|জন্য|দ্যা?|আরও|পুরা|পাস|উদ্দেশে|ন[িী]চ.*|ল[িী]গ.*|ইসলাম[িী]র?|কোনো?|(?:তা|যা|এ|ও)ঁ?(?:হা)?(?:রা?|কে|দের|দেরকে)[ইও]?)$/;

const member = (form: string, { readings: [reading] }: Entry, cost: number): Member => ({
  form,
  reading,
  hash: hashOf(reading.lexeme.head),
  cost,
  prior: WEIGHTS.frequency * reading.score - WEIGHTS.cost * cost,
});

/** A form and the other words that it may stand for. It is undefined if there are none. */
export const confusionSets = perForm((key, entry, analysis): readonly Member[] | undefined => {
  const typed = member(key, entry, 0);
  if (typed.reading.lexeme.source === 'foreign' || NEVER_CONFUSED.test(key)) return undefined;
  if (typed.reading.isName && typed.reading.lexeme.person >= 0.8) return undefined;
  const speller = spellerOf(analysis);
  const weight = speller.spellings.get(spellingOf(key, typed.reading))?.weight;
  if (weight === NEVER_OFFERED) return undefined;
  const isCommon = (weight ?? 0) >= COMMON;
  // A good word may leave ো unwritten, as করল and টানাপড়েন do. Common words that differ in া do not sound alike.
  const optional = isCommon ? /[াো]/g : weight === undefined ? /ো$/ : /ো/g;
  const members = [typed];
  for (const { form, cost } of speller.alikesOf(key, (other) => other.isInDictionary && other.weight >= UNCOMMON)) {
    if (cost > MAX_COST) continue;
    if (form.replace(optional, '') === key.replace(optional, '') || (isCommon && cost === MOVE)) continue;
    if (members.some((other) => other.form === form)) continue;
    const isShorter = isCommon && cost >= 2 && soundsOf(form).length < soundsOf(key).length;
    const other = member(form, analysis.lookUp(form), cost + (isShorter ? SHORTER : 0));
    const isSameWord = entry.readings.some(({ word }) => word === other.reading.word);
    if (
      other.prior > typed.prior - MAX_PRIOR_GAP &&
      other.reading.lexeme.source !== 'guess' &&
      !isSameWord &&
      !(typed.reading.isName && other.reading.isName) &&
      !areVariants(typed.reading.lemma, other.reading.lemma)
    )
      members.push(other);
  }
  return members.length > 1 ? members : undefined;
});
