/** Learns the weights of key sentences from BNLPC, and scores each of its two parts with the weights of the other. */
import type { Analysis } from '../src/core/analysis';
import { mean } from '../src/core/arithmetic';
import { accuracy } from '../src/core/keywords/evaluation';
import { plainWords } from '../src/core/keywords/gold';
import { summaryOf } from '../src/core/keywords/summary';
import { candidatesOf, SENTENCE_FEATURES, type SentenceFeatures } from '../src/core/keywords/summary-features';
import { readRows, rounded, sourceEngine, Tally, writeModel, type TextRow } from './data';
import { fitLogistic, type Features } from './logistic';

interface Story {
  readonly analysis: Analysis;
  /** The sentences after the title. */
  readonly sentences: readonly string[];
  readonly references: readonly string[][];
  readonly isInFirstPart: boolean;
}

const wordsOf = (text: string): string[] => plainWords(text).split(' ');
const bigrams = (words: readonly string[]): string[] => words.slice(1).map((word, i) => `${words[i]} ${word}`);

/** ROUGE-1 F1 on words as written, averaged over the references. */
function rouge1(sentences: readonly string[], references: readonly string[][]): number {
  const words = wordsOf(sentences.join(' '));
  return mean(
    references.map((reference) => {
      const left = new Tally<string>();
      for (const word of reference) left.add(word);
      const shared = words.filter((word) => {
        left.add(word, -1);
        return left.of(word) >= 0;
      });
      return accuracy(shared.length, words.length, reference.length).f1;
    }),
  );
}

/** The share of the references that took a sentence, which they did if they have most of its pairs of words. */
function shareTaken(sentence: string, references: readonly string[][]): number {
  const pairs = bigrams(wordsOf(sentence));
  const hasMost = (known: Set<string>): boolean => pairs.filter((pair) => known.has(pair)).length > 0.75 * pairs.length;
  return mean(references.map((reference) => Number(hasMost(new Set(bigrams(reference))))));
}

function learn(stories: readonly Story[]): SentenceFeatures {
  const examples = stories.flatMap(({ analysis, references }) =>
    candidatesOf(analysis).map((candidate): [Features, number] => [
      new Map([['bias', 1], ...SENTENCE_FEATURES.map((name): [string, number] => [name, candidate[name]])]),
      shareTaken(analysis.sentence(candidate.sentence).text, references),
    ]),
  );
  const odds = fitLogistic(examples);
  const weights = SENTENCE_FEATURES.map((name) => [name, rounded(odds(new Map([[name, 1]])), 2)]);
  return Object.fromEntries(weights) as SentenceFeatures;
}

/** The opening of a story, cut to a number of words. */
const opening = ({ sentences }: Story, words: number): string[] => wordsOf(sentences.join(' ')).slice(0, words);

const engine = sourceEngine();
const stories = readRows<TextRow & { summary: string[] }>('summaries/bnlpc.jsonl').map((row): Story => {
  const body = engine.analyse(row.text);
  return {
    analysis: engine.analyse(`${row.title}\n${row.text}`),
    sentences: Array.from({ length: body.sentences.count }, (_, s) => body.sentence(s).text),
    references: row.summary.map(wordsOf),
    isInFirstPart: row.id.includes(':1-'),
  };
});

const [ofFirst, ofSecond] = [true, false].map((part) => learn(stories.filter((story) => story.isInFirstPart === part)));
const keySentences = (story: Story, top: number, weights = story.isInFirstPart ? ofSecond : ofFirst): string[] =>
  summaryOf(story.analysis, top, weights).map(({ text }) => text);

const methods: Record<string, (story: Story, top: number) => readonly string[]> = {
  'key sentences': keySentences,
  'first sentences': ({ sentences }, top) => sentences.slice(0, top),
  'first words, as many': (story, top) => opening(story, wordsOf(keySentences(story, top).join(' ')).length),
  'longest sentences': ({ sentences }, top) => sentences.toSorted((a, b) => b.length - a.length).slice(0, top),
  'the graph alone': (story, top) => keySentences(story, top, { centrality: 1, length: 0, position: 0, title: 0 }),
};
console.log(`ROUGE-1 F1 on ${stories.length} stories, with 1, 2, 3, 4 and 5 sentences`);
for (const [name, choose] of Object.entries(methods)) {
  const scores = [1, 2, 3, 4, 5].map((top) =>
    mean(stories.map((story) => rouge1(choose(story, top), story.references))),
  );
  console.log(...scores.map((score) => score.toFixed(3)), name);
}
writeModel('summary.json', `${JSON.stringify(learn(stories))}\n`);
