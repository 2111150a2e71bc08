/** The sadhu postpositions. Most are nouns or verbs too, and some govern another case than their cholito does. */
import type { Analysis } from '../../analysis';
import { sigmoid } from '../../arithmetic';
import { generate } from '../../morphology/generate';
import { splitWords } from '../../morphology/inflection';
import { Gap } from '../../text/gaps';
import { lookUpWord, pairs } from './forms';
import { evidenceFor } from './model';
import { followsWord, SURE, UNSURE, wordsAfter, type Proposal } from './proposal';
import { surroundingsOf } from './surroundings';

const AFTER_GENITIVE = pairs('সহিত:সঙ্গে সহিতে:সঙ্গে ন্যায়:মতো নিকট:কাছে নিমিত্ত:জন্য অপেক্ষা:চেয়ে');
/** The genitives of the pronouns that stand bare before অপেক্ষা. */
const GENITIVES = pairs('ইহা:এর উহা:ওর তাহা:তার আমা:আমার তোমা:তোমার');
/** Words that change before হইতে and দিয়া. */
const BEFORE_SOURCE = pairs('নিকট:কাছ সম্মুখ:সামনে বাহির:বাইরে তথা:সেখান');
/** Before these, নিকট is the adjective "close" and ন্যায় the noun "justice". */
const QUALIFIED: Readonly<Record<string, readonly string[] | undefined>> = {
  নিকট: splitWords('আত্মীয় আত্মীয়া সম্পর্ক সম্বন্ধ জ্ঞাতি কুটুম্ব প্রতিবেশী বন্ধু অতীত ভবিষ্যৎ'),
  ন্যায়: splitWords('অন্যায় বিচার শাস্ত্র দর্শন নীতি সঙ্গত সংগত পরায়ণতা অধিকার ও'),
  নিমিত্ত: ['মাত্র'],
};
/** A comparison has one of these, or an adjective in তর. */
const DEGREES = splitWords(`অধিক বেশি বেশী কম অল্প অনেক ঢের বড় বড়ো ছোট ছোটো ভাল ভালো মন্দ শ্রেষ্ঠ শ্রেয় উৎকৃষ্ট নিকৃষ্ট
  উত্তম উচ্চ হীন ন্যূন বৃহৎ ক্ষুদ্র প্রবল প্রিয় সহজ কঠিন বরং গুণ`);
const AWAITS = splitWords('করা রাখা থাকা না নাই নেই');
const MAX_COMPARISON_LENGTH = 6;
/** The log odds that হইতে is "from" before its neighbours are seen. */
const SOURCE_ODDS = 1;
/** হতে is right for both senses of হইতে, so থেকে needs this probability, and more where an infinitive would fit. */
const SURE_SOURCE = { usually: 0.7, whereInfinitiveFits: 0.95 };
const TAKES_INFINITIVE =
  splitWords(`পারা লাগা চাওয়া হওয়া দেওয়া থাকা চলা যাওয়া বসা দেখা বলা কওয়া শেখা না আরম্ভ শুরু ইচ্ছা চেষ্টা উদ্যত
  সমর্থ বাধ্য রাজি আদেশ অনুরোধ পরামর্শ উপদেশ প্রার্থনা নিষেধ সাহায্য দেরি বিলম্ব বাকি সময় বেলা`);

const SOURCE = /^হইতে([ইও]?)$/;

/** The probability that হইতে is "from", and not "to be". */
function probabilityOfSource(analysis: Analysis, token: number): number {
  if (!followsWord(analysis, token)) return UNSURE;
  const before = analysis.key(token - 1);
  return BEFORE_SOURCE.has(before) && before !== 'বাহির'
    ? 1
    : sigmoid(SOURCE_ODDS + evidenceFor(analysis, token, 'source'));
}

function isSource(analysis: Analysis, token: number): boolean {
  const probability = probabilityOfSource(analysis, token);
  // হইতে-না-হইতে is "hardly had it become".
  const isRepeated = analysis.key(token + 1) === 'না' && SOURCE.test(analysis.key(token + 2) ?? '');
  if (probability <= SURE_SOURCE.usually || isRepeated) return false;
  // ভোর হইতেই is "from dawn" and "as soon as it dawned".
  const fitsInfinitive =
    analysis.key(token) !== 'হইতে' ||
    analysis.reading(token - 1).wordClass === 'adjective' ||
    wordsAfter(analysis, token, 1).some((next) => TAKES_INFINITIVE.includes(analysis.reading(next).lemma));
  return !fitsInfinitive || probability > SURE_SOURCE.whereInfinitiveFits;
}

function isGenitive(analysis: Analysis, token: number): boolean {
  const { lexeme, lemma } = analysis.reading(token);
  if (!/র[ইওোি]?$/.test(analysis.key(token))) return false;
  // An unknown word in র before a postposition is a name in the genitive.
  const isGuessed = lexeme.source === 'guess' || /^(?:নিজে|সকল|অনেক|পর|আগে)$/.test(lemma);
  return isGuessed || analysis.probability(token, ({ inflection }) => inflection.case === 'genitive') > 0.1;
}

