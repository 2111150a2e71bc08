/** A word's confusion set, after Atlam et al.: the other words of the lexicon that sound like it. */
import type { Analysis } from '../analysis';
import { contextModel } from '../context/model';
import type { Reading } from '../morphology/reading';
import { perForm } from './finding';
import { MOVE, soundsOf } from './sounds';
import { areVariants, COMMON, NEVER_OFFERED, spellerOf, spellingOf } from './speller';

export interface Member {
  readonly form: string;
  readonly reading: Reading;
  /** Its id and its vector in the context model. */
  readonly id: number;
  readonly vector: Int8Array | undefined;
  /** What it costs to have meant this member. The word as typed comes first, and costs nothing. */
  readonly cost: number;
  /** Its log probability before the context is seen, up to a constant. */
  readonly prior: number;
}

/** What one unit of a typo's cost takes off a log probability. */
const COST_WEIGHT = 1.2;
/** Edited text shows the standard, so an occurrence elsewhere counts for this much. */
const UNEDITED = 0.1;
/** The count of a form that the context model lacks. */
const UNSEEN = 0.5;
const MAX_COST = 4;
/** A common word is seldom a typo for a shorter one, as আসন্ন for আসন. */
const SHORTER = 2;
/** A word with a lower weight in the spelling model is not offered. */
const UNCOMMON = 2;
/** No context makes up for a prior that is lower by more than this. */
const MAX_PRIOR_GAP = 12;
/** Editors disagree on these, or they are one word in two spellings. */
const NEVER_CONFUSED =
  /^(?:ক[িী](?:ভাবে|সের?)?|জন্য|দ্যা?|আরও|পুরা|পাস|উদ্দেশে|ন[িী]চ.*|ল[িী]গ.*|ইসলাম[িী]র?|কোনো?|(?:তা|যা|এ|ও)ঁ?(?:হা)?(?:রা?|কে|দের|দেরকে)[ইও]?)$/;

function member(analysis: Analysis, form: string, reading: Reading, cost: number): Member {
  const { classes, neighbours, vectors } = contextModel(analysis);
  const id = classes.idOf(form);
  const count = id < 0 ? 0 : (1 - UNEDITED) * neighbours.editedCount(id) + UNEDITED * neighbours.count(id);
  const prior = Math.log(count + UNSEEN) - COST_WEIGHT * cost;
  return { form, reading, id, vector: vectors.of(form, reading.lemma), cost, prior };
}

/** A form and the other words that it may stand for. It is undefined if there are none. */
export const confusionSets = perForm((key, entry, analysis): readonly Member[] | undefined => {
  const typed = member(analysis, key, entry.readings[0], 0);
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
    const other = member(analysis, form, analysis.lookUp(form).readings[0], cost + (isShorter ? SHORTER : 0));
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
