/** The stems of a verb, which differ by vowel change: লেখ-ে but লিখ-ি, কাট-ল but কেট-ে. */
import { CHANDRABINDU } from '../text/letters';
import { splitWords, spellings } from './inflection';

/** Each is named after a form that is built on it. The epenthetic stem has the ই that speech moves forward: কইরা. */
export const STEM_KINDS = [
  'low',
  'high',
  'familiar',
  'honorific',
  'continuous',
  'past',
  'habitual',
  'future',
  'perfect',
  'sadhu',
  'sadhuPast',
  'sadhuPerfect',
  'colloquial',
  'colloquialPerfect',
  'epenthetic',
  'noun',
] as const;
export type StemKind = (typeof STEM_KINDS)[number];

/** The spellings of each stem, the standard one first. */
export type Stems = Readonly<Record<StemKind, readonly string[]>>;

const LOWERED: Readonly<Record<string, string>> = { 'ি': 'ে', 'ু': 'ো', ই: 'এ', উ: 'ও' };
const RAISED: Readonly<Record<string, string>> = { 'ে': 'ি', 'ো': 'ু', ও: 'উ' };
const FRONTED: Readonly<Record<string, string>> = { 'া': 'ে', আ: 'এ' };

/** Only the vowel of the root's last syllable changes, so ভালোবাস gives ভালোবেস. */
const LAST_VOWEL = /[অ-ঔা-ৌ](?=[^অ-ঔা-ৌ]*$)/;
const change = (root: string, table: Readonly<Record<string, string>>): string =>
  root.replace(LAST_VOWEL, (vowel) => table[vowel] ?? vowel);

/** Roots of one open syllable, and the others that go their own way. Stems left out follow the rules. */
const IRREGULAR: Readonly<Record<string, string>> = {
  হ: 'epenthetic:হয় noun:হওয়া/হবা',
  খা: 'epenthetic:খায়',
  ল: 'noun:লওয়া',
  দি: 'low:দে high:দি/দে familiar:দা honorific:দে/দি future:দে/দি noun:দেওয়া/দেয়া/দেবা',
  নি: 'low:নে high:নি/নে familiar:না honorific:নে/নি future:নে/নি noun:নেওয়া/নেয়া/নেবা',
  যা: 'past:গে habitual:যে perfect:গি sadhuPast:গে/যাই sadhuPerfect:গি/যাই colloquialPerfect:গে/গি epenthetic:যায়',
  আস: 'past:এ/আস sadhuPast:আসি/আই colloquial:আস/আই colloquialPerfect:আস/আই',
  চা: 'low:চা/চাহ high:চা/চাহ continuous:চাই/চাচ্ past:চাই habitual:চাই future:চাই/চা sadhu:চাহি sadhuPast:চাহি sadhuPerfect:চাহি noun:চাওয়া/চাইবা',
  গা: 'low:গা/গাহ high:গা/গাহ continuous:গাই/গাচ্ past:গাই habitual:গাই future:গাই/গা sadhu:গাহি sadhuPast:গাহি sadhuPerfect:গাহি noun:গাওয়া/গাইবা',
  ...Object.fromEntries(
    splitWords('র ক স ব').map((root) => {
      const stems = splitWords('continuous past habitual').map((kind) => `${kind}:${root}ই`);
      const sadhu = splitWords('sadhu sadhuPast sadhuPerfect').map((kind) => `${kind}:${root}হি`);
      return [
        root,
        [
          ...stems,
          ...sadhu,
          `future:${root}ই/${root} low:${root}/${root}হ high:${root}/${root}হ noun:${root}ওয়া/${root}ইবা`,
        ].join(' '),
      ];
    }),
  ),
};

export const IRREGULAR_ROOTS = [...Object.keys(IRREGULAR), ...splitWords('পা শু ধু ছুঁ')];

const OPEN_SYLLABLE = /^[ক-হ][া-ৌ]?ঁ?$/;
/** After these the perfect loses its ি: বদলে, পাল্টে, কামড়ে. The diphthong of দৌড়ে counts as one of them. */
export const TWO_CONSONANTS = /.[ক-হওৌ]়?্?[ক-হ]়?(?<!ঙ্গ)$/;
const LAST_CONSONANT = /(?<=[^্])[ক-হ]়?$/;
const ENDS_IN_VOWEL = /[অ-ঔা-ৌ]ঁ?$/;

/** Whether a stem takes the endings that follow a vowel. A lone consonant letter, as in হ-য়, has its inherent one. */
export const endsInVowel = (stem: string): boolean => stem.length === 1 || ENDS_IN_VOWEL.test(stem);

