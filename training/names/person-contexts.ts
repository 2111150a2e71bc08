/**
 * Learns the evidence that a word names a person from its neighbours and its ending alone, by logistic regression. The
 * examples come from the corpus: words that are surely names of people, and words that surely are not.
 */
import { sigmoid } from '../../src/core/arithmetic';
import { Link } from '../../src/core/names/tagger/chain';
import { findSources, linkRow, MAX_SOURCES } from '../../src/core/names/tagger/decode';
import { feature, isContent, isInflected, stemOf, Template } from '../../src/core/names/tagger/features';
import { evidenceColumn, ROW_WIDTH } from '../../src/core/names/tagger/model';
import { seededRandom, shuffle } from '../../src/core/random';
import { Tally } from '../data';
import type { Probabilities } from './priors';
import { PERSONAL_NOUNS } from './seeds';
import type { TrainingText } from './text';
import type { Weights } from './weights';

const NEGATIVES_PER_POSITIVE = 3;
/** So many occurrences of a form are taken from one document, so that no novel's hero sets the standard. */
const MAX_PER_DOCUMENT = 30;
const RATE = 0.06;

const enum Verdict {
  MaybeName,
  Name,
  OtherWord,
  /** It is no example, and no part of a name beside it. */
  Neutral,
}

function verdictsOf(text: TrainingText, probabilities: Probabilities): ArrayLike<Verdict> {
  const verdicts = Uint8Array.from(text.keys, (key) => (/\p{N}/u.test(key) ? Verdict.Neutral : Verdict.MaybeName));
  for (const [form, [, person]] of probabilities) {
    const [key, reading] = [text.keys[form], text.reading(form)];
    if (!isContent(reading) || PERSONAL_NOUNS.has(stemOf(key, reading))) verdicts[form] = Verdict.Neutral;
    else if (person > 0.7 && key.length > 2) verdicts[form] = Verdict.Name;
    else if (person < 0.4) verdicts[form] = person < 0.05 ? Verdict.OtherWord : Verdict.Neutral;
  }
  return verdicts;
}

/** The positions in the corpus of names of one word, and of other words. */
function samplePositions(text: TrainingText, verdicts: ArrayLike<Verdict>, random: () => number): [number[], number[]] {
  const { forms, links } = text.chain;
  const [names, otherWords]: number[][] = [[], []];
  text.corpus.documents.forEach(({ start, end, genre }, n) => {
    if (genre !== 'literature' && genre !== 'blogs' && n % 3 > 0) return;
    const taken = new Tally<number>();
    for (let i = start; i < end; i++) {
      if (verdicts[forms[i]] !== Verdict.Name || taken.of(forms[i]) >= MAX_PER_DOCUMENT) continue;
      if (links[i] < Link.Pause && verdicts[forms[i - 1]] <= Verdict.Name) continue;
      if (links[i + 1] < Link.Pause && verdicts[forms[i + 1]] <= Verdict.Name) continue;
      taken.add(forms[i]);
      names.push(i);
      // Each document gives both kinds in one ratio, so that its genre and subject are no evidence.
      for (let wanted = NEGATIVES_PER_POSITIVE, tries = 0; wanted > 0 && tries < 30; tries++) {
        const other = start + Math.floor(random() * (end - start));
        if (verdicts[forms[other]] !== Verdict.OtherWord) continue;
        otherWords.push(other);
        wanted--;
      }
    }
  });
  return [names, otherWords];
}

export function fitPersonContexts(
  weights: Weights,
  text: TrainingText,
  probabilities: Probabilities,
  epochs: number,
): void {
  const { chain } = text;
  const random = seededRandom(1);
  const verdicts = verdictsOf(text, probabilities);
  const [names, otherWords] = samplePositions(text, verdicts, random);
  const offset = Math.log(names.length / otherWords.length);
  const positions = [...names, ...otherWords];
  const sources = new Int32Array(MAX_SOURCES);
  const active: number[] = [];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const i of shuffle(positions, random)) {
      const { ending } = weights.of(chain.forms[i]);
      const column = evidenceColumn(isInflected(ending));
      active.length = 0;
      active.push(weights.links + linkRow(chain.links, i), weights.narrowRow(feature(Template.Ending, ending)));
      for (let s = findSources(chain, i, sources) - 1; s > 0; s--)
        for (const row of weights.of(Math.floor(sources[s] / ROW_WIDTH)).wide)
          active.push(row + (sources[s] % ROW_WIDTH));
      let odds = offset;
      for (const row of active) odds += weights.values[row + column];
      const error = sigmoid(odds) - Number(verdicts[chain.forms[i]] === Verdict.Name);
      for (const row of active) weights.step(row + column, error, RATE);
    }
  }
}
