import { derived, type Analysis } from '../analysis';
import { cooccurrenceGraph } from '../graph/cooccurrence';
import type { Graph } from '../graph/graph';
import { grown } from '../text/arrays';
import type { Span } from '../text/range';
import { boilerplateSpans } from './boilerplate';
import { ruleMatchesOf } from './term-rules';

/** A document's lemmas without the stop words, numbered by first occurrence. They are the vertices of its graph. */
export interface Terms {
  readonly count: number;
  /** The term of each token, or a negative number for a stop word. A merged phrase has its term at its last token. */
  readonly ofToken: Int32Array;
  /** The first token of each term. */
  readonly firstTokens: readonly number[];
  /** How often each term occurs. */
  readonly frequencies: readonly number[];
  /** The terms that are merged groups. */
  readonly merged: readonly number[];
  /** A term's dictionary form, or the name under which the project merges it. */
  label(term: number): string;
  /** The occurrence of a term that ends at a token. */
  spanAt(token: number): Span;
}

/** A token that is not the author's, or that the project's rules take out, so that it is no part of a phrase either. */
export const RULED_OUT = -2;

/** The term of each word plus one, and all zero between calls. It is as long as the vocabulary, so it is kept. */
let termOfWord = new Int32Array(0);

export const termsOf = derived((analysis): Terms => {
  const ofToken = analysis.contentWords();
  for (const [first, last] of boilerplateSpans(analysis)) ofToken.fill(RULED_OUT, first, last + 1);
  const firstGroup = analysis.idSpace.wordCount();
  const { groups, spans } = applyRules(analysis, ofToken, firstGroup);

  const known = (termOfWord = grown(termOfWord, firstGroup + groups.length));
  const words: number[] = [];
  const firstTokens: number[] = [];
  const frequencies: number[] = [];
  for (let i = 0; i < ofToken.length; i++) {
    const word = ofToken[i];
    if (word < 0) continue;
    if (known[word] === 0) {
      known[word] = words.push(word);
      firstTokens.push(i);
      frequencies.push(0);
    }
    frequencies[(ofToken[i] = known[word] - 1)]++;
  }
  const merged = groups.map((_, i) => known[firstGroup + i] - 1).filter((term) => term >= 0);
  for (const word of words) known[word] = 0;
  return {
    count: words.length,
    ofToken,
    firstTokens,
    frequencies,
    merged,
    label: (term) => (words[term] < firstGroup ? analysis.lemma(firstTokens[term]) : groups[words[term] - firstGroup]),
    spanAt: (token) => (spans.size > 0 && spans.get(token)) || [token, token],
  };
});

/** Takes the project's stop words out of `words`, and gives each merged group a word of its own from `firstGroup` on. */
function applyRules(
  analysis: Analysis,
  words: Int32Array,
  firstGroup: number,
): { groups: string[]; spans: Map<number, Span> } {
  const { stopWords, merge } = ruleMatchesOf(analysis);
  for (const [first, last] of stopWords.flatMap(({ spans }) => spans)) words.fill(RULED_OUT, first, last + 1);

  const groups = [...new Set(merge.map(({ text }) => text))];
  const spans = new Map<number, Span>();
  const extent = ({ spans: [[first, last]] }: (typeof merge)[number]): number => last - first;
  // Longer terms go first, so that মার্কিন যুক্তরাষ্ট্র is one occurrence and not two.
  for (const match of merge.toSorted((a, b) => extent(b) - extent(a))) {
    const group = firstGroup + groups.indexOf(match.text);
    for (const [first, last] of match.spans) {
      if (words.subarray(first, last + 1).some((word) => word === RULED_OUT || word >= firstGroup)) continue;
      words.fill(RULED_OUT, first, last)[last] = group;
      spans.set(last, [first, last]);
    }
  }
  return { groups, spans };
}

export const graphOf = derived((analysis): Graph => {
  const { count, ofToken } = termsOf(analysis);
  return cooccurrenceGraph(count, ofToken, analysis.sentences.firstTokens, analysis.options);
});

/** The occurrences of some terms, in one pass over the text. */
export function spansOf(terms: Terms, wanted: readonly number[]): Span[][] {
  const { ofToken } = terms;
  const byTerm = new Array<Span[] | undefined>(terms.count);
  const spans = wanted.map((term): Span[] => (byTerm[term] = []));
  for (let i = 0; i < ofToken.length; i++) if (ofToken[i] >= 0) byTerm[ofToken[i]]?.push(terms.spanAt(i));
  return spans;
}
