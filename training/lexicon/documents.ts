/** Counts the documents that have each word, with every token read in its context. */
import { Decoder } from '../../src/core/morphology/sequence/decoder';
import type { Vocabulary } from '../../src/core/morphology/vocabulary';
import { verbHead } from '../../src/core/morphology/verb-stems';
import { headOf } from '../../src/core/morphology/lexicon';
import { Tally } from '../data';
import { chainOf } from '../readings/fit';
import { DOCUMENT_LENGTH, type Corpus } from './corpus';
import type { Model } from './model';

export function countDocuments(corpus: Corpus, vocabulary: Vocabulary, model: Model): void {
  const { words, readings } = vocabulary;
  const [counts, latest] = [0, -1].map((value) => new Int32Array(vocabulary.idSpace.wordCount()).fill(value));
  for (let start = 0; start < corpus.ids.length; start += DOCUMENT_LENGTH) {
    for (const reading of new Decoder(chainOf(corpus, vocabulary, start, start + DOCUMENT_LENGTH)).decode()) {
      if (latest[words[reading]] !== start) counts[words[reading]]++;
      latest[words[reading]] = start;
    }
  }
  const documents = new Tally(readings.map(({ lexeme, word }) => [lexeme.head, counts[word]]));
  for (const [lemma, entry] of model.entries) entry.documents = Math.max(1, documents.of(headOf(lemma)));
  const verbs = Object.entries(model.grammar.verbs).map(
    ([root, [count, , causatives]]) => [root, [count, Math.max(1, documents.of(verbHead(root))), causatives]] as const,
  );
  model.grammar = { ...model.grammar, verbs: Object.fromEntries(verbs) };
}
