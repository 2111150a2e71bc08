/** Computes the features that the network weighs for each candidate. */
import type { Analysis } from '../../analysis';
import { logOf } from '../../arithmetic';
import { Gap } from '../../text/gaps';
import { titleEnd } from '../../text/sentences';
import { pagerankOf } from '../rankers/pagerank';
import { ReadingFlag, traitsOf, type Traits } from '../reading-flags';
import { termsOf } from '../terms';
import type { Phrases } from './candidates';
import { COLUMN, FEATURE_COUNT } from './feature-names';
import type { Candidate, Shortlist } from './shortlist';

/** A novel is outside what the network has seen, so its counts are scaled down to those of a text this long, and its first page counts as no lead. */
const MAX_TRAINED_LENGTH = 2500;

/** What the features of all of a text's candidates are measured against. */
class Setting {
  readonly ofToken: Int32Array;
  readonly readingIds: Int32Array;
  readonly traits: Traits;
  /** The PageRank of each term. */
  readonly scores: Float64Array;
  readonly tokenCount: number;
  /** The first token after the title, and that of the last sentence. */
  readonly bodyStart: number;
  readonly lastSentence: number;
  readonly topFrequency: number = 1;
  // A field that starts as a whole number and later holds a fraction makes V8 compile its readers again.
  readonly topScore: number = Number.MIN_VALUE;
  readonly scale: number = NaN;

  constructor(
    readonly analysis: Analysis,
    readonly phrases: Phrases,
    candidates: readonly Candidate[],
  ) {
    const { tokens, sentences } = analysis;
    const { scores } = pagerankOf(analysis);
    this.ofToken = termsOf(analysis).ofToken;
    this.readingIds = analysis.readingIds;
    this.traits = traitsOf(analysis);
    this.scores = scores;
    this.tokenCount = tokens.count;
    this.bodyStart = titleEnd(sentences);
    this.lastSentence = sentences.firstTokens[sentences.count - 1] ?? 0;
    this.scale = Math.min(1, MAX_TRAINED_LENGTH / tokens.count);
    for (let term = 0; term < scores.length; term++) this.topScore = Math.max(this.topScore, scores[term]);
    for (const { frequency } of candidates) this.topFrequency = Math.max(this.topFrequency, frequency);
  }
}

/** Each writes some columns of a candidate's row, which starts at `at`. One function for all takes far longer to compile. */
type Writer = (setting: Setting, candidate: Candidate, out: Float32Array, at: number) => void;

const WRITERS: readonly Writer[] = [writeFacts, writePosition, writeWords, writeEnds, writeUsage];

/** One row of `FEATURE_COUNT` features for each candidate. */
export function featuresOf(analysis: Analysis, { phrases, candidates }: Shortlist): Float32Array {
  const setting = new Setting(analysis, phrases, candidates);
  const out = new Float32Array(candidates.length * FEATURE_COUNT);
  for (const write of WRITERS)
    for (let row = 0; row < candidates.length; row++) write(setting, candidates[row], out, row * FEATURE_COUNT);
  return out;
}

/** What other texts say of the candidate. */
function writeFacts(_: Setting, { first, last, facts, head }: Candidate, out: Float32Array, at: number): void {
  const length = last - first + 1;
  out[at + COLUMN.timesTagged] = logOf(1 + facts.tagged);
  out[at + COLUMN.timesPresent] = logOf(1 + facts.present);
  out[at + COLUMN.tagRate] = Math.log((facts.tagged + 0.15) / (facts.present + 3));
  out[at + COLUMN.isTag] = facts.tagged > 0 ? 1 : 0;
  out[at + COLUMN.documentFrequency] = logOf(1 + facts.documents);
  out[at + COLUMN.headlineFrequency] = logOf(1 + facts.headlines);
  out[at + COLUMN.headlineRate] = logOf(facts.headlines + 1) - logOf(facts.documents + 2);
  out[at + COLUMN.boundShare] = facts.bound / 10;
  out[at + COLUMN.endsInNamingWord] = length === 1 ? 0 : head.named / 10;
  out[at + COLUMN.isNamingWord] = length === 1 ? head.named / 10 : 0;
}

