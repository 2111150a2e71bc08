/** Fits the sequence model to a corpus. */
import { Chain, edgesOf } from '../../src/core/morphology/sequence/chain';
import type { SequenceTables } from '../../src/core/morphology/sequence/model';
import type { Vocabulary } from '../../src/core/morphology/vocabulary';
import { shuffle } from '../../src/core/random';
import { Gap } from '../../src/core/text/gaps';
import type { Corpus } from '../general-corpus';
import { Learner } from './learner';
import { estimatePriors, packPriors, sampleTokens } from './priors';

/** A form with more tokens gives only some of them as examples, as in word2vec. A contested form needs more. */
const COMMON = { anchor: 40, contested: 1500 };
/** A function word is beyond doubt if it leads by so much, in natural log. */
const FUNCTION_LEAD = 3;
/** A word is well shown by so many tokens of anchors, if they are such a share of all its tokens. */
const MIN_ANCHORS = 300;
const ANCHOR_SHARE = 0.25;

/** A stretch of the corpus, in which every line ends a sentence. */
export function chainOf(corpus: Corpus, vocabulary: Vocabulary, start = 0, end = corpus.ids.length): Chain {
  const gaps = corpus.gaps.subarray(start, end);
  const sentenceStarts = [0, gaps.length];
  for (let i = 0; i < gaps.length; i++) if (gaps[i] & Gap.Line) sentenceStarts.push(i + 1);
  return new Chain(vocabulary, corpus.ids.subarray(start, end), edgesOf(gaps, sentenceStarts));
}

/**
 * The model first learns from anchors, the forms that show a word beyond doubt. A form that is nearly always one word
 * is contested all the same, since it would teach that word the neighbours of the other: মেঘে ঢাকা. But a form that is
 * listed as a word keeps its lead over the ways to take it apart, which its neighbours would fit as well.
 */
function kindOf(learner: Learner, form: number): 'one word' | 'listed' | 'contested' {
  const { firstReadings, readings, forms } = learner.chain.vocabulary;
  const all = readings.slice(firstReadings[form], firstReadings[form + 1]);
  if (all.some((_, i) => learner.isTested(firstReadings[form] + i))) return 'contested';
  const [best] = all;
  const others = all.filter(({ word, lexeme }) => word !== best.word && lexeme.source !== 'guess');
  if (best.lexeme.source === 'function')
    return others.length === 0 || others[0].score < best.score - FUNCTION_LEAD ? 'listed' : 'contested';
  if (others.length === 0) return 'one word';
  const isWhole = best.lexeme.source === 'lexicon' && best.lemma === forms.keys[form];
  return isWhole && others.every(({ lexeme }) => lexeme.source === 'lexicon') ? 'listed' : 'contested';
}

/** The vocabulary has the corpus's keys as its forms, and a model with no weights. */
export function fitSequenceModel(corpus: Corpus, vocabulary: Vocabulary): SequenceTables {
  const { counts, ids } = corpus;
  const { firstReadings, readings } = vocabulary;
  const learner = new Learner(chainOf(corpus, vocabulary));

  const examples = (commonFrom: (form: number) => number): number[] => {
    const shares = Float32Array.from(counts, (count, form) => Math.sqrt(commonFrom(form) / count));
    const tokens: number[] = [];
    ids.forEach((form, token) => learner.random() < shares[form] && tokens.push(token));
    return shuffle(tokens, learner.random);
  };
  const kinds = counts.map((_, form) => kindOf(learner, form));
  const isAnchor = kinds.map((kind) => kind !== 'contested');
  for (const token of examples((form) => (isAnchor[form] ? COMMON.anchor : 0))) learner.learn(token);

  const samples = sampleTokens(learner, counts, (form) => kinds[form] !== 'listed');
  estimatePriors(learner, samples);

  // A word that its anchors show well learns from them alone. Its rival then gets the neighbours that it cannot explain.
  const anchored = new Float64Array(vocabulary.idSpace.wordCount());
  counts.forEach((count, form) => (anchored[readings[firstReadings[form]].word] += isAnchor[form] ? count : 0));
  const isShown = (reading: number): boolean => {
    const { word, lexeme } = readings[reading];
    return anchored[word] >= Math.max(MIN_ANCHORS, ANCHOR_SHARE * ids.length * Math.exp(lexeme.logFrequency));
  };
  for (const token of examples((form) => (isAnchor[form] ? COMMON.anchor : COMMON.contested)))
    learner.learn(token, isAnchor[ids[token]] ? undefined : isShown);
  return { slots: learner.weights.pack(), ...packPriors(learner, samples.keys()) };
}
