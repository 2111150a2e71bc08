/** Walks down the ranked candidates and keeps those that add something to the list. */
import type { Analysis } from '../../analysis';
import { termsOf } from '../terms';
import { isNamingWord } from './known-terms';
import type { ShortNames } from './short-names';
import type { Candidate } from './shortlist';

/** A word may be in this many keywords. More would be variants of one phrase. */
const MAX_KEYWORDS_PER_WORD = 2;
/** A word inside a chosen phrase needs this share of its occurrences outside it to be listed too. */
const MIN_OWN_SHARE = 0.35;

/** A term that running text has in one longer phrase this many times in ten is a piece of that phrase. */
const BOUND = 7;
/** A name counts as short for a fuller one that has this share of its occurrences. */
const NAMED_IN_FULL = 0.1;

export class Selection {
  private readonly chosen: Candidate[] = [];
  /** The chosen candidates that have each term. */
  private readonly byTerm = new Map<number, Candidate[]>();
  private readonly ofToken: Int32Array;

  constructor(
    private readonly analysis: Analysis,
    private readonly candidates: readonly Candidate[],
    private readonly shortNames: ShortNames,
  ) {
    this.ofToken = termsOf(analysis).ofToken;
  }

  /** Adds a candidate, or the whole name that it is a piece of, and gives that back. A repeat gives nothing. */
  offer(offered: Candidate): Candidate | undefined {
    const candidate = this.wholeName(offered);
    if (this.shortNames.has(candidate)) return undefined;
    const terms = this.termsIn(candidate);
    for (const term of terms) {
      const sharing = this.byTerm.get(term) ?? [];
      if (sharing.length >= MAX_KEYWORDS_PER_WORD && this.isVariant(candidate, sharing)) return undefined;
      if (sharing.some((other) => this.repeats(candidate, other))) return undefined;
    }
    for (const term of terms) this.byTerm.set(term, [...(this.byTerm.get(term) ?? []), candidate]);
    this.chosen.push(candidate);
    return candidate;
  }

  /** হাসিনা becomes শেখ হাসিনা, and আওয়ামী becomes আওয়ামী লীগ, where the text has it so. */
  private wholeName(piece: Candidate): Candidate {
    const { frequency, usage, facts } = piece;
    for (const [phrase, beside] of [
      [usage.left, usage.nameLeft],
      [usage.right, usage.nameRight],
    ]) {
      const whole = phrase < 0 ? undefined : this.candidates.find((candidate) => candidate.phrase === phrase);
      // A person's whole name is not a piece of the phrase around it.
      if (!whole || (piece.isName && !whole.isName && piece.first < piece.last && 2 * usage.person > usage.sampled))
        continue;
      const isBound = whole.frequency === frequency && facts.bound >= BOUND && whole.facts.documents > 0;
      // A word on the right completes a name if it says what the thing is (নদী, জেলা), but not what is done to it.
      const completes = phrase === usage.left || isNamingWord(whole.head) || whole.facts.tagged > 0;
      const isEnclosed = usage.openLeft + usage.openRight === 0;
      const isUsual =
        completes &&
        whole.frequency > 1 &&
        (isEnclosed || facts.tagged <= whole.facts.tagged) &&
        !hasOwnLife(piece, whole);
      const isNamePiece =
        piece.first === piece.last &&
        this.personProbability(piece) >= 0.2 &&
        piece.facts.tagged < 3 * (whole.facts.tagged + 1) &&
        beside / 10 / usage.sampled >= (0.5 * whole.frequency) / frequency &&
        whole.frequency >= NAMED_IN_FULL * frequency;
      if (isBound || isUsual || isNamePiece) return this.wholeName(whole);
    }
    return piece;
  }

  private termsIn({ first, last }: Candidate): number[] {
    const terms: number[] = [];
    for (let i = first; i <= last; i++) if (this.ofToken[i] >= 0) terms.push(this.ofToken[i]);
    return terms;
  }

  /** A common word such as ভাষা may head many phrases in a long list, once each of them is frequent by itself. */
  private isVariant({ frequency }: Candidate, sharing: readonly Candidate[]): boolean {
    return frequency < 3 * sharing.length || this.chosen.length < 10 * (sharing.length - 1);
  }

  private repeats(a: Candidate, b: Candidate): boolean {
    const [short, long] = a.last - a.first <= b.last - b.first ? [a, b] : [b, a];
    const longTerms = this.termsIn(long);
    const shortTerms = this.termsIn(short);
    const shared = shortTerms.filter((term) => longTerms.includes(term)).length;
    if (shared < shortTerms.length) return shared > 1 || overlap(a, b);
    // A word that came first must not keep out a name that the text repeats: পানি, then পানি উন্নয়ন বোর্ড.
    const isNewName = long === a && long.frequency > 1 && long.frequency < short.frequency;
    // পরেশের মা is not পরেশ, and does not take his place.
    if (short.isName && !long.isName && hasOwnLife(short, long)) return long === a && long.frequency === 1;
    return (
      shortTerms.length > 1 ||
      this.personProbability(short) >= 0.5 ||
      !(isNewName || hasOwnLife(short, long)) ||
      (short === a && isNamingWord(short.facts) && !short.facts.tagged)
    );
  }

  private personProbability({ last, usage }: Candidate): number {
    return Math.max(this.analysis.reading(last).lexeme.person, usage.person / usage.sampled);
  }
}

function hasOwnLife(piece: Candidate, whole: Candidate): boolean {
  return piece.frequency - whole.frequency >= MIN_OWN_SHARE * piece.frequency;
}

/** Whether every occurrence of the rarer phrase shares a token with the other, as two cuts of one long name do. */
function overlap(a: Candidate, b: Candidate): boolean {
  const [rare, common] = a.frequency <= b.frequency ? [a, b] : [b, a];
  let next = 0;
  return rare.usage.ends.every((end) => {
    while (common.usage.ends[next] < end - (rare.last - rare.first)) next++;
    return common.usage.ends[next] - (common.last - common.first) <= end;
  });
}
