/** Finds the verbs: roots whose tell-tale forms occur in the corpus. */
import { conjugate } from '../../src/core/morphology/conjugation';
import { splitWords, type Inflection } from '../../src/core/morphology/inflection';
import {
  causativeStemsOf,
  endsInVowel,
  IRREGULAR_ROOTS,
  lemmaOfRoot,
  stemsOf,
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
const NOT_ROOTS = splitWords('গেছ এস এল কহ রহ সহ বহ চাহ গাহ দেয়া নেয়া');
/** A root with fewer forms than this gives way to a better attested causative: there is ফুরানো, but no ফোরা. */
const MIN_ATTESTED_FORMS = 9;

/** Perfect forms are no proof, since কেটেছে would vouch for a root কেট as well as for কাট. */
const TELLING: readonly Inflection[] = (['cholito', 'sadhu'] as const).flatMap((register) =>
  (['present continuous', 'past continuous', 'past', 'future'] as const).flatMap((tense) =>
    (['first', 'third', 'honorific'] as const).map((person) => ({ register, tense, person })),
  ),
);
const PERFECT: readonly Inflection[] = [
  { register: 'cholito', tense: 'participle' },
  { register: 'sadhu', tense: 'participle' },
  { register: 'cholito', tense: 'present perfect', person: 'third' },
];

/** The roots, each with a first estimate of how often it and its causative occur. */
export function findVerbs(corpus: Corpus, lists: WordLists): Map<string, [count: number, causatives: number]> {
  const attested = (root: string, stems: Stems, inflections: readonly Inflection[]): number[] =>
    [...new Set(inflections.map((inflection) => conjugate({ root, stems }, inflection)[0]))]
      .filter((form) => form && !lists.dictionary.has(form))
      .map((form) => corpus.countOf(form))
      .filter(Boolean);
  const estimate = (root: string, stems: Stems, minForms: number): number => {
    const counts = attested(root, stems, TELLING);
    const perfect = attested(root, stems, PERFECT);
    const forms = counts.length + (counts.length || endsInVowel(root) ? perfect.length : 0);
    return forms >= minForms ? 3 * [...counts, ...(endsInVowel(root) ? perfect : [])].reduce((a, b) => a + b) : 0;
  };

  const listedRoots = new Set(lists.verbs.flatMap(possibleRoots));
  const corpusRoots = corpus.keys.flatMap(
    (key) => /^([ঁ-ৣ]+[ক-হ়])(?:ছে|লেন)$|^([ঁ-ৣ]{2,}া)চ্ছে$/.exec(key)?.slice(1).filter(Boolean) ?? [],
  );
  const candidates = [...new Set([...listedRoots, ...corpusRoots])]
    .filter((root) => root.length > 1 && !/^.[া-ৌ]ঁ?$|্$|ই$|তে$/.test(root) && !NOT_ROOTS.includes(root))
    .map((root) => ({ root, count: estimate(root, stemsOf(root), listedRoots.has(root) ? 2 : 7) }))
    .filter(({ count }) => count > 0)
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
    if (verbs.has(root) || (!fixed.includes(root) && claimed.has(lemma) && (isLong || !fixed.includes(lemma))))
      continue;
    const causative = causativeStemsOf(root);
    const forms = attested(root, stemsOf(root), TELLING).length;
    const standsAlone =
      forms < MIN_ATTESTED_FORMS &&
      attested(lemma, causative, [...TELLING, ...PERFECT]).length > forms &&
      estimate(lemma, causative, 2) > 2 * count &&
      !fixed.includes(root);
    const causatives = isLong || standsAlone || claimed.has(causative.noun[0]) ? 0 : estimate(lemma, causative, 2);
    verbs.set(root, [count, causatives]);
    stemsOf(root).noun.forEach((noun) => claimed.add(noun));
    if (causatives) causative.noun.forEach((noun) => claimed.add(noun));
  }
  return verbs;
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
