/** The two rounds of training. */
import { NEVER } from '../../src/core/names/tagger/document';
import { Ending, endingOf } from '../../src/core/names/tagger/features';
import { FormFlag } from '../../src/core/names/tagger/form-table';
import { hashedRows } from '../../src/core/names/tagger/hashed-rows';
import type { TaggerModel } from '../../src/core/names/tagger/model';
import { seededRandom, shuffle } from '../../src/core/random';
import { characterOdds, characterTable } from './characters';
import { collocationTable } from './collocations';
import { FEATURE_DROPOUT, fitCrf, type Example } from './crf';
import { typeCounts } from './examples';
import { fitPersonContexts } from './person-contexts';
import { Describer, priorTable, typeProbabilities, type Probabilities } from './priors';
import { silverExamples } from './silver';
import type { TrainingText } from './text';
import { usagesOf, type Usage } from './usage';
import { weakLabels } from './weak-labels';
import { Weights } from './weights';

/** How many sentences of the corpus join the labelled ones in each epoch. */
const SILVER_PER_EPOCH = 15_000;

export interface FirstRound {
  readonly probabilities: Probabilities;
  readonly characters: TaggerModel['characters'];
  readonly collocations: TaggerModel['collocations'];
  readonly silver: Example[];
}

export function firstRound(text: TrainingText, labelled: readonly Example[]): FirstRound {
  const describer = new Describer(text);
  const [counts, weak] = [typeCounts(labelled), weakLabels(text, describer.stems)];
  const guessed = typeProbabilities(describer, counts, weak);
  const weights = new Weights(text, priorTable(text, guessed));
  fitCrf(weights, () => labelled);
  fitPersonContexts(weights, text, guessed, 1);
  const empty = hashedRows(1, new Map());
  const table = text.table(
    weights.model(1 - FEATURE_DROPOUT, { characters: empty, collocations: empty }),
    text.documents,
  );
  const usages = usagesOf(text, table);
  const odds = usages.map((usage) => characterOdds(text, usage, guessed));

  // The stems that behave as people in many of the works that have them teach what the names of fiction look like.
  const asName = ({ personWorks, works, asPerson, count }: Usage): number =>
    personWorks.size >= 0.15 * works ? Math.sqrt(asPerson / count) : 0;
  const shares = new Map<number, number>();
  for (const form of describer.forms) {
    const stem = table.stems[form];
    if (!(table.flags[form] & FormFlag.Content) || endingOf(text.reading(form)) >= Ending.Locative) continue;
    const [, person, place, organisation] = guessed.get(form)!;
    if (odds[stem] === NEVER && !weak.has(form) && place + organisation < 0.2) weak.set(form, [0.5, 0, 0, 0]);
    const share = odds[stem] === NEVER || person < place + organisation ? 0 : asName(usages[stem]);
    if (share === 0) continue;
    shares.set(form, share);
    weak.set(form, [1 - share, share, 0, 0]);
  }
  const probabilities = typeProbabilities(describer, counts, weak);
  for (const [form, [none, ...types]] of weak) {
    // No labelled sentence has these forms, so their own labels may count without misleading the CRF.
    if (counts.has(form) || !probabilities.has(form)) continue;
    const total = none + types[0] + types[1] + types[2];
    const weight = total / (total + 1);
    probabilities.set(
      form,
      probabilities.get(form)!.map((value, type) => (1 - weight) * value + (weight * [none, ...types][type]) / total),
    );
  }

  odds.forEach((value, stem) => (table.characterOdds[stem] = value));
  const isAmbiguous = (usage: Usage): boolean =>
    odds[table.stems[usage.form]] >= -6 &&
    usage.personWorks.size > 0 &&
    usage.inFullName < 0.15 * usage.count &&
    (probabilities.get(usage.form)?.[0] ?? 0) > 0.3 &&
    usage.gainElsewhere < 0;
  const sample = text.documents.filter(({ genre }, n) => n % (genre === 'literature' ? 2 : 16) === 0);
  return {
    probabilities,
    characters: characterTable(text, usages, probabilities),
    collocations: collocationTable(text, table, usages, isAmbiguous),
    silver: shuffle(silverExamples(sample, table, probabilities), seededRandom(1)),
  };
}

export function secondRound(text: TrainingText, labelled: readonly Example[], first: FirstRound): TaggerModel {
  const { probabilities, characters, collocations, silver } = first;
  const weights = new Weights(text, priorTable(text, probabilities));
  fitCrf(weights, (epoch) => [...labelled, ...silver.slice(epoch * SILVER_PER_EPOCH, (epoch + 1) * SILVER_PER_EPOCH)]);
  fitPersonContexts(weights, text, probabilities, 2);
  return weights.model(1 - FEATURE_DROPOUT, { characters, collocations });
}
