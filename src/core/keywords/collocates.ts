/** The words that keep a term company. */
import type { Analysis } from '../analysis';
import { Tally } from '../tally';
import type { Span } from '../text/range';
import { FrequencyList, termKeysOf } from './frequency';
import { termsOf } from './terms';

export interface Collocate {
  readonly text: string;
  /** How often it stands near the term. */
  readonly count: number;
  /** How often it occurs at all. */
  readonly frequency: number;
  /** 14 + log₂(2 × count ÷ the sum of both frequencies), after Rychlý (2008). It is 14 for words that never part. */
  readonly logDice: number;
}

/** Collocates of one term, over any number of documents. Stop words are left out. */
export class CollocateList {
  /** How often the term occurs. */
  occurrences = 0;
  private readonly frequencies = new FrequencyList();
  private readonly counts = new Tally<string>();

  /** A collocate stands within `reach` words of the term, in the same sentence. */
  constructor(private readonly reach = 5) {}

  /** `spans` are the term's occurrences in text order. Add documents without any too, for their frequencies. */
  add(analysis: Analysis, spans: readonly Span[]): this {
    const { ofToken } = termsOf(analysis);
    const { firstTokens } = analysis.sentences;
    const keys = termKeysOf(analysis);
    this.frequencies.add(analysis);
    this.occurrences += spans.length;
    // An occurrence of either word is paired only once, so that a count exceeds neither frequency.
    const taken = tokensWithin(analysis, spans);
    for (const [first, last] of spans) {
      const from = Math.max(first - this.reach, firstTokens[analysis.sentenceOf(first)]);
      const to = Math.min(last + this.reach + 1, firstTokens[analysis.sentenceOf(last) + 1]);
      const paired = new Set<string>();
      for (let token = from; token < to; token++) {
        const key = keys[ofToken[token]];
        if (ofToken[token] < 0 || taken[token] || paired.has(key)) continue;
        taken[token] = 1;
        paired.add(key);
        this.counts.add(key);
      }
    }
    return this;
  }

  /** The strongest first. Ties go to the commoner pair, then to the one met first. */
  top(limit = Infinity, minCount = 1): Collocate[] {
    const collocates: Collocate[] = [];
    for (const [key, count] of this.counts) {
      if (count < minCount) continue;
      const { text, count: frequency } = this.frequencies.get(key)!;
      const logDice = 14 + Math.log2((2 * count) / (this.occurrences + frequency));
      collocates.push({ text, count, frequency, logDice });
    }
    return collocates.sort((a, b) => b.logDice - a.logDice || b.count - a.count).slice(0, limit);
  }
}

export interface Neighbour {
  readonly text: string;
  /** The weight of the edges between the two, in both directions. */
  readonly count: number;
}

/** The terms that the co-occurrence graph ties most strongly to a word or a phrase, given its occurrences. */
export function neighboursOf(analysis: Analysis, spans: readonly Span[], top = 5): Neighbour[] {
  const terms = termsOf(analysis);
  const { firstTokens } = analysis.sentences;
  const own = tokensWithin(analysis, spans);
  const counts = new Tally<number>();
  const walk = (from: number, step: number, stop: number): void => {
    for (let token = from + step, room = analysis.options.window - 1; token !== stop && room > 0; token += step) {
      const term = terms.ofToken[token];
      if (term < 0 && !own[token]) continue;
      room--;
      if (!own[token]) counts.add(term);
    }
  };
  for (const [first, last] of spans) {
    walk(first, -1, firstTokens[analysis.sentenceOf(first)] - 1);
    walk(last, 1, firstTokens[analysis.sentenceOf(last) + 1]);
  }
  return [...counts]
    .sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || a - b)
    .slice(0, top)
    .map(([term, count]) => ({ text: terms.label(term), count }));
}

function tokensWithin({ tokens }: Analysis, spans: readonly Span[]): Uint8Array {
  const flags = new Uint8Array(tokens.count);
  for (const [first, last] of spans) flags.fill(1, first, last + 1);
  return flags;
}
