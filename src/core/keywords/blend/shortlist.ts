/** The candidates that are worth weighing, each with what is known of it. */
import type { Analysis } from '../../analysis';
import { logOf } from '../../arithmetic';
import { pooledFloat64 } from '../../text/arrays';
import { isMerePause } from '../../text/gaps';
import { titleEnd } from '../../text/sentences';
import { bestIndexes } from '../ranker';
import { termsOf } from '../terms';
import { findPhrases, type Phrases } from './candidates';
import { isNamingWord, type KnownTerms, type TermFacts } from './known-terms';
import { ReadingFlag, traitsOf } from '../reading-flags';
import { gatherUsage, type Usage } from './usage';

export interface Candidate {
  readonly phrase: number;
  /** The tokens of its first occurrence. */
  readonly first: number;
  readonly last: number;
  readonly frequency: number;
  readonly facts: TermFacts;
  /** What is known of its last word. */
  readonly head: TermFacts;
  readonly usage: Usage;
}

export interface Shortlist {
  readonly phrases: Phrases;
  readonly candidates: readonly Candidate[];
}

/** In a long text, a phrase needs one occurrence for every so many tokens. */
const TOKENS_PER_OCCURRENCE = 20_000;
/** A phrase must account for this share of the occurrences of its rarest word. */
const MIN_PHRASE_SHARE = 0.15;
const SIZE = { min: 55, max: 300, tokensEach: 25 };

/** The candidates with the best prefilter scores, whose number depends on the text alone, or else all the rest. */
export function shortlist(analysis: Analysis, known: KnownTerms, part: 'best' | 'rest' = 'best'): Shortlist {
  const { tokens } = analysis;
  const minCount = Math.ceil(tokens.count / TOKENS_PER_OCCURRENCE);
  const phrases = findPhrases(analysis, minCount);
  const scores = prefilterScores(analysis, phrases, known, minCount);
  const size = Math.min(SIZE.max, SIZE.min + Math.floor(tokens.count / SIZE.tokensEach));
  const chosen = part === 'best' ? bestIndexes(scores, size) : bestIndexes(scores, phrases.count).slice(size);
  const usages = gatherUsage(analysis, phrases, chosen);
  const candidates: Candidate[] = [];
  for (let n = 0; n < chosen.length; n++) {
    const phrase = chosen[n];
    const last = phrases.firstEnds[phrase];
    const first = last - phrases.lengths[phrase] + 1;
    const head = known.factsOf(analysis, last, last);
    const facts = first === last ? head : known.factsOf(analysis, first, last);
    candidates.push({ phrase, first, last, frequency: phrases.frequencies[phrase], facts, head, usage: usages[n] });
  }
  return { phrases, candidates };
}

/** A rule of thumb, which only has to keep the real keywords in. It is minus infinity for what can be none. */
function prefilterScores(analysis: Analysis, phrases: Phrases, known: KnownTerms, minCount: number): Float64Array {
  const { readingIds } = analysis;
  const { flags, idfs } = traitsOf(analysis);
  const terms = termsOf(analysis);
  const { lengths, frequencies, firstEnds, canStand } = phrases;
  const scores = pooledFloat64(phrases.count).fill(-Infinity);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const frequency = frequencies[phrase];
    if (frequency < minCount || !canStand[phrase]) continue;
    const length = lengths[phrase];
    const last = firstEnds[phrase];
    const first = last - length + 1;
    const facts = known.factsOf(analysis, first, last);
    let idf = 0;
    let support = 0;
    let min = readingIds.length;
    let max = 0;
    for (let i = first; i <= last; i++) {
      idf += idfs[readingIds[i]];
      if (terms.ofToken[i] < 0) continue;
      const count = frequencies[terms.ofToken[i]];
      support += logOf(count);
      min = Math.min(min, count);
      max = Math.max(max, count);
    }
    const isPossible =
      length === 1
        ? flags[readingIds[last]] & ReadingFlag.Noun || facts.tagged >= 2
        : facts.tagged > 0 ||
          (frequency >= MIN_PHRASE_SHARE * min - 0.5 &&
            (frequency > 1 ||
              facts.documents > 0 ||
              facts.headlines > 0 ||
              standsOut(analysis, flags, first, last, known)));
    if (!isPossible) continue;
    scores[phrase] =
      1.2 * logOf(frequency) +
      (0.6 * support + 0.15 * idf) / length +
      0.5 * (logOf(max) - logOf(frequency)) -
      0.55 * logOf(10 + last) +
      (facts.tagged ? 1.2 : 0) +
      (length === 1 ? 0 : (facts.documents ? 0.6 : 0) - 0.35 * length);
  }
  return scores;
}

/**
 * Words also meet by chance, as a subject meets its object. So a phrase that is seen once, and nowhere else, must be a
 * name or stand where a writer has marked it out.
 */
function standsOut(analysis: Analysis, flags: Uint16Array, first: number, last: number, known: KnownTerms): boolean {
  const { readingIds, sentences, tokens } = analysis;
  if (first > 0 && isMerePause(tokens.gaps[first - 1]) && isMerePause(tokens.gaps[last])) return true;
  let leading = -1;
  for (let i = first; i < last; i++) leading &= flags[readingIds[i]];
  if (leading & ReadingFlag.Caseless && last < titleEnd(sentences)) return true;
  if (!(leading & ReadingFlag.NameStart)) return false;
  return (flags[readingIds[last]] & ReadingFlag.NameEnd) !== 0 || isNamingWord(known.factsOf(analysis, last, last));
}