/** How often it occurs, and where. */
function writePosition(
  setting: Setting,
  { first, last, frequency, usage }: Candidate,
  out: Float32Array,
  at: number,
): void {
  const { ofToken, phrases, tokenCount, topFrequency, scale, bodyStart, lastSentence } = setting;
  out[at + COLUMN.textLength] = logOf(Math.min(tokenCount, MAX_TRAINED_LENGTH));
  out[at + COLUMN.hasTitle] = bodyStart > 0 ? 1 : 0;
  out[at + COLUMN.topFrequency] = logOf(Math.max(1, topFrequency * scale));
  out[at + COLUMN.frequency] = logOf(Math.max(1, frequency * scale));
  out[at + COLUMN.relativeFrequency] = frequency / topFrequency;
  out[at + COLUMN.firstWordFrequency] = ofToken[first] < 0 ? 0 : phrases.frequencies[ofToken[first]] / topFrequency;
  out[at + COLUMN.isInTitle] = usage.inTitle > 0 ? 1 : 0;
  out[at + COLUMN.opensTitle] = usage.inTitle > 0 && first === 0 ? 1 : 0;
  out[at + COLUMN.firstToken] = logOf(1 + first * scale + 100 * (1 - scale));
  out[at + COLUMN.firstSentence] =
    usage.firstSentence < 0 ? 0 : 1 / (1 + usage.firstSentence * scale + 10 * (1 - scale));
  out[at + COLUMN.isOnlyInTitle] = usage.firstSentence < 0 ? 1 : 0;
  out[at + COLUMN.relativePosition] = first / tokenCount;
  out[at + COLUMN.spread] = (usage.ends[frequency - 1] - last) / tokenCount;
  out[at + COLUMN.isOnlyAtEnd] = first >= lastSentence ? 1 : 0;
}

/** Sums and extremes over its words. */
function writeWords(setting: Setting, { first, last, frequency }: Candidate, out: Float32Array, at: number): void {
  const { ofToken, readingIds, scores, topScore, topFrequency, scale, bodyStart } = setting;
  const { flags, idfs, persons, places } = setting.traits;
  const { frequencies, firstEnds } = setting.phrases;
  const { gaps } = setting.analysis.tokens;
  const length = last - first + 1;
  // prettier-ignore
  let words = 0, inTitle = 0, idf = 0, maxIdf = 0, minIdf = Infinity, person = 0, place = 0, cased = 0, hyphens = 0;
  // prettier-ignore
  let minFrequency = setting.tokenCount, maxFrequency = 0, minScore = Infinity, maxScore = 0, total = 0;
  for (let i = first; i <= last; i++) {
    const reading = readingIds[i];
    const term = ofToken[i];
    cased += +(i < last) & +!(flags[reading] & ReadingFlag.Nominative);
    hyphens += +(i < last) & +((gaps[i] & Gap.Hyphen) !== 0);
    if (term < 0) continue;
    words++;
    inTitle += +(firstEnds[term] < bodyStart);
    idf += idfs[reading];
    maxIdf = Math.max(maxIdf, idfs[reading]);
    minIdf = Math.min(minIdf, idfs[reading]);
    person += persons[reading];
    place = Math.max(place, places[reading]);
    minFrequency = Math.min(minFrequency, frequencies[term]);
    maxFrequency = Math.max(maxFrequency, frequencies[term]);
    minScore = Math.min(minScore, scores[term]);
    maxScore = Math.max(maxScore, scores[term]);
    total += scores[term];
  }
  out[at + COLUMN.minWordFrequency] = logOf(minFrequency) - logOf(topFrequency);
  out[at + COLUMN.maxWordFrequency] = logOf(maxFrequency) - logOf(topFrequency);
  out[at + COLUMN.tfidf] = Math.min(3, (Math.max(1, frequency * scale) * idf) / words / 25);
  out[at + COLUMN.minPagerank] = Math.log(minScore / topScore);
  out[at + COLUMN.maxPagerank] = maxScore / topScore;
  out[at + COLUMN.meanPagerank] = total / words / topScore;
  out[at + COLUMN.titleWordShare] = inTitle / words;
  out[at + COLUMN.hasTitleWord] = inTitle > 0 ? 1 : 0;
  out[at + COLUMN.meanIdf] = idf / words;
  out[at + COLUMN.maxIdf] = maxIdf;
  out[at + COLUMN.minIdf] = minIdf;
  out[at + COLUMN.meanPerson] = person / 10 / words;
  out[at + COLUMN.maxPlace] = place / 10;
  out[at + COLUMN.shareOfRarestWord] = frequency / minFrequency;
  out[at + COLUMN.shareOfCommonestWord] = frequency / maxFrequency;
  out[at + COLUMN.hasInnerCase] = Math.min(1, cased);
  out[at + COLUMN.hasHyphen] = Math.min(1, hyphens);
  out[at + COLUMN.hasStopWord] = words < length ? 1 : 0;
}

