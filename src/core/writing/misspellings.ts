/** Corrects a form that is no word while a sound-alike is common. */
import type { Analysis } from '../analysis';
import { usesOf } from '../keywords/frequency';
import type { Reading } from '../morphology/reading';
import { HASANTA, NON_JOINER } from '../text/letters';
import { perForm } from './finding';
import { isName, isPerson, RARE_WORD, standsAsName } from './names';
import { respell } from './reinflect';
import {
  COMMON,
  oddsOfTypo,
  spellerOf,
  spellingOf,
  variantHead,
  type SoundAlike,
  type Speller,
  type Spelling,
} from './speller';

/** A reading this much less likely than the best, in natural log, no longer excuses a form. */
const MARGIN = 3;
/** A short unknown word that is far from its sound-alike is more often a name. */
const SHORT = 7;
/** Villages are spelt with either vowel, and few of them are in any dictionary. */
const PLACE_NAME = /...(?:বাড়|খাল|তল|হাট|কান্দ|মুড়)[িী]$/;
/** Arabic words have ক্ব for a letter that Bangla lacks. */
const ARABIC = /^ক্ব/;
/** Clusters and an ending that mark a word from English. */
const ENGLISH = /স্ট|ন্ট|ন্ড|ক্ট|ল্ট|ন্স|ক্স|ম্ফ|গ্রাফ|[^া]েশন$/;
const BIJOY_SIGN = /[¡-ª¯-ºœ‚›^]/;
const MAX_NAME_LENGTH = 8;
const MIN_PART_LENGTH = 4;
/** A form that scores lower has an ending that its word hardly takes. */
const MIN_FORM_SCORE = -18;
const MAX_FIXES = 3;
const NONE: readonly string[] = [];

/** Whether a spelling is two good words, as বিশ্বদৃষ্টি is. A long ী shortens in a compound, so it excuses none. */
function isCompound(text: string, { spellings }: Speller): boolean {
  const isPart = (part: string): boolean => (spellings.get(part)?.weight ?? 0) > 1 || variantHead(part) !== undefined;
  for (let cut = MIN_PART_LENGTH; cut <= text.length - 3; cut++) {
    const [first, second] = [text.slice(0, cut), text.slice(cut)];
    if (
      !first.endsWith('ী') &&
      isPart(first) &&
      (second === 'ত্ব' || (second.length >= MIN_PART_LENGTH && isPart(second)))
    )
      return true;
  }
  return false;
}

/** No writer in the corpus made this typo, so it must be an easy one, or one in a long and well-known word. */
function isNewTypo({ spelling: { text, weight, isInDictionary }, cost }: SoundAlike): boolean {
  if (text.length < SHORT) return isInDictionary && cost <= (text.length < 5 ? 1 : 2.5) + (weight >= COMMON ? 0.5 : 0);
  return cost <= 2.5 || weight > 0;
}

/** Rules forbid ী, ণ and ষ in a word from English, but leave its other vowels and its conjuncts to the ear. */
function isByEar({ spelling, cost }: SoundAlike, typed: string): boolean {
  return cost >= 2 && ENGLISH.test(spelling.text) && !/[ীূণষ]/.test(typed);
}

const isGood = ({ isInDictionary, weight }: Spelling): boolean => isInDictionary || weight > 0;

const correctionsOfForm = perForm((key, { readings }, analysis, typed): readonly string[] => {
  const [best] = readings;
  // Whoever keeps a hasanta visible, as in বাক্‌স্বাধীনতা, does so on purpose.
  if (best.lexeme.source === 'foreign' || typed.includes(HASANTA + NON_JOINER)) return NONE;
  const speller = spellerOf(analysis);
  const isGuess = best.lexeme.source === 'guess';
  const spelling = spellingOf(key, best);
  if ((!isGuess && !speller.misspellings.has(spelling)) || PLACE_NAME.test(spelling) || ARABIC.test(key)) return NONE;
  const plausible = readings.filter(({ score }) => isGuess || score > best.score - MARGIN);
  const weightOf = (reading: Reading): number => speller.spellings.get(spellingOf(key, reading))?.weight ?? -Infinity;
  if (speller.spellings.has(spelling) || variantHead(spelling) || plausible.some((reading) => weightOf(reading) > 0.5))
    return NONE;

  const isWord = ({ form, spelling }: SoundAlike): boolean => {
    const [{ lexeme, score }] = analysis.analyser.parse(form);
    return form === spelling.text || (lexeme.source !== 'guess' && score > MIN_FORM_SCORE);
  };
  const ofLemma = isGuess ? [] : speller.alikesOfStem(spelling, isGood);
  const alikes = [
    ...ofLemma.map((alike) => ({ ...alike, form: respell(key, best, spelling, alike.form) })),
    ...speller.alikesOf(key, isGood).filter(isWord),
  ]
    .filter((alike) => oddsOfTypo(alike, 0) > 0 && !isByEar(alike, key))
    .sort((a, b) => oddsOfTypo(b, 0) - oddsOfTypo(a, 0));
  if (!alikes.some((alike) => !isGuess || isNewTypo(alike)) || isCompound(spelling, speller)) return NONE;
  // A spelling that no dictionary has may be a typo itself, if another is far commoner.
  const minWeight = Math.max(...alikes.map(({ spelling }) => spelling.weight)) - COMMON;
  const offered = alikes.filter(({ spelling }) => spelling.isInDictionary || spelling.weight > minWeight);
  return [...new Set(offered.map(({ form }) => form))].slice(0, MAX_FIXES);
});

/** Whether a token is part of a word that a faulty conversion from Bijoy has cut in two, as in সা¤প্রতিক. */
export function isFragment({ tokens: { text, starts, ends } }: Analysis, token: number): boolean {
  return BIJOY_SIGN.test(text.charAt(starts[token] - 1) + text.charAt(ends[token]));
}

/** Gives the corrections of each token, the likeliest first, and none for a word that is spelt well or just unknown. */
export function correctionsIn(analysis: Analysis): (token: number) => readonly string[] {
  const ofForm = correctionsOfForm(analysis);
  const { spellings } = spellerOf(analysis);
  const isMeant = (token: number, correction: string): boolean => {
    const { word, lemma, lexeme } = analysis.readings[token];
    if (lexeme.logFrequency > RARE_WORD) return false;
    const [reading] = analysis.lookUp(correction).readings;
    if (lemma.length <= MAX_NAME_LENGTH && (isPerson(reading) || standsAsName(analysis, token))) return true;
    // A rare word that a writer keeps to is a name or a loanword, unless it is long and a dictionary has its sound-alike.
    return (
      usesOf(analysis).of(word) > 1 &&
      !usesOf(analysis).has(reading.word) &&
      (lemma.length < 5 || !spellings.get(spellingOf(correction, reading))?.isInDictionary)
    );
  };
  return (token) => {
    const corrections = ofForm(token);
    if (corrections.length === 0 || isName(analysis, token) || isFragment(analysis, token)) return NONE;
    return isMeant(token, corrections[0]) ? NONE : corrections;
  };
}
