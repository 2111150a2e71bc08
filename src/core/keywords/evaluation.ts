/** Precision, recall and F1 of each ranker against the keywords that people gave to documents. */
import type { Analysis } from '../analysis';
import { goldIn, plainWords } from './gold';
import type { Keyword } from './ranker';
import { RANKER_NAMES, RANKERS, type RankerName } from './rankers';
import { rankWithRules } from './ruled-ranking';

export interface Accuracy {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function accuracy(right: number, predicted: number, relevant: number): Accuracy {
  return {
    precision: right && right / predicted,
    recall: right && right / relevant,
    f1: right && (2 * right) / (predicted + relevant),
  };
}

/** Each score is a mean over the documents. */
export interface RankerAccuracy extends Accuracy {
  readonly ranker: RankerName;
  readonly recallAt10: number;
  /** Whether the ranker converged on every document. */
  readonly converged: boolean;
}

export const DEFAULT_CUT = 5;

/** Scores the first `top` keywords of each ranker, over any number of documents. */
export class Evaluation {
  /** Documents that count. One counts if at least one of its gold keywords stands in its text. */
  documents = 0;
  private readonly totals: { -readonly [Key in keyof RankerAccuracy]: RankerAccuracy[Key] }[];

  constructor(
    rankers: readonly RankerName[] = RANKER_NAMES,
    readonly top = DEFAULT_CUT,
  ) {
    this.totals = rankers.map((ranker) => ({ ranker, ...accuracy(0, 0, 0), recallAt10: 0, converged: true }));
  }

  add(analysis: Analysis, gold: readonly string[]): this {
    return this.addTags(analysis, goldIn(analysis, gold).tags);
  }

  /** `tags` has the accepted forms of each gold keyword that stands in the text. */
  addTags(analysis: Analysis, tags: readonly string[][]): this {
    if (tags.length === 0) return this;
    this.documents++;
    for (const total of this.totals) {
      const { keywords, converged } = rankWithRules(analysis, RANKERS[total.ranker], Math.max(this.top, 10));
      const { precision, recall, f1 } = accuracyAt(this.top, keywords, tags);
      total.precision += precision;
      total.recall += recall;
      total.f1 += f1;
      total.recallAt10 += accuracyAt(10, keywords, tags).recall;
      total.converged &&= converged;
    }
    return this;
  }

  results(): RankerAccuracy[] {
    const mean = (sum: number): number => sum && sum / this.documents;
    return this.totals.map(({ ranker, precision, recall, f1, recallAt10, converged }) => ({
      ranker,
      precision: mean(precision),
      recall: mean(recall),
      f1: mean(f1),
      recallAt10: mean(recallAt10),
      converged,
    }));
  }
}

/** How well the first `cut` keywords match the accepted forms of some tags. A shorter list still counts as `cut`. */
export function accuracyAt(cut: number, keywords: readonly Keyword[], tags: readonly string[][]): Accuracy {
  const listed = new Set(keywords.slice(0, cut).map((keyword) => plainWords(keyword.text)));
  const found = tags.filter((forms) => forms.some((form) => listed.has(form)));
  return accuracy(Math.min(cut, found.length), cut, tags.length);
}
