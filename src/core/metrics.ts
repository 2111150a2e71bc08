/** A document's metrics as plain data, and the one table that names and explains them. */
import { derived, type Analysis } from './analysis';
import { sum } from './arithmetic';
import { measureLattice, type LatticeMeasures } from './graph/lattice/measures';
import { measureGraph, type GraphMeasures } from './graph/measures';
import { usesOf } from './keywords/frequency';
import { latticeOf } from './keywords/lattice';
import { graphOf, termsOf } from './keywords/terms';
import type { MetricRow } from './metric-row';
import { formatCount, formatNumber } from './wording';
import { readabilityRows, registerRows } from './writing/glossary';
import { readabilityOf, type Readability } from './writing/readability';
import { registerOf, registerWordsOf, type TextRegister, type WordsByRegister } from './writing/register';

export interface TextMeasures {
  readonly words: number;
  readonly sentences: number;
  readonly forms: number;
  readonly lemmas: number;
  readonly hapaxes: number;
  readonly meanSentenceLength: number;
  readonly lexicalDensity: number;
  readonly lexicalVariety: number;
}

export interface Metrics extends TextMeasures {
  readonly graph: GraphMeasures;
  readonly lattice: LatticeMeasures;
  readonly readability: Readability;
  readonly register: TextRegister;
  readonly registerWords: WordsByRegister;
}

/** The window of the moving-average type-token ratio (Covington and McFall 2010). */
const VARIETY_WINDOW = 100;

export const metricsOf = derived((analysis): Metrics => ({
  ...measureText(analysis),
  graph: measureGraph(graphOf(analysis)),
  lattice: measureLattice(latticeOf(analysis)),
  readability: readabilityOf(analysis),
  register: registerOf(analysis),
  registerWords: registerWordsOf(analysis),
}));

export function measureText(analysis: Analysis): TextMeasures {
  const { sentences, tokens, idSpace } = analysis;
  const words = tokens.count;
  const uses = usesOf(analysis);
  return {
    words,
    sentences: sentences.count,
    forms: new Set(Array.from(new Set(tokens.forms), (form) => idSpace.keys[form])).size,
    lemmas: uses.size,
    hapaxes: [...uses.values()].filter((count) => count === 1).length,
    meanSentenceLength: words && words / sentences.count,
    lexicalDensity: words && sum(termsOf(analysis).frequencies) / words,
    lexicalVariety: words && lexicalVariety(analysis),
  };
}

function lexicalVariety({ readings, idSpace }: Analysis): number {
  const size = Math.min(VARIETY_WINDOW, readings.length);
  const inWindow = new Int32Array(idSpace.wordCount());
  let distinct = 0;
  let total = 0;
  readings.forEach(({ word }, token) => {
    if (inWindow[word]++ === 0) distinct++;
    if (token >= size && --inWindow[readings[token - size].word] === 0) distinct--;
    if (token >= size - 1) total += distinct;
  });
  return total / size / (readings.length - size + 1);
}

type Glossary<Measures> = Record<keyof Measures, readonly [name: string, meaning: string]>;

const TEXT: Glossary<TextMeasures> = {
  words: ['Words', 'Words and numbers, without markup.'],
  sentences: ['Sentences', 'A title or a list item counts as one.'],
  forms: ['Distinct forms', 'Each inflected form counts once, however it was typed.'],
  lemmas: ['Distinct words', 'All forms of a word count as one.'],
  hapaxes: ['Words used once', 'Distinct words that never come back.'],
  meanSentenceLength: ['Sentence length', 'Words in the average sentence.'],
  lexicalDensity: ['Lexical density', 'The share of the text that is left without stop words, from 0 to 1.'],
  lexicalVariety: ['Lexical variety', `The share of distinct words in the average run of ${VARIETY_WINDOW} words.`],
};

const GRAPH: Glossary<GraphMeasures> = {
  vertices: ['Vertices', 'Distinct words, without stop words.'],
  edges: ['Edges', 'Pairs of words that stand near each other in a sentence.'],
  density: ['Density', 'The share of all possible edges that exist, from 0 to 1.'],
  meanDegree: ['Mean degree', 'Edges that meet at the average word.'],
  components: ['Components', 'Groups of words with no edge to any other group.'],
  largestComponent: ['Largest component', 'Words in the largest of those groups.'],
};

const LATTICE: Glossary<LatticeMeasures> = {
  vertices: ['Vertices', 'Sentences cross where they have the same word in the same place.'],
  edges: ['Edges', 'Steps from one word to the next, each counted once.'],
  density: ['Density', 'How many edges run side by side, on average.'],
  paths: ['Paths', 'Word sequences that can be read from start to end. Crossings multiply them.'],
  parserSteps: ['Parser steps', 'The work of a parser that tried every run of edges once.'],
};

/** Every metric with its name and a line on what it means, in the order to show them. */
export function describeMetrics(metrics: Metrics): MetricRow[] {
  return [
    ...rows('Text', '', TEXT, metrics),
    ...readabilityRows(metrics.readability),
    ...registerRows(metrics.register, metrics.registerWords),
    ...rows('Graph', 'graph.', GRAPH, metrics.graph),
    ...rows('Lattice', 'lattice.', LATTICE, metrics.lattice),
  ];
}

function rows<Key extends string>(
  group: MetricRow['group'],
  prefix: string,
  glossary: Record<Key, readonly [string, string]>,
  values: Record<NoInfer<Key>, number | string>,
): MetricRow[] {
  return (Object.keys(glossary) as Key[]).map((key) => {
    const [name, meaning] = glossary[key];
    return { group, key: prefix + key, name, meaning, value: rounded(values[key]) };
  });
}

/** A count of paths may be far beyond the range of a number, so it comes as a string of digits. */
function rounded(value: number | string): string {
  const digits = String(value);
  if (typeof value === 'string' && digits.length > 15) return `${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
  return Number.isInteger(Number(value)) ? formatCount(Number(value)) : formatNumber(Number(value));
}
