/** The merged terms that a document has, and which of its other words and phrases they take the place of. */
import { derived, type Analysis } from '../analysis';
import type { Span } from '../text/range';
import { ruleMatchesOf } from './term-rules';
import { spansOf, termsOf } from './terms';

export interface MergedTerm {
  /** Its number among the document's terms. */
  readonly term: number;
  /** The name under which the project merges it. */
  readonly text: string;
  readonly spans: readonly Span[];
}

export class MergedTerms {
  readonly byName = new Map<string, MergedTerm>();
  /** The merged term that covers each token. */
  private readonly ofToken = new Map<number, MergedTerm>();
  /** The terms of the groups that end at each token, with their first tokens. */
  private readonly members = new Map<number, { first: number; name: string }[]>();

  constructor(analysis: Analysis) {
    const { merge } = ruleMatchesOf(analysis);
    if (merge.length === 0) return;
    const terms = termsOf(analysis);
    spansOf(terms, terms.merged).forEach((spans, i) => {
      const term = { term: terms.merged[i], text: terms.label(terms.merged[i]), spans };
      this.byName.set(term.text, term);
      for (const [first, last] of spans) for (let token = first; token <= last; token++) this.ofToken.set(token, term);
    });
    for (const { text: name, spans } of merge) {
      for (const [first, last] of spans) this.members.set(last, [...(this.members.get(last) ?? []), { first, name }]);
    }
  }

  /** The tokens that merged terms cover. */
  get tokens(): number[] {
    return [...this.ofToken.keys()];
  }

  /** The merged term whose group has the word or phrase at a place. */
  ofMember([first, last]: Span): MergedTerm | undefined {
    const member = this.members.get(last)?.find((other) => other.first === first);
    return member && this.byName.get(member.name);
  }

  /** The merged term that a word or phrase is a part of: it is in the group, or it never stands outside the term. */
  ofPart(spans: readonly Span[]): MergedTerm | undefined {
    const member = spans.find((span) => this.ofMember(span));
    if (member) return this.ofMember(member);
    const term = this.ofToken.get(spans[0][0]);
    return term && spans.every((span) => span.every((token) => this.ofToken.get(token) === term)) ? term : undefined;
  }
}

export const mergedTermsOf = derived((analysis) => new MergedTerms(analysis));
