/** Where a project's own terms stand in a document. */
import { derived, type Analysis, type TextAnalyser } from '../analysis';
import { NO_TERM_RULES, type TermRules } from '../options';
import type { Span } from '../text/range';
import { MergeGroups } from './merge-groups';
import { Patterns } from './patterns';

export interface RuleMatch {
  /** The term as the project spells it. For a merge, the term that the others count as. */
  readonly text: string;
  /** The occurrences of the term itself. There may be none, if another term of its group occurs. */
  readonly spans: readonly Span[];
  /** The name of the merged group that the term is in. A pin, a ban or a tag is about the whole group. */
  readonly group?: string;
}

/** The terms of each rule that occur, in the project's order. */
export type RuleMatches = Readonly<Record<keyof TermRules, readonly RuleMatch[]>>;

interface TermList {
  readonly patterns: Patterns;
  /** The group of each term that has one, by its index. */
  readonly groups: ReadonlyMap<number, string>;
}

type CompiledRules = Readonly<Record<Exclude<keyof TermRules, 'merge'>, TermList>> & { readonly merge: MergeGroups };

const NO_MATCHES: RuleMatches = { stopWords: [], pin: [], ban: [], tags: [], merge: [] };
const compiled = new WeakMap<TermRules, CompiledRules>();

function compile(engine: TextAnalyser, rules: TermRules): CompiledRules {
  if (!compiled.has(rules)) {
    const merge = new MergeGroups(engine, rules.merge);
    const list = (texts: readonly string[]): TermList => ({
      patterns: new Patterns(engine, texts),
      groups: new Map(texts.flatMap((text, i) => [merge.nameOf(text) ?? []].flat().map((name) => [i, name] as const))),
    });
    const stopWords = { patterns: new Patterns(engine, rules.stopWords), groups: new Map<number, string>() };
    compiled.set(rules, { merge, stopWords, pin: list(rules.pin), ban: list(rules.ban), tags: list(rules.tags) });
  }
  return compiled.get(rules)!;
}

export function mergeGroupsOf(engine: TextAnalyser, rules: TermRules): MergeGroups {
  return compile(engine, rules).merge;
}

/** The analysis that each unmerged one was made from. */
const originals = new WeakMap<Analysis, Analysis>();

/** The same document as if the project merged nothing. It shares all the work that comes before the terms. */
export const unmergedOf = derived((analysis): Analysis => {
  const unmerged = analysis.fork();
  originals.set(unmerged, analysis);
  return unmerged;
});

export const ruleMatchesOf: (analysis: Analysis) => RuleMatches = derived((analysis) => {
  if (analysis.options.terms === NO_TERM_RULES) return NO_MATCHES;
  const original = originals.get(analysis);
  if (original) return { ...ruleMatchesOf(original), merge: [] };
  const rules = compile(analysis, analysis.options.terms);
  const merge = inOrder(rules.merge.terms.find(analysis)).map(([i, spans]) => ({ text: rules.merge.names[i], spans }));
  const present = new Set(merge.map(({ text }) => text));
  const matches = ({ patterns, groups }: TermList): RuleMatch[] => {
    const found = patterns.find(analysis);
    for (const [i, group] of groups) if (present.has(group) && !found.has(i)) found.set(i, []);
    return inOrder(found).map(([i, spans]) => ({ text: patterns.texts[i], spans, group: groups.get(i) }));
  };
  return {
    stopWords: matches(rules.stopWords),
    pin: matches(rules.pin),
    ban: matches(rules.ban),
    tags: matches(rules.tags),
    merge,
  };
});

function inOrder(found: ReadonlyMap<number, Span[]>): [index: number, spans: Span[]][] {
  return [...found].sort(([a], [b]) => a - b);
}
