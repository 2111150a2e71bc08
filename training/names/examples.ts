/** What the CRF and the priors learn from the labelled sentences. */
import type { Engine } from '../../src/core/engine';
import { typeOfLabel } from '../../src/core/names/tagger/chain';
import type { Example } from './crf';
import { labelledSentence, labelledSets } from './labelled';
import type { TypeCounts } from './priors';
import type { TrainingText } from './text';

export const labelledExamples = (engine: Engine, text: TrainingText): Example[] =>
  labelledSets().flatMap((rows, set) =>
    rows.map((row) => {
      const { analysis, links, labels } = labelledSentence(engine, row);
      const forms = analysis.tokens.forms.map((_, i) => text.idOf(analysis.key(i)));
      return { count: forms.length, forms, links, allowed: labels.map((label) => 1 << label), set };
    }),
  );

export function typeCounts(examples: readonly Example[]): TypeCounts {
  const counts: TypeCounts = new Map();
  for (const { forms, allowed } of examples) {
    forms.forEach((form, i) => {
      if (!counts.has(form)) counts.set(form, [0, 0, 0, 0]);
      counts.get(form)![1 + typeOfLabel(Math.log2(allowed[i]))]++;
    });
  }
  return counts;
}
