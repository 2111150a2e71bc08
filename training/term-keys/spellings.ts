/** Tells two spellings of one word from two words that sound alike, by the company that they keep in the corpus. */
import { keyByRule, orthographicKey } from '../../src/core/keywords/term-keys';
import type { Analyser } from '../../src/core/morphology/analyser';
import { grouped, Tally } from '../../src/core/tally';
import { Gap } from '../../src/core/text/gaps';
import { variantKey } from '../../src/core/text/variant-key';
import { areVariants } from '../../src/core/writing/speller';
import type { Corpus } from '../general-corpus';

const MIN_COUNT = 3;
/** The similarity that makes one word of two short spellings, and of two long ones that a dictionary lists both. */
const [MIN_SHORT, MIN_LISTED] = [0.55, 0.7];
/** Long spellings are two words below this, if they differ in a way that often makes two: স্যুট and শ্যুট, মার্ক and মার্কো. */
const MIN_LONG = 0.4;
const MIN_COUNT_TO_PART = 8;
const TELLING_LETTERS = /[শষস](?!্[টক])|ো$/g;

interface Spelling {
  readonly head: string;
  readonly count: number;
  /** How often each word stands next to it: twice the word's id on the left, and that plus one on the right. */
  readonly neighbours: Tally<number>;
}

/** The key of each word that `keyByRule` would join to another word, or part from its other spellings. */
export function spellingExceptions(
  corpus: Corpus,
  analyser: Analyser,
  dictionary: ReadonlySet<string>,
): Map<string, string> {
  const areOneWord = (common: Spelling, rare: Spelling): boolean => {
    const [a, b] = [common.head, rare.head];
    if (areVariants(a, b) || orthographicKey(a) === orthographicKey(b)) return true;
    const areListed = dictionary.has(a) && dictionary.has(b);
    const score = similarity(corpus, common, rare);
    // Writers confuse কুল with কূল so often that the corpus cannot tell them apart, so the dictionary decides.
    if (keyByRule(a) !== keyByRule(b)) return !areListed && score >= MIN_SHORT;
    if (areListed) return score >= MIN_LISTED;
    const mayBeTwo = String(a.match(TELLING_LETTERS)) !== String(b.match(TELLING_LETTERS));
    return !mayBeTwo || rare.count < MIN_COUNT_TO_PART || score >= MIN_LONG;
  };
  const exceptions = new Map<string, string>();
  for (const group of soundAlikes(corpus, analyser)) {
    const words = new Map<string, Spelling>();
    for (const spelling of group) {
      const ruled = keyByRule(spelling.head);
      const same = [...words].find(([, common]) => areOneWord(common, spelling));
      const key = same?.[0] ?? (words.has(ruled) ? `${spelling.head}*` : ruled);
      if (!same) words.set(key, spelling);
      if (key !== ruled) exceptions.set(spelling.head, key);
    }
  }
  return exceptions;
}

/** The nouns and adjectives that share a variant key with another, in groups that have the commonest first. */
function soundAlikes(corpus: Corpus, analyser: Analyser): Spelling[][] {
  const { keys, counts, ids, gaps } = corpus;
  const lemmas = [...keys.keys()].filter((id) => {
    if (counts[id] < MIN_COUNT || !/^[অ-হ][ঁ-ৣ]+$/.test(keys[id])) return false;
    return analyser.parse(keys[id]).some(({ lexeme }) => lexeme.head === keys[id] && !lexeme.verb);
  });
  const spellings = new Array<Spelling | undefined>(keys.length).fill(undefined);
  const groups = [...grouped(lemmas, (id) => variantKey(keys[id])).values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group
        .map((id) => (spellings[id] = { head: keys[id], count: counts[id], neighbours: new Tally<number>() }))
        .sort((a, b) => b.count - a.count),
    );
  for (let i = 0; i + 1 < ids.length; i++) {
    if (gaps[i] & (Gap.End | Gap.Line)) continue;
    spellings[ids[i]]?.neighbours.add(2 * ids[i + 1] + 1);
    spellings[ids[i + 1]]?.neighbours.add(2 * ids[i]);
  }
  return groups;
}

/**
 * How well the neighbours of a common spelling predict those of a rarer one, as a share of how well they predict its
 * own, each left out in turn. It is near 1 for one word and near 0 for two. A prediction's worth is the logarithm of
 * (1 + P(neighbour | spelling) ÷ P(neighbour)) ÷ 2, counted up from its least value.
 */
function similarity({ counts, ids }: Corpus, common: Spelling, rare: Spelling): number {
  const gain = ({ neighbours }: Spelling, leftOut: number): number => {
    let [sum, total] = [0, 0];
    for (const [neighbour, count] of neighbours) {
      const lift = (common.neighbours.of(neighbour) - leftOut) / common.count / (counts[neighbour >> 1] / ids.length);
      // A set phrase must not outweigh all other uses.
      sum += Math.sqrt(count) * Math.log1p(lift);
      total += Math.sqrt(count);
    }
    return sum / (total || 1);
  };
  return gain(rare, 0) / (gain(common, 1) || 1);
}
