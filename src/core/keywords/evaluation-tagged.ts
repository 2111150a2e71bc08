/**
 * Table 1 of Rafiuddin (2017), which ranks a part-of-speech corpus and does not say which words are relevant. Here the
 * corpus is ranked as one document without its tags, and the lemmas that are ever tagged as nouns are relevant.
 */
import type { Analysis } from '../analysis';
import type { Engine } from '../engine';
import { ShobdoError } from '../errors';
import type { AnalysisOptions } from '../options';
import { taggedSentences, type TaggedWord } from '../text/prose/tagged';
import { accuracy, type Accuracy } from './evaluation';
import { keywordsOf } from './keywords';
import type { Keyword } from './ranker';
import { RANKER_NAMES, type RankerName } from './rankers';
import { termsOf } from './terms';

/** The words of each sentence. */
export type TaggedCorpus = readonly (readonly TaggedWord[])[];

/** Reads `word_TAG` or `word/TAG`, one sentence a line, as in the Indian Language POS-Tagged Corpus. */
export function readTaggedCorpus(text: string): TaggedCorpus {
  const corpus = [...taggedSentences(text)];
  const words = corpus.flat();
  if (2 * words.filter(({ tag }) => tag).length <= words.length) {
    throw new ShobdoError('malformed', 'This is no tagged corpus: its words should look like নদী_NN or নদী/NN.');
  }
  if (!words.some(isNoun))
    throw new ShobdoError('too-little-data', `No word is tagged as a noun (${NOUN_TAGS.join(', ')}).`);
  return corpus;
}

/** Common and proper nouns in the tag sets of IIIT Hyderabad, Microsoft Research India, BIS, Penn and UD. */
const NOUN_TAGS = ['NN', 'NNP', 'NNC', 'NNPC', 'NC', 'NP', 'N_NN', 'N_NNP', 'NNS', 'NNPS', 'NOUN', 'PROPN'];

function isNoun({ tag }: TaggedWord): boolean {
  return NOUN_TAGS.includes(tag);
}

/** Table 1: how many words the paper took from each ranker, and its F1. It has one row for all of HITS. */
const HITS = { cut: 1435, f1: 0.32 };
const PAPER: Partial<Record<RankerName, { cut: number; f1?: number }>> = {
  'prefix-score': { cut: 1234, f1: 0.37 },
  'reference-score': { cut: 1259, f1: 0.33 },
  'hits-authority': HITS,
  'hits-hub': HITS,
  'hits-mean': HITS,
  'hits-max': HITS,
  'path-power': { cut: 1278, f1: 0.31 },
  // The paper's positional power is `path-power`, so its figure is not this ranker's.
  'positional-power': { cut: 1278 },
  pagerank: { cut: 1546, f1: 0.31 },
};

/** The mean of the paper's five counts, for the rankers that it does not have. */
const OTHER_CUT = 1350;

export interface TaggedAccuracy extends Accuracy {
  readonly ranker: RankerName;
  /** How many words were taken. A phrase gives each of its words. */
  readonly words: number;
  /** The F1 to expect from as many lemmas drawn at random, without the stop words. */
  readonly chanceF1: number;
  /** What the paper reports on its own corpus, by a protocol that it does not give. */
  readonly paperF1: number | null;
  readonly converged: boolean;
}

/** `top` replaces the paper's counts, which suit a corpus of about 10,000 words. */
export function evaluateTagged(
  engine: Engine,
  corpus: TaggedCorpus,
  rankers: readonly RankerName[] = RANKER_NAMES,
  options?: Partial<AnalysisOptions>,
  top?: number,
): TaggedAccuracy[] {
  let text = '';
  const nounRanges: [start: number, end: number][] = [];
  for (const sentence of corpus) {
    for (const word of sentence) {
      if (isNoun(word)) nounRanges.push([text.length, text.length + word.text.length]);
      text += `${word.text} `;
    }
    text += '\n\n';
  }
  const analysis = engine.analyse(text, options);
  const { starts } = analysis.tokens;
  const nouns = new Set<number>();
  let token = 0;
  for (const [start, end] of nounRanges) {
    for (; starts[token] < end; token++) if (starts[token] >= start) nouns.add(analysis.readings[token].word);
  }

  const candidates = termsOf(analysis).firstTokens.map((first) => analysis.readings[first].word);
  const nounShare = candidates.filter((word) => nouns.has(word)).length / candidates.length;

  return rankers.map((ranker) => {
    const cut = top ?? PAPER[ranker]?.cut ?? OTHER_CUT;
    const { keywords, converged } = keywordsOf(analysis, ranker, cut);
    const words = distinctWords(analysis, keywords).slice(0, cut);
    const right = words.filter((word) => nouns.has(word)).length;
    const drawn = Math.min(words.length, candidates.length);
    return {
      ranker,
      words: words.length,
      ...accuracy(right, words.length, nouns.size),
      chanceF1: accuracy(drawn && drawn * nounShare, drawn, nouns.size).f1,
      paperF1: PAPER[ranker]?.f1 ?? null,
      converged,
    };
  });
}

function distinctWords({ readings }: Analysis, keywords: readonly Keyword[]): number[] {
  const spelt = keywords.flatMap(({ spans: [[first, last]] }) => readings.slice(first, last + 1));
  return [...new Set(spelt.map(({ word }) => word))];
}
