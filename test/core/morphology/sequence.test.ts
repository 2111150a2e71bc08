import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WordClasses } from '../../../src/core/context/classes';
import { Chain, edgesOf } from '../../../src/core/morphology/sequence/chain';
import { Decoder } from '../../../src/core/morphology/sequence/decoder';
import { SequenceModel } from '../../../src/core/morphology/sequence/model';
import { Trait, Vocabulary } from '../../../src/core/morphology/vocabulary';
import { Gap } from '../../../src/core/text/gaps';
import { engine } from '../../engine';

const WORDS = 'সে করে বলে মানে ঢাকা কর যান পড়া দিয়ে হলে মেলা ভালো নদীর না বাড়িতে জনকে জোবরাকার'.split(' ');
const settings = { seed: 1, numRuns: 150 };
const sentences = fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(0, 0, 0, Gap.Pause)), {
  minLength: 1,
  maxLength: 5,
});

const vocabulary = new Vocabulary(
  engine.analyser,
  new SequenceModel(engine.compiled('readings')),
  new WordClasses(engine.compiled('classes')),
);

function decoderOf(sentence) {
  const forms = Int32Array.from(sentence, ([word]) => vocabulary.forms.idOf(word));
  vocabulary.analyseNewForms();
  const gaps = sentence.map(([, gap]) => gap);
  return new Decoder(new Chain(vocabulary, forms, edgesOf(gaps, [0, sentence.length])));
}

/** Every way to read a sentence, with its score. */
function allPaths(decoder, endOf) {
  const { chain } = decoder;
  let paths = [[]];
  for (const form of chain.forms) {
    const first = vocabulary.firstReadings[form];
    paths = paths.flatMap((path) => Array.from({ length: endOf(form) - first }, (_, i) => [...path, first + i]));
  }
  const scoreAt = (path, i) =>
    decoder.score(i, path[i]) +
    chain.pairScore(chain.edges[i] || path[i - 1], path[i]) +
    (chain.edges[i + 1] ? chain.pairScore(path[i], chain.edges[i + 1]) : 0);
  return paths.map((path) => ({ path, score: path.reduce((total, _, i) => total + scoreAt(path, i), 0) }));
}

describe('the decoder', () => {
  it('finds the best path, as brute force does', () => {
    const holds = fc.property(sentences, (sentence) => {
      const decoder = decoderOf(sentence);
      const paths = allPaths(decoder, (form) => vocabulary.viableEnds[form]);
      const chosen = decoder.decode().join();
      const best = Math.max(...paths.map(({ score }) => score));
      expect(paths.find(({ path }) => path.join() === chosen).score).toBeCloseTo(best, 6);
    });
    fc.assert(holds, settings);
  });

  it('gives each reading the share of all paths that have it', () => {
    const holds = fc.property(sentences, (sentence) => {
      const decoder = decoderOf(sentence);
      const paths = allPaths(decoder, (form) => vocabulary.firstReadings[form + 1]);
      const weight = (some) => some.reduce((total, { score }) => total + Math.exp(score), 0);
      decoder.chain.forms.forEach((form, i) => {
        const alternatives = decoder.alternatives(i);
        expect(alternatives.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1, 6);
        if (vocabulary.traits[form] & Trait.Rivals) return;
        for (const { reading, probability } of alternatives) {
          const through = paths.filter(({ path }) => vocabulary.readings[path[i]] === reading);
          expect(probability).toBeCloseTo(weight(through) / weight(paths), 6);
        }
      });
    });
    fc.assert(holds, settings);
  });

  it('reads a sentence of 20,000 ambiguous words', () => {
    const analysis = engine.analyse('বলে করে '.repeat(10_000));
    expect(new Set(analysis.readings.map(({ lemma }) => lemma))).not.toContain(undefined);
    expect(analysis.probability(10_000, () => true)).toBeCloseTo(1, 6);
  });
});
