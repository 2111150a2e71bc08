/** The lexicon and the grammar while they are being estimated. */
import { Analyser } from '../../src/core/morphology/analyser';
import { compileMorphology } from '../../src/core/morphology/compile';
import type { Grammar } from '../../src/core/morphology/grammar';

export interface LexiconEntry {
  count: number;
  documents: number;
  noun: number | 'adverb';
  person: number;
  place: number;
}

export interface Model {
  readonly entries: Map<string, LexiconEntry>;
  grammar: Grammar;
}

export function lexiconText({ entries }: Model): string {
  const tenths = (share: number | string): number | string =>
    typeof share === 'string' ? share : Math.round(10 * share);
  return [...entries]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([lemma, { count, documents, noun, person, place }]) => {
      const figures = [
        count < 1 ? count.toPrecision(1) : Math.round(count),
        documents,
        ...[noun, person, place].map(tenths),
      ];
      return `${lemma}\t${figures.join('\t')}\n`;
    })
    .join('');
}

export const analyserOf = (model: Model): Analyser =>
  new Analyser(compileMorphology(lexiconText(model), model.grammar));

/** Turns log scores into chances that sum to one. */
export function posteriors(choices: readonly { score: number }[]): number[] {
  const odds = choices.map(({ score }) => Math.exp(score - choices[0].score));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((value) => value / total);
}