/** The probability that অপেক্ষা is "than", and not "waiting". */
function probabilityOfComparison(analysis: Analysis, token: number, followsBareNoun = false): number {
  const after = wordsAfter(analysis, token, MAX_COMPARISON_LENGTH);
  const readings = after.map((word) => analysis.reading(word));
  const degree = readings.findIndex(
    ({ lemma, wordClass }) =>
      DEGREES.includes(lemma) ||
      /...তর$/.test(lemma) ||
      (followsBareNoun && wordClass === 'adjective' && lemma !== 'শেষ'),
  );
  const verb = readings.findIndex(({ lemma, wordClass }) => AWAITS.includes(lemma) || wordClass === 'verb');
  if (degree >= 0 && (verb < 0 || degree < verb)) return 1;
  return after.length === 0 || verb === 0 || (verb > 0 && verb < 3 && AWAITS.includes(readings[verb].lemma))
    ? 0
    : UNSURE;
}

/** ধন অপেক্ষা is ধনের চেয়ে. */
function comparisonWith(analysis: Analysis, token: number): Proposal | undefined {
  const [next] = wordsAfter(analysis, token, 1);
  const [base, than] = (next !== undefined && lookUpWord(AFTER_GENITIVE, analysis.key(next))) || [];
  if (base !== 'অপেক্ষা' || isGenitive(analysis, token)) return undefined;
  const { lexeme, inflection, wordClass, clitic } = analysis.reading(token);
  const isBare = wordClass === 'noun' && inflection.case === 'nominative' && !clitic && inflection.marker !== 'রা';
  const genitive =
    GENITIVES.get(analysis.key(token)) ?? (isBare ? generate(lexeme, { ...inflection, case: 'genitive' })[0] : '');
  const isSure = genitive && probabilityOfComparison(analysis, next, true) === 1;
  return isSure ? { span: [token, next], text: `${genitive} ${than}`, probability: 1 } : undefined;
}

/** হইতে is sadhu in any text. */
export function source(analysis: Analysis, token: number): Proposal | undefined {
  const clitic = SOURCE.exec(analysis.key(token))?.[1];
  if (clitic === undefined) return undefined;
  return { span: [token, token], text: (isSource(analysis, token) ? 'থেকে' : 'হতে') + clitic, probability: 1 };
}

/** Whether a token or the next is one that `postposition` has a view on. */
export function isNearPostposition(analysis: Analysis, token: number): boolean {
  const key = analysis.key(token);
  return (
    BEFORE_SOURCE.has(key) ||
    lookUpWord(AFTER_GENITIVE, key) !== undefined ||
    (token + 1 < analysis.tokens.count && analysis.key(token + 1).startsWith('অপেক্ষা'))
  );
}

/** Formal cholito has all of these but সহিত, so the others change only among sadhu. */
export function postposition(analysis: Analysis, token: number): Proposal | undefined {
  const key = analysis.key(token);
  const proposal = (text: string, probability = 1): Proposal => ({ span: [token, token], text, probability });
  if (!key.startsWith('সহিত') && !surroundingsOf(analysis, token).isSadhu)
    return lookUpWord(AFTER_GENITIVE, key) && proposal(key, 0);
  const [next] = wordsAfter(analysis, token, 1);
  const after = next === undefined ? undefined : analysis.reading(next);
  if (after && BEFORE_SOURCE.has(key)) {
    const isWay = ['থেকে', 'দিয়া', 'দিয়ে'].includes(analysis.key(next)) && key !== 'তথা';
    if (isWay || (SOURCE.test(analysis.key(next)) && isSource(analysis, next)))
      return proposal(BEFORE_SOURCE.get(key)!);
    // বাহির হওয়া and বাহির করা are compound verbs.
    const isVerb = SOURCE.test(analysis.key(next))
      ? probabilityOfSource(analysis, next) < 1 - SURE
      : ['হওয়া', 'করা'].includes(after.lemma);
    if (key === 'বাহির' && isVerb && !(analysis.tokens.gaps[token - 1] & Gap.Hyphen)) return proposal('বের');
  }
  const [base, text] = lookUpWord(AFTER_GENITIVE, key) ?? [];
  if (!base || !text) return comparisonWith(analysis, token);
  const isPointed = base === 'নিমিত্ত' && token > 0 && /^(?:এই?|সেই?|কি|কী|যে)$/.test(analysis.key(token - 1));
  const isGoverned = followsWord(analysis, token) && (isPointed || isGenitive(analysis, token - 1));
  if (base === 'অপেক্ষা')
    return proposal(text, Math.min(isGoverned ? 1 : UNSURE, probabilityOfComparison(analysis, token)));
  if (!isGoverned) return base === 'সহিতে' ? undefined : proposal(text, base === 'সহিত' ? UNSURE : 0);
  const qualifies = analysis.tokens.gaps[token] & Gap.Hyphen || (after && QUALIFIED[base]?.includes(after.lemma));
  return proposal(text, qualifies ? UNSURE : 1);
}
