/** Finds the verbs: roots whose tell-tale forms occur in the corpus. */
import { sum } from '../../src/core/arithmetic';
import { conjugate } from '../../src/core/morphology/conjugation';
import {
  splitWords,
  type Inflection,
  type Person,
  type Register,
  type Tense,
} from '../../src/core/morphology/inflection';
import {
  causativeStemsOf,
  endsInVowel,
  IRREGULAR_ROOTS,
  lemmaOfRoot,
  stemsOf,
  TWO_CONSONANTS,
  type Stems,
} from '../../src/core/morphology/verb-stems';
import type { Corpus } from './corpus';
import type { WordLists } from './word-lists';

/** These look like causatives but have a meaning of their own: বানানো is not "to make someone বানা". */
const OWN_MEANING = splitWords(
  'বানা তাকা পাঠা ছড়া জড়া বেড়া পালা মানা চালা গড়া এড়া ছাপা কাটা তাড়া কামা সাজা পোষা বোলা জোগা হাঁকা',
);
/** The standard spelling of these has ো, which the word lists lack. */
const ROOTS_IN_O = splitWords('এগো বেরো পেরো');
/** These are stems of irregular verbs. */
const NOT_ROOTS = splitWords('গেছ আছ ছিল এস এল কহ রহ সহ বহ চাহ গাহ দেয়া নেয়া');
const ROOT_OF_FORM = /^([ঁ-ৣ]+[ক-হ়])(?:ছে|লেন|িয়া)$|^([ঁ-ৣ]{2,}া)(?:চ্ছে|ইয়া)$/;
/** One open syllable, or the stem of another tense. */
const NOT_A_ROOT = /^.[া-ৌ]ঁ?$|্$|ই$|তে$|ই[ক-হ]়?$|য়$|..েছ$/;
/** A plain verb gives way to a causative that is so many times commoner: there is ফুরানো, but no ফোরা. */
const STANDS_ALONE = 5;
/** How many telling forms prove a root that the word lists have, and one that they lack. */
const MIN_FORMS = { listed: 2, unlisted: 4 };
/** A root that the lists lack is a slip for one that is spelt nearly so, if that is so many times commoner. */
const SLIP = 40;
/** How many tokens of those forms a root needs, and how many of its sadhu participle if another root has its lemma. */
const MIN_TOKENS = 4;
const MIN_HOMONYM_TOKENS = 20;

const persons = (register: Register, tenses: readonly Tense[], all: readonly Person[]): Inflection[] =>
  tenses.flatMap((tense) => all.map((person) => ({ register, tense, person })));

/** The forms that a noun's endings cannot give, and that show the root unchanged: কেটেছে would vouch for a root কেট. */
const TELLING: readonly Inflection[] = [
  ...(['cholito', 'sadhu'] as const).flatMap((register) => [
    ...persons(register, ['present continuous', 'past continuous'], ['first', 'third', 'honorific']),
    ...persons(register, ['past'], ['first', 'honorific']),
    ...persons(register, ['future'], ['third', 'honorific']),
  ]),
  ...persons('sadhu', ['present perfect', 'past perfect', 'past'], ['third']),
  { register: 'sadhu', tense: 'participle' },
];
const CHOLITO = TELLING.filter(({ register }) => register === 'cholito');
/** The perfect of a verb in নো is telling too, and some have hardly any other form: ডুকরে, লেলিয়ে. */
const TELLING_OF_LONG: readonly Inflection[] = [
  ...TELLING,
  { register: 'cholito', tense: 'participle' },
  ...persons('cholito', ['present perfect'], ['third']),
];

