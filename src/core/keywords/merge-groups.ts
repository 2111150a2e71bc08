/** A project's merges as groups of terms, each under one name. A file written by hand may have chains and cycles. */
import type { TextAnalyser } from '../analysis';
import type { TermRules } from '../options';
import { Patterns } from './patterns';

export class MergeGroups {
  /** Every term of every group. */
  readonly terms: Patterns;
  /** The name of the group of each of those terms. */
  readonly names: readonly string[];

  constructor(engine: TextAnalyser, merge: TermRules['merge']) {
    const entries = Object.entries(merge);
    const texts = entries.flatMap(([head, others]) => [head, ...others]);
    this.terms = new Patterns(engine, texts);
    // A term that is written several times, in any form, is known by the first of them.
    const firsts = new Map(texts.map((text) => [text, this.terms.indexOf(text)]));
    const targets = new Map<number, number>();
    for (const [head, others] of entries) {
      const target = firsts.get(head)!;
      for (const term of others.map((other) => firsts.get(other)!)) {
        if (term !== target && !targets.has(term)) targets.set(term, target);
      }
    }
    this.names = texts.map((text) => texts[rootOf(firsts.get(text)!, targets)]);
  }

  /** The name under which a term counts, if it is in a group. */
  nameOf(term: string): string | undefined {
    return this.names.length > 0 ? this.names[this.terms.indexOf(term)] : undefined;
  }
}

/** The end of a chain, or the term of a cycle that comes first in the file. */
function rootOf(term: number, targets: ReadonlyMap<number, number>): number {
  const passed = new Set<number>();
  for (; targets.has(term) && !passed.has(term); term = targets.get(term)!) passed.add(term);
  if (!passed.has(term)) return term;
  const way = [...passed];
  return Math.min(...way.slice(way.indexOf(term)));
}
