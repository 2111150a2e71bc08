/** Computes the features that the network weighs for each candidate. */
import type { Analysis } from '../../analysis';
import { logOf } from '../../arithmetic';
import { Gap } from '../../text/gaps';
import { titleEnd } from '../../text/sentences';
import { pagerankOf } from '../rankers/pagerank';
import { termsOf, type Terms } from '../terms';
import type { Phrases } from './candidates';
import { COLUMN, FEATURE_COUNT } from './feature-names';
import type { Candidate, Shortlist } from './shortlist';

/** A novel is outside what the network has seen, so its counts are scaled down to those of a text this long, and its first page counts as no lead. */
const MAX_TRAINED_LENGTH = 2500;

/** What the features of all of a text's candidates are measured against. */
interface Setting {
  readonly analysis: Analysis;
  readonly terms: Terms;
  readonly phrases: Phrases;
  /** The PageRank of each term. */
  readonly scores: Float64Array;
  readonly topScore: number;
  readonly topFrequency: number;
  readonly scale: number;
  /** The first token after the title, and that of the last sentence. */
  readonly bodyStart: number;
  readonly lastSentence: number;
}

/** One row of `FEATURE_COUNT` features for each candidate. */
export function featuresOf(analysis: Analysis, { phrases, candidates }: Shortlist): Float32Array {
  const { tokens, sentences } = analysis;
  const { scores } = pagerankOf(analysis);
  let topScore = 0;
  let topFrequency = 1;
  for (let term = 0; term < scores.length; term++) topScore = Math.max(topScore, scores[term]);
  for (let row = 0; row < candidates.length; row++) topFrequency = Math.max(topFrequency, candidates[row].frequency);
  const setting: Setting = {
    analysis,
    terms: termsOf(analysis),
    phrases,
    scores,
    topScore,
    topFrequency,
    scale: Math.min(1, MAX_TRAINED_LENGTH / tokens.count),
    bodyStart: titleEnd(sentences),
    lastSentence: sentences.firstTokens[sentences.count - 1],
  };
  const out = new Float32Array(candidates.length * FEATURE_COUNT);
  for (let row = 0; row < candidates.length; row++) write(setting, candidates[row], out, row * FEATURE_COUNT);
  return out;
}