/** The roots, each with the number of tokens of its telling forms, and of its causative's. */
export function findVerbs(corpus: Corpus, lists: WordLists): Map<string, [count: number, causatives: number]> {
  /** A form that takes a genitive is a name: কোরিয়া. */
  const isNoun = (form: string): boolean =>
    lists.dictionary.has(form) || corpus.countOf(`${form}র`) > 0.03 * corpus.countOf(form);
  const estimate = (
    root: string,
    stems: Stems,
    minForms: number,
    telling = endsInVowel(root) ? TELLING_OF_LONG : TELLING,
  ): number => {
    const counts = [...new Set(telling.map((inflection) => conjugate({ root, stems }, inflection)[0]))]
      .filter((form) => form && !isNoun(form))
      .map((form) => corpus.countOf(form))
      .filter(Boolean);
    return counts.length >= minForms ? sum(counts) : 0;
  };

  const listedRoots = new Set(lists.verbs.flatMap(possibleRoots));
  const corpusRoots = corpus.keys.flatMap((key, id) =>
    corpus.counts[id] > 2 ? (ROOT_OF_FORM.exec(key)?.slice(1).filter(Boolean) ?? []) : [],
  );
  const attested = [...new Set([...listedRoots, ...corpusRoots])]
    .filter((root) => root.length > 1 && !NOT_A_ROOT.test(root) && !NOT_ROOTS.includes(root))
    .map((root) => ({
      root,
      count: estimate(root, stemsOf(root), MIN_FORMS[listedRoots.has(root) ? 'listed' : 'unlisted']),
    }))
    .filter(({ count }) => count >= MIN_TOKENS);
  const candidates = attested
    .filter(
      ({ root, count }) =>
        listedRoots.has(root) ||
        !attested.some((other) => other.count > SLIP * count && areNeighbours(root, other.root)),
    )
    .sort((a, b) => Number(endsInVowel(a.root)) - Number(endsInVowel(b.root)) || b.count - a.count);

  // A spelling belongs to the first root that claims it, so গুছানো and গোছানো become one verb.
  const verbs = new Map<string, [number, number]>();
  const claimed = new Set<string>();
  const claim = (stems: Stems): void => [...stems.noun, ...stems.low].forEach((stem) => claimed.add(stem));
  OWN_MEANING.concat(ROOTS_IN_O).forEach((root) => claim(stemsOf(root)));
  const fixed = [...IRREGULAR_ROOTS, ...OWN_MEANING, ...ROOTS_IN_O];
  for (const { root, count } of [
    ...fixed.map((root) => ({ root, count: estimate(root, stemsOf(root), 1) + 1 })),
    ...candidates,
  ]) {
    const isLong = endsInVowel(root) && !IRREGULAR_ROOTS.includes(root);
    const lemma = lemmaOfRoot(root);
    // Two roots may share a lemma, as their sadhu forms show: মিলিয়া and মেলিয়া.
    const isOwnRoot =
      fixed.includes(root) ||
      (!isLong && (fixed.includes(lemma) || corpus.countOf(`${root}িয়া`) >= MIN_HOMONYM_TOKENS));
    if (verbs.has(root) || (claimed.has(lemma) && !isOwnRoot)) continue;
    const causative = causativeStemsOf(root);
    const causatives = isLong || claimed.has(causative.noun[0]) ? 0 : estimate(lemma, causative, MIN_FORMS.listed);
    const [plainForms, longForms] = [estimate(root, stemsOf(root), 1, CHOLITO), estimate(lemma, causative, 1, CHOLITO)];
    // There is no চমকা: চমকিয়া is a form of চমকানো.
    const isBareRoot = !isLong && TWO_CONSONANTS.test(root) && plainForms < longForms + MIN_TOKENS;
    if (isBareRoot && attested.some((other) => other.root === `${root}া`)) continue;
    const standsAlone = longForms > STANDS_ALONE * plainForms && !fixed.includes(root);
    verbs.set(root, [count, standsAlone ? 0 : causatives]);
    stemsOf(root).noun.forEach((noun) => claimed.add(noun));
    if (causatives && !standsAlone) causative.noun.forEach((noun) => claimed.add(noun));
  }
  return verbs;
}

/** Whether one letter added, dropped or changed makes one string of the other. */
function areNeighbours(a: string, b: string): boolean {
  let [start, tail] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (tail < Math.min(a.length, b.length) - start && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - start - tail === 1;
}

/** লেখা may come from লিখ or, like দেখা, from লেখ. */
function possibleRoots(lemma: string): string[] {
  if (/[াো]নো$/.test(lemma)) return [lemma.slice(0, -2)];
  if (!lemma.endsWith('া') || lemma.endsWith('য়া')) return [];
  const low = lemma.slice(0, -1);
  return [
    low,
    low
      .replace(/ে(?=[^া-ৌ]*$)/, 'ি')
      .replace(/ো(?=[^া-ৌ]*$)/, 'ু')
      .replace(/^ও/, 'উ'),
  ];
}
