import { derived, type Analysis } from '../analysis';
import { cooccurrenceGraph } from '../graph/cooccurrence';
import type { Graph } from '../graph/graph';
import { grouped } from '../tally';
import { grown } from '../text/arrays';
import type { Span } from '../text/range';
import { spellingKey } from '../text/spelling-key';
import { boilerplateSpans } from './boilerplate';
import { termWordsOf } from './term-keys';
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
  /** A term's dictionary form in the text's commonest spelling, or the name under which the project merges it. */
  label(term: number): string;
  /** Unlike a term's number and its label, this is the same in every document. */
  key(term: number): string;
  /** The occurrence of a term that ends at a token. */
  spanAt(token: number): Span;
}

/** A token that is not the author's, or that the project's rules take out, so that it is no part of a phrase either. */
export const RULED_OUT = -2;

/** The term of each word plus one, and all zero between calls. It is as long as the vocabulary, so it is kept. */
let termOfWord = new Int32Array(0);

export const termsOf = derived((analysis): Terms => {
  const { readingIds } = analysis;
  const { contentWords, keys, respelt } = termWordsOf(analysis);
  const ofToken = new Int32Array(readingIds.length);
  for (let i = 0; i < ofToken.length; i++) ofToken[i] = contentWords[readingIds[i]];
  for (const [first, last] of boilerplateSpans(analysis)) ofToken.fill(RULED_OUT, first, last + 1);
  const firstGroup = keys.size;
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
  let spansOfRespelt: Map<number, Span[]> | undefined;
  const terms: Terms = {
    count: words.length,
    ofToken,
    firstTokens,
    frequencies,
    merged,
    label(term) {
      if (words[term] >= firstGroup) return groups[words[term] - firstGroup];
      if (!respelt.has(words[term])) return analysis.lemma(firstTokens[term]);
      if (!spansOfRespelt) {
        const wanted = [...words.keys()].filter((other) => respelt.has(words[other]));
        spansOfRespelt = new Map(spansOf(terms, wanted).map((own, i) => [wanted[i], own]));
      }
      return analysis.label(commonestSpelling(analysis, spansOfRespelt.get(term)!));
    },
    key: (term) => (words[term] < firstGroup ? keys.get(words[term]) : spellingKey(groups[words[term] - firstGroup])),
    spanAt: (token) => (spans.size > 0 && spans.get(token)) || [token, token],
  };
  return terms;
});

/** Of the occurrences of a word or a phrase, the first one in the spelling that most of them have. */
export function commonestSpelling(analysis: Analysis, spans: readonly Span[]): Span {
  const [start, end] = spans[0];
  const { words, respelt } = termWordsOf(analysis);
  let mayDiffer = false;
  for (let i = start; i <= end; i++) mayDiffer ||= respelt.has(words[analysis.readingIds[i]]);
  if (!mayDiffer || spans.length < 3) return spans[0];
  const isLikeFirst = ([first, last]: Span): boolean => {
    for (let i = first; i <= last; i++)
      if (analysis.reading(i).word !== analysis.reading(start + i - first).word) return false;
    return last - first === end - start;
  };
  if (2 * spans.filter(isLikeFirst).length >= spans.length) return spans[0];
  const bySpelling = grouped(spans, (span) => analysis.label(span).toLowerCase());
  return [...bySpelling.values()].reduce((best, group) => (group.length > best.length ? group : best))[0];
}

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
