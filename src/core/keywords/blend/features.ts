/** The figures that the network weighs for each candidate, in groups that a person can be told about. */
import type { Analysis } from '../../analysis';
import { logOf, sum } from '../../arithmetic';
import { Gap } from '../../text/gaps';
import { titleEnd } from '../../text/sentences';
import { pagerankOf } from '../rankers/pagerank';
import { termsOf, type Terms } from '../terms';
import type { Phrases } from './candidates';
import type { Candidate, Shortlist } from './shortlist';

/** The groups in the order that they are written, with the number of figures in each. */
export const FEATURE_GROUPS = {
  tag: 4,
  text: 3,
  frequency: 6,
  graph: 3,
  position: 10,
  rarity: 4,
  headlines: 2,
  name: 8,
  cohesion: 13,
  grammar: 14,
} as const;

export type FeatureGroup = keyof typeof FEATURE_GROUPS;

export const FEATURE_COUNT: number = sum(Object.values(FEATURE_GROUPS));

/** A novel is outside what the network has seen, so its counts are scaled down to those of a text this long, and its first page counts as no lead. */
const LONGEST_SEEN = 2500;

/** What the figures of all of a text's candidates are measured against. */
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

/** One row of `FEATURE_COUNT` figures for each candidate. */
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
    scale: Math.min(1, LONGEST_SEEN / tokens.count),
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
    rarity = 0,
    rarest = 0,
    commonest = Infinity,
    person = 0,
    place = 0,
    cased = 0,
    hyphens = 0;
  let least = tokens.count,
    most = 0,
    weakest = Infinity,
    strongest = 0,
    total = 0;
  for (let i = first; i <= last; i++) {
    const reading = analysis.reading(i);
    const term = terms.ofToken[i];
    if (i < last && reading.inflection.case !== 'nominative') cased++;
    if (i < last && tokens.gaps[i] & Gap.Hyphen) hyphens++;
    if (term < 0) continue;
    words++;
    if (terms.firstTokens[term] < bodyStart) inTitle++;
    rarity += reading.rarity;
    rarest = Math.max(rarest, reading.rarity);
    commonest = Math.min(commonest, reading.rarity);
    person += reading.lexeme.person;
    place = Math.max(place, reading.lexeme.place);
    least = Math.min(least, terms.frequencies[term]);
    most = Math.max(most, terms.frequencies[term]);
    weakest = Math.min(weakest, scores[term]);
    strongest = Math.max(strongest, scores[term]);
    total += scores[term];
  }
  const count = Math.max(1, frequency * scale);
  // tag
  out[at++] = logOf(1 + facts.tagged);
  out[at++] = logOf(1 + facts.present);
  out[at++] = Math.log((facts.tagged + 0.15) / (facts.present + 3));
  out[at++] = facts.tagged > 0 ? 1 : 0;
  // text
  out[at++] = logOf(Math.min(tokens.count, LONGEST_SEEN));
  out[at++] = bodyStart > 0 ? 1 : 0;
  out[at++] = logOf(Math.max(1, topFrequency * scale));
  // frequency
  out[at++] = logOf(count);
  out[at++] = frequency / topFrequency;
  out[at++] = logOf(least) - logOf(topFrequency);
  out[at++] = logOf(most) - logOf(topFrequency);
  out[at++] = terms.ofToken[first] < 0 ? 0 : terms.frequencies[terms.ofToken[first]] / topFrequency;
  out[at++] = Math.min(3, (count * rarity) / words / 25);
  // graph
  out[at++] = Math.log(weakest / topScore);
  out[at++] = strongest / topScore;
  out[at++] = total / words / topScore;
  // position
  out[at++] = usage.inTitle > 0 ? 1 : 0;
  out[at++] = inTitle / words;
  out[at++] = inTitle > 0 ? 1 : 0;
  out[at++] = usage.inTitle > 0 && first === 0 ? 1 : 0;
  out[at++] = logOf(1 + first * scale + 100 * (1 - scale));
  out[at++] = usage.firstSentence < 0 ? 0 : 1 / (1 + usage.firstSentence * scale + 10 * (1 - scale));
  out[at++] = usage.firstSentence < 0 ? 1 : 0;
  out[at++] = first / tokens.count;
  out[at++] = (usage.ends[frequency - 1] - last) / tokens.count;
  out[at++] = first >= lastSentence ? 1 : 0;
  // rarity
  out[at++] = rarity / words;
  out[at++] = rarest;
  out[at++] = commonest;
  out[at++] = logOf(1 + facts.documents);
  // headlines
  out[at++] = logOf(1 + facts.headlines);
  out[at++] = logOf(facts.headlines + 1) - logOf(facts.documents + 2);
  // name
  out[at++] = person / words;
  out[at++] = leader.person;
  out[at++] = lexeme.person;
  out[at++] = place;
  out[at++] = lexeme.place;
  out[at++] = usage.setOff / sampled;
  out[at++] = length === 1 ? 0 : head.named / 10;
  out[at++] = length === 1 ? head.named / 10 : 0;
  // cohesion
  out[at++] = length === 1 ? 1 : 0;
  out[at++] = length === 2 ? 1 : 0;
  out[at++] = length === 4 ? 1 : 0;
  out[at++] = frequency / least;
  out[at++] = frequency / most;
  out[at++] = usage.left < 0 ? 0 : phrases.frequencies[usage.left] / (frequency + 0.5);
  out[at++] = usage.right < 0 ? 0 : phrases.frequencies[usage.right] / (frequency + 0.5);
  out[at++] = usage.openLeft / sampled;
  out[at++] = usage.openRight / sampled;
  out[at++] = logOf(1 + (usage.free * frequency * scale) / sampled);
  out[at++] = usage.nameLeft / sampled;
  out[at++] = usage.nameRight / sampled;
  out[at++] = facts.bound / 10;
  // grammar
  out[at++] = lexeme.noun;
  out[at++] = leader.noun;
  out[at++] = lexeme.source === 'foreign' ? 1 : 0;
  out[at++] = lexeme.source === 'guess' ? 1 : 0;
  out[at++] = Math.min(1, cased);
  out[at++] = Math.min(1, hyphens);
  out[at++] = words < length ? 1 : 0;
  out[at++] = usage.opening / (usage.sampled + 1);
  out[at++] = usage.genitive / sampled;
  out[at++] = usage.locative / sampled;
  out[at++] = usage.marked / sampled;
  out[at++] = usage.beforeVerb / sampled;
  out[at++] = usage.afterNumber / sampled;
  out[at] = logOf(lexeme.lemma.length);
}
