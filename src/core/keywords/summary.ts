/** Key sentences: the most central ones on the graph of sentences, with an eye to length, position and the title. */
import type { Analysis } from '../analysis';
import type { Range } from '../text/range';
import { sentenceRange } from '../text/sentences';
import { passageOf } from './passages';
import { candidatesOf, SENTENCE_FEATURES, sentenceVectorsOf, type SentenceFeatures } from './summary-features';

export interface KeySentence {
  readonly text: string;
  readonly range: Range;
  /** 1 for the best. */
  readonly rank: number;
}

export const DEFAULT_SENTENCES = 3;

/** A sentence with this cosine to a better one repeats it. */
const REPEAT = 0.6;

/**
 * The `top` sentences that best stand for the document, in text order, or fewer if the rest only repeat them.
 * `weights` is for training, which tries its own.
 */
export function summaryOf(
  analysis: Analysis,
  top = DEFAULT_SENTENCES,
  weights = analysis.model('summary.json', (text) => JSON.parse(text) as SentenceFeatures),
): KeySentence[] {
  const ranked = candidatesOf(analysis)
    .map((candidate) => ({
      sentence: candidate.sentence,
      score: SENTENCE_FEATURES.reduce((sum, feature) => sum + weights[feature] * candidate[feature], 0),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ sentence }) => sentence);
  if (ranked.length === 0 && analysis.sentences.count > 0) ranked.push(0);
  const { prose } = analysis;
  const passages = withoutRepeats(analysis, ranked, top);
  // A text whose every sentence has a stray mark still has a best one.
  const ranges =
    passages.length > 0
      ? passages
      : ranked.slice(0, Math.min(top, 1)).map((s) => sentenceRange(analysis.tokens, analysis.sentences, s));
  return ranges
    .map((range, place) => ({ text: prose.text.slice(...range), range: prose.sourceRange(...range), rank: place + 1 }))
    .sort((a, b) => a.range[0] - b.range[0]);
}

/** Keeps the chosen sentences by term, so that a sentence is compared only with those that share a word with it. */
function withoutRepeats(analysis: Analysis, ranked: readonly number[], top: number): Range[] {
  const { offsets, indexes, values } = sentenceVectorsOf(analysis);
  const chosen: Range[] = [];
  const isShown = new Uint8Array(analysis.sentences.count);
  const entriesOfTerm = new Map<number, (readonly [place: number, value: number])[]>();
  const cosines = new Float64Array(Math.min(top, ranked.length));
  for (const sentence of ranked) {
    if (chosen.length >= top) break;
    cosines.fill(0, 0, chosen.length);
    let isRepeat = false;
    for (let i = offsets[sentence]; i < offsets[sentence + 1]; i++) {
      for (const [place, value] of entriesOfTerm.get(indexes[i]) ?? []) {
        isRepeat ||= (cosines[place] += value * values[i]) >= REPEAT;
      }
    }
    const passage = isRepeat ? undefined : passageOf(analysis, sentence);
    if (!passage) continue;
    const shown = isShown.subarray(passage.first, passage.last + 1);
    if (shown.includes(1)) continue;
    shown.fill(1);
    for (let i = offsets[sentence]; i < offsets[sentence + 1]; i++) {
      if (!entriesOfTerm.has(indexes[i])) entriesOfTerm.set(indexes[i], []);
      entriesOfTerm.get(indexes[i])!.push([chosen.length, values[i]]);
    }
    chosen.push(passage.range);
  }
  return chosen;
}
