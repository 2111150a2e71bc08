import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import { LazyList } from '../core/long-lists';
import { describeInflection, type Reading } from '../core/morphology/reading';
import { entityTag } from '../core/names/entities';
import type { EntityTag } from '../core/names/name';
import type { Range } from '../core/text/range';
import { analyseGivenTokens } from './given-tokens';

/** All lists but `sentences` have one item for each word or number. */
export interface TokenLists {
  readonly sentences: Range[];
  /** As they were typed. */
  readonly tokens: string[];
  readonly lemmas: string[];
  readonly classes: Reading['wordClass'][];
  /** Such as "plural, genitive". It is empty for a dictionary form. */
  readonly inflections: string[];
  readonly entityTags: EntityTag[];
  readonly ranges: Range[];
}

export type LazyTokenLists = { readonly [Name in keyof TokenLists]: LazyList<TokenLists[Name][number]> };

/** `given` are the tokens that a row brings, which it keeps. */
export async function tokensResult(
  engine: Engine,
  scanned: Analysis,
  given?: readonly string[],
): Promise<LazyTokenLists> {
  await engine.load('names');
  const analysis = given ? analyseGivenTokens(engine, scanned, given) : scanned;
  const eachToken = <Item>(item: (token: number) => Item): LazyList<Item> => new LazyList(analysis.tokens.count, item);
  return {
    sentences: new LazyList(analysis.sentences.count, (sentence) => analysis.sentence(sentence).range),
    tokens: eachToken((token) => given?.[token] ?? analysis.typed(token)),
    lemmas: eachToken((token) => analysis.lemma(token)),
    classes: eachToken((token) => analysis.reading(token).wordClass),
    inflections: eachToken((token) => describeInflection(analysis.reading(token))),
    entityTags: eachToken((token) => entityTag(analysis, token)),
    ranges: eachToken((token) => analysis.range([token, token])),
  };
}
