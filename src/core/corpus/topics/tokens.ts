/** The tokens that topics are learned from: lemmas and bigrams, without the rarest and the commonest. */
import { bagsOf, documentFrequencies } from '../bags';
import { Compounds } from '../compounds';
import type { Corpus } from '../corpus';
import { Flag, termOf, type Digest } from '../digest';

const BIGRAMS = { minCount: 5, minNpmi: 0.5, maxLength: 2 } as const;
/** A token must be in this many documents, or in a small corpus in one of every hundred, and at least in two. */
const MIN_DOCUMENTS = 5;
/** A token in more than this share of the documents tells no topic from another, unless the documents are few. */
const MAX_SHARE = 0.5;
const FEW_DOCUMENTS = 20;

export class TopicTokens {
  /** The text of each token, numbered by first occurrence. */
  readonly texts: string[] = [];
  readonly documents: readonly Digest[];
  readonly sequences: Int32Array[];
  private readonly compounds: Compounds;
  /** The token of each term plus one. */
  private readonly tokens: Int32Array;

  constructor(corpus: Corpus<Digest>) {
    this.documents = corpus.documents;
    this.compounds = new Compounds(corpus, BIGRAMS);
    const { texts } = this.compounds;
    const all = corpus.documents.map((digest) => this.termsIn(digest));
    const frequencies = documentFrequencies(bagsOf(all, texts.length), texts.length);
    const isSmall = all.length < FEW_DOCUMENTS;
    const minDocuments = isSmall ? 1 : Math.min(MIN_DOCUMENTS, Math.max(2, all.length / 100));
    const maxDocuments = isSmall ? all.length : MAX_SHARE * all.length;
    this.tokens = new Int32Array(texts.length);
    for (const terms of all) {
      for (const term of terms) {
        if (frequencies[term] >= minDocuments && frequencies[term] <= maxDocuments)
          this.tokens[term] ||= this.texts.push(texts[term]);
      }
    }
    this.sequences = all.map((terms) => this.keep(terms));
  }

  /** The tokens of a document from outside the corpus. */
  sequenceOf(digest: Digest): Int32Array {
    return this.keep(this.termsIn(digest));
  }

  private termsIn({ words }: Digest): Int32Array {
    const { compounds } = this;
    const terms = new Int32Array(words.length);
    const isKnown = (i: number): boolean => termOf(words[i]) < compounds.wordCount;
    let length = 0;
    for (let i = 0; i < words.length; i++) {
      if (words[i] & Flag.Stop || !isKnown(i)) continue;
      const bigram = i + 1 < words.length && isKnown(i + 1) ? compounds.endingAt(words, i + 1, 2) : -1;
      terms[length++] = bigram < 0 ? termOf(words[i]) : bigram;
      if (bigram >= 0) i++;
    }
    return terms.subarray(0, length);
  }

  private keep(terms: Int32Array): Int32Array {
    let length = 0;
    for (let i = 0; i < terms.length; i++) if (this.tokens[terms[i]]) terms[length++] = this.tokens[terms[i]] - 1;
    return terms.slice(0, length);
  }
}
