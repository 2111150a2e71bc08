/** Finds the fixed expressions, whose words do not mean what they do alone: যাই হোক, মেঘে ঢাকা. */
import type { Analysis } from '../analysis';
import { contextModel } from '../context/model';
import { Gap } from '../text/gaps';

const MIN_COUNT = 8;
/** Two words are an expression if each has this share of its uses beside the other. */
const MUTUAL_SHARE = 0.1;
/** A form that spells both a verb and a noun is suspect already where its neighbour has this share of its uses beside it. */
const NEIGHBOUR_SHARE = 0.1;
/** A reading this far behind the best, in natural log, makes no form a homograph. */
const MARGIN = 6;
/** Two nouns are a compound if they meet e to the power of this times as often as chance would have it. */
const COMPOUND_PMI = 3.5;

interface Pair {
  /** The share of the pair among the uses of the token's form, and among those of the neighbour's. */
  readonly ownShare: number;
  readonly neighbourShare: number;
  readonly pmi: number;
}

/** What the corpus knows of a token and a word beside it, if they are a common pair. */
function pairOf(
  analysis: Analysis,
  token: number,
  neighbour: number,
  spelling: (token: number) => string,
): Pair | undefined {
  if (neighbour < 0 || analysis.tokens.gaps[Math.min(token, neighbour)] & ~Gap.Hyphen) return undefined;
  // The model counts all numbers as one word, which would make an expression of ২০১৩ সালের.
  if (analysis.reading(neighbour).wordClass === 'number') return undefined;
  const { classes, neighbours } = contextModel(analysis);
  const [own, other] = [analysis.key(token), spelling(neighbour)].map((key) => classes.idOf(key));
  const [first, second] = token < neighbour ? [own, other] : [other, own];
  const count = own < 0 || other < 0 || own === other ? 0 : neighbours.pairCount(first, second);
  if (count < MIN_COUNT) return undefined;
  const [ownShare, neighbourShare] = [own, other].map((id) => count / neighbours.count(id));
  return { ownShare, neighbourShare, pmi: neighbours.pmi(first, second) };
}

/** The expression of two words that a token is part of, as it was typed. */
export function expressionAround(analysis: Analysis, token: number): string | undefined {
  const [best, ...others] = analysis.entry(token).readings;
  const isHomograph = others.some(
    ({ score, lexeme }) =>
      !lexeme.verb !== !best.lexeme.verb && lexeme.source !== 'guess' && score > best.score - MARGIN,
  );
  for (const neighbour of [token - 1, token + 1]) {
    const { ownShare = 0, neighbourShare = 0 } = pairOf(analysis, token, neighbour, (i) => analysis.key(i)) ?? {};
    const first = Math.min(token, neighbour);
    if (Math.min(ownShare, neighbourShare) >= MUTUAL_SHARE || (isHomograph && neighbourShare >= NEIGHBOUR_SHARE))
      return `${analysis.typed(first)} ${analysis.typed(first + 1)}`;
  }
  return undefined;
}

/** Whether a token and a word beside it are a compound noun or a name: প্রাইভেট কার, কারা কর্তৃপক্ষকে. */
export function formsCompound(analysis: Analysis, token: number, neighbour: number): boolean {
  // Only the last word of a compound takes an ending.
  const pair = pairOf(analysis, token, neighbour, (i) => (i > token ? analysis.reading(i).lemma : analysis.key(i)));
  const typed = pairOf(analysis, token, neighbour, (i) => analysis.key(i));
  if (Math.max(pair?.pmi ?? 0, typed?.pmi ?? 0) < COMPOUND_PMI) return false;
  const { isStop, wordClass } = analysis.reading(neighbour);
  return !isStop && (wordClass === 'noun' || neighbour < token);
}
