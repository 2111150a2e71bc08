/** The lexicon and the grammar while they are being estimated. */
import { softmax } from '../../src/core/arithmetic';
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
  /** By root: the tokens of the forms that only its verb can have, and of those of its causative. */
  readonly tellingCounts: ReadonlyMap<string, readonly [plain: number, causative: number]>;
  grammar: Grammar;
}

export function lexiconText({ entries }: Pick<Model, 'entries'>): string {
  const tenths = (share: number | string): number | string =>
    typeof share === 'string' ? share : Math.round(10 * share);
  return [...entries]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([lemma, { count, documents, noun, person, place }]) => {
      const cells = [
        count < 1 ? count.toPrecision(1) : Math.round(count),
        documents,
        ...[noun, person, place].map(tenths),
      ];
      return `${lemma}\t${cells.join('\t')}\n`;
    })
    .join('');
}

export const analyserOf = (model: Pick<Model, 'entries' | 'grammar'>): Analyser =>
  new Analyser(compileMorphology(lexiconText(model), model.grammar));

export function posteriors(choices: readonly { score: number }[]): number[] {
  return softmax(choices.map(({ score }) => score));
}
