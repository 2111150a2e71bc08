/** Trains the name tagger. */
import { WordClasses } from '../../src/core/context/classes';
import { LABELS, LINKS } from '../../src/core/names/tagger/chain';
import { FormFeatures } from '../../src/core/names/tagger/features';
import { hashedRows, type HashedRows } from '../../src/core/names/tagger/hashed-rows';
import { ROW_WIDTH, type TaggerModel } from '../../src/core/names/tagger/model';
import { pack } from '../../src/core/packed';
import { sourceEngine, writeModel } from '../data';
import { fitCrf, type Example } from './crf';
import { labelledSentence, labelledSets } from './labelled';
import { describe, type FormDescription } from './weights';

const engine = sourceEngine();
const priors = hashedRows(1, new Map());
const features = new FormFeatures(new WordClasses(engine.compiled('classes')), priors);
const forms: FormDescription[] = [];
const examples = labelledSets().flatMap((rows, set) =>
  rows.map((row): Example => {
    const { analysis, links, labels } = labelledSentence(engine, row);
    analysis.tokens.forms.forEach((form, i) => {
      features.read(analysis.key(i), analysis.entry(i).readings[0]);
      forms[form] ??= describe(features);
    });
    return {
      count: labels.length,
      forms: analysis.tokens.forms,
      links,
      allowed: labels.map((label) => 1 << label),
      set,
    };
  }),
);
const { weights, links, transitions } = fitCrf(forms, () => examples);
const table = (rows: Map<number, number>, width: number, least: number): HashedRows =>
  hashedRows(
    width,
    new Map(
      [...rows]
        .map(([hash, start]) => [hash, weights.quantised(start, width)] as const)
        .filter(([, row]) => row.some((value) => Math.abs(value) >= least)),
    ),
  );
const model: TaggerModel = {
  narrow: table(weights.narrow, LABELS, 3),
  wide: table(weights.wide, ROW_WIDTH, 4),
  links: Int16Array.from(weights.quantised(links, LINKS * LINKS * LABELS)),
  transitions: Int16Array.from(weights.quantised(transitions, LINKS * LABELS * LABELS)),
  priors,
};
writeModel('names.bin', pack(model));