function write(setting: Setting, candidate: Candidate, out: Float32Array, at: number): void {
  const { analysis, terms, phrases, scores, topScore, topFrequency, scale, bodyStart, lastSentence } = setting;
  const { first, last, frequency, facts, head, usage } = candidate;
  const { tokens } = analysis;
  const length = last - first + 1;
  const { lexeme } = analysis.reading(last);
  const leader = analysis.reading(first).lexeme;
  const { sampled } = usage;
  let words = 0,
    inTitle = 0,
    idf = 0,
    maxIdf = 0,
    minIdf = Infinity,
    person = 0,
    place = 0,
    cased = 0,
    hyphens = 0;
  let minFrequency = tokens.count,
    maxFrequency = 0,
    minScore = Infinity,
    maxScore = 0,
    total = 0;
  for (let i = first; i <= last; i++) {
    const reading = analysis.reading(i);
    const term = terms.ofToken[i];
    if (i < last && (reading.inflection.case ?? '') !== 'nominative') cased++;
    if (i < last && tokens.gaps[i] & Gap.Hyphen) hyphens++;
    if (term < 0) continue;
    words++;
    if (terms.firstTokens[term] < bodyStart) inTitle++;
    idf += reading.idf;
    maxIdf = Math.max(maxIdf, reading.idf);
    minIdf = Math.min(minIdf, reading.idf);
    person += reading.lexeme.person;
    place = Math.max(place, reading.lexeme.place);
    minFrequency = Math.min(minFrequency, terms.frequencies[term]);
    maxFrequency = Math.max(maxFrequency, terms.frequencies[term]);
    minScore = Math.min(minScore, scores[term]);
    maxScore = Math.max(maxScore, scores[term]);
    total += scores[term];
  }
  const count = Math.max(1, frequency * scale);

  out[at + COLUMN.timesTagged] = logOf(1 + facts.tagged);
  out[at + COLUMN.timesPresent] = logOf(1 + facts.present);
  out[at + COLUMN.tagRate] = Math.log((facts.tagged + 0.15) / (facts.present + 3));
  out[at + COLUMN.isTag] = facts.tagged > 0 ? 1 : 0;

  out[at + COLUMN.textLength] = logOf(Math.min(tokens.count, MAX_TRAINED_LENGTH));
  out[at + COLUMN.hasTitle] = bodyStart > 0 ? 1 : 0;
  out[at + COLUMN.topFrequency] = logOf(Math.max(1, topFrequency * scale));

  out[at + COLUMN.frequency] = logOf(count);
  out[at + COLUMN.relativeFrequency] = frequency / topFrequency;
  out[at + COLUMN.minWordFrequency] = logOf(minFrequency) - logOf(topFrequency);
  out[at + COLUMN.maxWordFrequency] = logOf(maxFrequency) - logOf(topFrequency);
  out[at + COLUMN.firstWordFrequency] =
    terms.ofToken[first] < 0 ? 0 : terms.frequencies[terms.ofToken[first]] / topFrequency;
  out[at + COLUMN.tfidf] = Math.min(3, (count * idf) / words / 25);

  out[at + COLUMN.minPagerank] = Math.log(minScore / topScore);
  out[at + COLUMN.maxPagerank] = maxScore / topScore;
  out[at + COLUMN.meanPagerank] = total / words / topScore;

  out[at + COLUMN.isInTitle] = usage.inTitle > 0 ? 1 : 0;
  out[at + COLUMN.titleWordShare] = inTitle / words;
  out[at + COLUMN.hasTitleWord] = inTitle > 0 ? 1 : 0;
  out[at + COLUMN.opensTitle] = usage.inTitle > 0 && first === 0 ? 1 : 0;
  out[at + COLUMN.firstToken] = logOf(1 + first * scale + 100 * (1 - scale));
  out[at + COLUMN.firstSentence] =
    usage.firstSentence < 0 ? 0 : 1 / (1 + usage.firstSentence * scale + 10 * (1 - scale));
  out[at + COLUMN.isOnlyInTitle] = usage.firstSentence < 0 ? 1 : 0;
  out[at + COLUMN.relativePosition] = first / tokens.count;
  out[at + COLUMN.spread] = (usage.ends[frequency - 1] - last) / tokens.count;
  out[at + COLUMN.isOnlyAtEnd] = first >= lastSentence ? 1 : 0;

  out[at + COLUMN.meanIdf] = idf / words;
  out[at + COLUMN.maxIdf] = maxIdf;
  out[at + COLUMN.minIdf] = minIdf;
  out[at + COLUMN.documentFrequency] = logOf(1 + facts.documents);

  out[at + COLUMN.headlineFrequency] = logOf(1 + facts.headlines);
  out[at + COLUMN.headlineRate] = logOf(facts.headlines + 1) - logOf(facts.documents + 2);

  const nameShare = phrases.named[candidate.phrase] / frequency;
  out[at + COLUMN.personShare] = (nameShare * usage.person) / sampled;
  out[at + COLUMN.placeShare] = (nameShare * usage.place) / sampled;
  out[at + COLUMN.organisationShare] = (nameShare * usage.organisation) / sampled;
  out[at + COLUMN.cuttingShare] = phrases.cutting[candidate.phrase] / frequency;
  out[at + COLUMN.nameFrequency] = (nameShare * frequency) / topFrequency;
  out[at + COLUMN.meanPerson] = person / words;
  out[at + COLUMN.firstPerson] = leader.person;
  out[at + COLUMN.lastPerson] = lexeme.person;
  out[at + COLUMN.maxPlace] = place;
  out[at + COLUMN.lastPlace] = lexeme.place;
  out[at + COLUMN.setOffShare] = usage.setOff / sampled;
  out[at + COLUMN.endsInNamingWord] = length === 1 ? 0 : head.named / 10;
  out[at + COLUMN.isNamingWord] = length === 1 ? head.named / 10 : 0;

  out[at + COLUMN.isOneWord] = length === 1 ? 1 : 0;
  out[at + COLUMN.isTwoWords] = length === 2 ? 1 : 0;
  out[at + COLUMN.isFourWords] = length === 4 ? 1 : 0;
  out[at + COLUMN.shareOfRarestWord] = frequency / minFrequency;
  out[at + COLUMN.shareOfCommonestWord] = frequency / maxFrequency;
  out[at + COLUMN.leftExtension] = usage.left < 0 ? 0 : phrases.frequencies[usage.left] / (frequency + 0.5);
  out[at + COLUMN.rightExtension] = usage.right < 0 ? 0 : phrases.frequencies[usage.right] / (frequency + 0.5);
  out[at + COLUMN.openLeftShare] = usage.openLeft / sampled;
  out[at + COLUMN.openRightShare] = usage.openRight / sampled;
  out[at + COLUMN.freeFrequency] = logOf(1 + (usage.free / sampled) * frequency * scale);
  out[at + COLUMN.nameLeftShare] = usage.nameLeft / sampled;
  out[at + COLUMN.nameRightShare] = usage.nameRight / sampled;
  out[at + COLUMN.boundShare] = facts.bound / 10;

  out[at + COLUMN.lastNoun] = lexeme.noun;
  out[at + COLUMN.firstNoun] = leader.noun;
  out[at + COLUMN.isForeign] = lexeme.source === 'foreign' ? 1 : 0;
  out[at + COLUMN.isGuess] = lexeme.source === 'guess' ? 1 : 0;
  out[at + COLUMN.hasInnerCase] = Math.min(1, cased);
  out[at + COLUMN.hasHyphen] = Math.min(1, hyphens);
  out[at + COLUMN.hasStopWord] = words < length ? 1 : 0;
  out[at + COLUMN.openingShare] = usage.opening / (usage.sampled + 1);
  out[at + COLUMN.genitiveShare] = usage.genitive / sampled;
  out[at + COLUMN.locativeShare] = usage.locative / sampled;
  out[at + COLUMN.markedShare] = usage.marked / sampled;
  out[at + COLUMN.beforeVerbShare] = usage.beforeVerb / sampled;
  out[at + COLUMN.afterNumberShare] = usage.afterNumber / sampled;
  out[at + COLUMN.lemmaLength] = logOf(lexeme.lemma.length);
}
