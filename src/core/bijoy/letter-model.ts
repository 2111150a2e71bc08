/** A trigram model of the letters of words, with Witten-Bell smoothing (Witten and Bell 1991). */
import { Tally } from '../tally';

const ORDER = 3;
const BOUNDARY = ' ';
/** The probability of a letter that no word had. */
const UNSEEN_LETTER = 1 / 200;

export function trigramsOf(word: string): string[] {
  const letters = BOUNDARY.repeat(ORDER - 1) + word + BOUNDARY;
  return Array.from({ length: word.length + 1 }, (_, i) => letters.slice(i, i + ORDER));
}

export class LetterModel {
  private readonly counts = new Tally<string>();
  /** For each context, how often it occurs and how many different letters follow it. */
  private readonly totals = new Tally<string>();
  private readonly followers = new Tally<string>();
  private readonly known = new Map<string, number>();

  constructor(trigrams: Readonly<Record<string, number>>) {
    for (const [trigram, count] of Object.entries(trigrams)) {
      for (let start = 0; start < ORDER; start++) {
        const [gram, context] = [trigram.slice(start), trigram.slice(start, -1)];
        if (!this.counts.has(gram)) this.followers.add(context);
        this.counts.add(gram, count);
        this.totals.add(context, count);
      }
    }
  }

  logProbability(word: string): number {
    let total = 0;
    for (const trigram of trigramsOf(word)) {
      let log = this.known.get(trigram);
      if (log === undefined) this.known.set(trigram, (log = Math.log(this.probability(trigram))));
      total += log;
    }
    return total;
  }

  private probability(gram: string): number {
    if (!gram) return UNSEEN_LETTER;
    const context = gram.slice(0, -1);
    const [shorter, followers] = [this.probability(gram.slice(1)), this.followers.of(context)];
    return followers ? (this.counts.of(gram) + followers * shorter) / (this.totals.of(context) + followers) : shorter;
  }
}