/** Its first and last words. */
function writeEnds(setting: Setting, { first, last }: Candidate, out: Float32Array, at: number): void {
  const { nouns, persons, places, lengths, sources } = setting.traits;
  const opening = setting.readingIds[first];
  const closing = setting.readingIds[last];
  const length = last - first + 1;
  out[at + COLUMN.firstPerson] = persons[opening] / 10;
  out[at + COLUMN.lastPerson] = persons[closing] / 10;
  out[at + COLUMN.lastPlace] = places[closing] / 10;
  out[at + COLUMN.lastNoun] = nouns[closing] / 10;
  out[at + COLUMN.firstNoun] = nouns[opening] / 10;
  out[at + COLUMN.isForeign] = sources[closing] >> 1;
  out[at + COLUMN.isGuess] = sources[closing] & 1;
  out[at + COLUMN.lemmaLength] = logOf(lengths[closing]);
  out[at + COLUMN.isOneWord] = length === 1 ? 1 : 0;
  out[at + COLUMN.isTwoWords] = length === 2 ? 1 : 0;
  out[at + COLUMN.isFourWords] = length === 4 ? 1 : 0;
}

/** What stands around its occurrences. */
function writeUsage(
  { phrases, topFrequency, scale }: Setting,
  { phrase, frequency, usage }: Candidate,
  out: Float32Array,
  at: number,
): void {
  const { sampled } = usage;
  const nameShare = phrases.named[phrase] / frequency;
  out[at + COLUMN.personShare] = (nameShare * usage.person) / sampled;
  out[at + COLUMN.placeShare] = (nameShare * usage.place) / sampled;
  out[at + COLUMN.organisationShare] = (nameShare * usage.organisation) / sampled;
  out[at + COLUMN.cuttingShare] = phrases.cutting[phrase] / frequency;
  out[at + COLUMN.nameFrequency] = (nameShare * frequency) / topFrequency;
  out[at + COLUMN.setOffShare] = usage.setOff / sampled;
  out[at + COLUMN.leftExtension] = usage.left < 0 ? 0 : phrases.frequencies[usage.left] / (frequency + 0.5);
  out[at + COLUMN.rightExtension] = usage.right < 0 ? 0 : phrases.frequencies[usage.right] / (frequency + 0.5);
  out[at + COLUMN.openLeftShare] = usage.openLeft / sampled;
  out[at + COLUMN.openRightShare] = usage.openRight / sampled;
  out[at + COLUMN.freeFrequency] = logOf(1 + (usage.free / sampled) * frequency * scale);
  out[at + COLUMN.nameLeftShare] = usage.nameLeft / 10 / sampled;
  out[at + COLUMN.nameRightShare] = usage.nameRight / 10 / sampled;
  out[at + COLUMN.openingShare] = usage.opening / (usage.sampled + 1);
  out[at + COLUMN.genitiveShare] = usage.genitive / sampled;
  out[at + COLUMN.locativeShare] = usage.locative / sampled;
  out[at + COLUMN.markedShare] = usage.marked / sampled;
  out[at + COLUMN.beforeVerbShare] = usage.beforeVerb / sampled;
  out[at + COLUMN.afterNumberShare] = usage.afterNumber / sampled;
}