/** A root is given with its high vowel (লিখ, শু), or with the া or ো of a verb in নো (ঘুমা, এগো). */
export function stemsOf(root: string): Stems {
  const stems = OPEN_SYLLABLE.test(root) ? openStems(root) : endsInVowel(root) ? derivedStems(root) : closedStems(root);
  for (const entry of IRREGULAR[root]?.split(' ') ?? []) {
    const [kind, cell] = entry.split(':');
    stems[kind as StemKind] = spellings(cell);
  }
  // Typists often leave out the chandrabindu (ছুয়ে), but without it the verbal noun is another word (কাদা).
  for (const kind of root.includes(CHANDRABINDU) ? STEM_KINDS : [])
    if (kind !== 'noun') stems[kind] = [...stems[kind], ...stems[kind].map((stem) => stem.replace(CHANDRABINDU, ''))];
  return stems;
}

/** The dictionary form is the verbal noun. */
export const lemmaOfRoot = (root: string): string => stemsOf(root).noun[0];

/** A verb is another word than the noun that shares its lemma. */
export const verbHead = (root: string): string => `${lemmaOfRoot(root)} (verb)`;

function fill(common: string[], sadhu: string[], others: Partial<Stems>): Record<StemKind, readonly string[]> {
  const low = others.low ?? common;
  return {
    low,
    high: common,
    familiar: low,
    honorific: low,
    continuous: common,
    past: common,
    habitual: common,
    future: common,
    perfect: common,
    sadhu,
    sadhuPast: sadhu,
    sadhuPerfect: sadhu,
    colloquial: sadhu,
    colloquialPerfect: others.colloquial ?? sadhu,
    epenthetic: [],
    noun: common,
    ...others,
  };
}

/** Writers in Bangladesh often mix the two vowels: উঠে for ওঠে, and লেখলে for লিখলে. */
function closedStems(root: string): Record<StemKind, readonly string[]> {
  const low = [...new Set([change(root, LOWERED), root])];
  const noun = [...low.map((stem) => `${stem}া`), ...low.map((stem) => `${stem}বা`)];
  return fill([root], [`${root}ি`], {
    low,
    past: low.toReversed(),
    habitual: low.toReversed(),
    perfect: [change(root, FRONTED)],
    colloquial: low.toReversed(),
    epenthetic: low
      .toReversed()
      .flatMap((stem) => (LAST_CONSONANT.test(stem) ? stem.replace(LAST_CONSONANT, 'ই$&') : [])),
    noun,
  });
}

function openStems(root: string): Record<StemKind, readonly string[]> {
  const low = change(root, LOWERED);
  const fronted = [change(root, FRONTED)];
  return fill([root], [root.endsWith('ি') ? root : `${root}ই`], {
    low: [low],
    continuous: [`${root}চ্`],
    past: fronted,
    habitual: fronted,
    future: [low],
    perfect: fronted,
    noun: [low === root ? `${low}ওয়া` : `${low}য়া`, `${low}ওয়া`, `${low}বা`],
  });
}

/** গোছানো is also written গুছানো and গুছোনো, and each spelling has all the forms. */
function longStems(root: string, high: string, perfect: string[]): Record<StemKind, readonly string[]> {
  const low = change(high, LOWERED);
  const common = [...new Set(low === high ? [root] : [root, `${high}া`, `${low}া`, `${high}ো`])];
  const each = (suffix: string): string[] => common.map((stem) => stem + suffix);
  return fill(common, each('ই'), {
    continuous: each('চ্'),
    perfect,
    epenthetic: each('য়'),
    noun: [...each('নো'), ...each('বা')],
  });
}

function derivedStems(root: string): Record<StemKind, readonly string[]> {
  const body = root.slice(0, -1);
  const high = change(body, RAISED);
  // An ে usually stays in the perfect (বেড়িয়ে), while an ো always rises (গুছিয়ে).
  const bodies = /[োও]/.test(body) ? [high, body] : [body, high];
  const perfect = [...new Set(bodies)].map((stem) => `${stem}ি`);
  if (!TWO_CONSONANTS.test(body)) return longStems(root, high, perfect);
  const stems = longStems(root, high, [...new Set(bodies), ...perfect]);
  // Sadhu often builds on the bare root: চমকিয়া beside চমকাইয়া.
  for (const kind of ['sadhu', 'sadhuPast', 'sadhuPerfect'] as const) stems[kind] = [...stems[kind], ...perfect];
  return stems;
}

/** The causative is built on the verbal noun (বোঝায়, খাওয়ায়), and its perfect on the root (বুঝিয়ে, খাইয়ে). */
export function causativeStemsOf(root: string): Stems {
  return OPEN_SYLLABLE.test(root)
    ? longStems(lemmaOfRoot(root), '', [`${root}ই`])
    : longStems(lemmaOfRoot(root), root, [`${root}ি`]);
}
