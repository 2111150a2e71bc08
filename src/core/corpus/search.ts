/** Finds a word or a phrase in a corpus, in all its inflected forms. */
import type { Analysis } from '../analysis';
import { isDictionaryForm, possibleLemmas } from '../keywords/query';
import type { Span } from '../text/range';
import type { Corpus } from './corpus';
import { Flag, termOf, type Digest } from './digest';

export interface Hits<Member> {
  readonly member: Member;
  /** Runs of the document's tokens. */
  readonly spans: Span[];
}

/** `query` is the analysis of what the user typed. The documents come in the corpus's order. */
export function search<Member extends Digest>({ terms, documents }: Corpus<Member>, query: Analysis): Hits<Member>[] {
  const { words } = terms.digest(query);
  const wanted = (isWide: boolean): number[][] =>
    Array.from(words, (word, i) => {
      const meant = isWide || !isDictionaryForm(query, i) ? possibleLemmas(query, i) : [query.key(i)];
      return [termOf(word), ...meant.flatMap((lemma) => terms.find(lemma) ?? [])];
    });
  const hits = hitsOf(documents, wanted(false));
  // A dictionary form that the corpus lacks may still be a form of another word, as ফলে is of ফল.
  return hits.length > 0 ? hits : hitsOf(documents, wanted(true));
}

/** `wanted` has the terms that each word of a phrase may be. */
function hitsOf<Member extends Digest>(documents: readonly Member[], wanted: readonly number[][]): Hits<Member>[] {
  const last = wanted.length - 1;
  if (last < 0) return [];
  return documents.flatMap((member) => {
    const { words } = member;
    const spans: Span[] = [];
    for (let first = 0; first + last < words.length; first++) {
      if (!wanted[0].includes(termOf(words[first]))) continue;
      const follows = (ids: number[], i: number): boolean =>
        i === 0 || (ids.includes(termOf(words[first + i])) && !(words[first + i] & (Flag.Opens | Flag.Apart)));
      if (wanted.every(follows)) spans.push([first, first + last]);
    }
    return spans.length > 0 ? [{ member, spans }] : [];
  });
}
