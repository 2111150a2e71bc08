/** What speaks for a sentence as a key sentence. */
import { derived } from '../analysis';
import { lexrank, type UnitVectors } from '../graph/lexrank';
import { boilerplateSpans, opensWithLink } from './boilerplate';
import { termsOf } from './terms';

/** Each sentence as a vector of its terms, weighted by their count and their IDF in the language. */
export const sentenceVectorsOf = derived((analysis): UnitVectors => {
  const { count, firstTokens } = analysis.sentences;
  const { ofToken, count: dimensions } = termsOf(analysis);
  const offsets = new Int32Array(count + 1);
  const indexes = new Int32Array(ofToken.length);
  const values = new Float64Array(ofToken.length);
  const latestEntry = new Int32Array(dimensions).fill(-1);
  for (let s = 0, size = 0; s < count; s++) {
    for (let token = firstTokens[s]; token < firstTokens[s + 1]; token++) {
      const term = ofToken[token];
      if (term < 0) continue;
      if (latestEntry[term] < offsets[s]) indexes[(latestEntry[term] = size++)] = term;
      values[latestEntry[term]] += analysis.readings[token].idf;
    }
    offsets[s + 1] = size;
    let squares = 0;
    for (let i = offsets[s]; i < size; i++) squares += values[i] ** 2;
    for (let i = offsets[s]; i < size; i++) values[i] /= Math.sqrt(squares) || 1;
  }
  return { count, dimensions, offsets, indexes, values };
});

export const SENTENCE_FEATURES = ['centrality', 'length', 'position', 'title'] as const;

export type SentenceFeatures = Record<(typeof SENTENCE_FEATURES)[number], number>;

export interface Candidate extends SentenceFeatures {
  readonly sentence: number;
}

/** A sentence gains from its length up to the first of these numbers of words, and loses past the second. */
const [FULL_LENGTH, TOO_LONG] = [30, 45];

/** A story of up to this many sentences puts its news first. In a longer text the opening counts for ever less. */
const STORY_LENGTH = 40;

/** The sentences that are no title and no publisher's boilerplate, and have more than stop words. */
export const candidatesOf = derived((analysis): Candidate[] => {
  const { count, firstTokens, titles } = analysis.sentences;
  const { dimensions, offsets, indexes, values } = sentenceVectorsOf(analysis);
  const centralities = lexrank(sentenceVectorsOf(analysis));
  const titleVector = new Float64Array(dimensions);
  if (titles[0] === 0) for (let i = 0; i < offsets[1]; i++) titleVector[indexes[i]] = values[i];
  const isPassedOver = new Uint8Array(count);
  for (const title of titles) isPassedOver[title] = 1;
  for (const [first, last] of boilerplateSpans(analysis)) {
    isPassedOver.fill(1, analysis.sentenceOf(first), analysis.sentenceOf(last) + 1);
  }

  const candidates: Candidate[] = [];
  for (let sentence = 0; sentence < count; sentence++) {
    if (isPassedOver[sentence] || opensWithLink(analysis, sentence) || offsets[sentence] === offsets[sentence + 1])
      continue;
    const words = firstTokens[sentence + 1] - firstTokens[sentence];
    let title = 0;
    for (let i = offsets[sentence]; i < offsets[sentence + 1]; i++) title += values[i] * titleVector[indexes[i]];
    candidates.push({
      sentence,
      centrality: Math.log(centralities[sentence]),
      length: Math.log(Math.min(words / FULL_LENGTH, 1, TOO_LONG / words)),
      position: Math.min(1, STORY_LENGTH / count) / (candidates.length + 1),
      title,
    });
  }
  return candidates;
});
