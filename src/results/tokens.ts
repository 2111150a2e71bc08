import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import { LazyList } from '../core/long-lists';
import type { Reading } from '../core/morphology/reading';
import type { Range } from '../core/text/range';
import { analyseGivenTokens } from './given-tokens';

/** All lists but `sentences` have one item for each word or number. */
export interface TokenLists {
  readonly sentences: Range[];
  /** As they were typed. */
  readonly tokens: string[];
  readonly lemmas: string[];
  readonly classes: Reading['wordClass'][];
  readonly ranges: Range[];
}

export type LazyTokenLists = { readonly [Name in keyof TokenLists]: LazyList<TokenLists[Name][number]> };

/** `given` are the tokens that a row brings, which it keeps. Every engine has the models, so nothing is waited for. */
export function tokensResult(engine: Engine, scanned: Analysis, given?: readonly string[]): LazyTokenLists {
  const analysis = given ? analyseGivenTokens(engine, scanned, given) : scanned;
  const eachToken = <Item>(item: (token: number) => Item): LazyList<Item> => new LazyList(analysis.tokens.count, item);
  return {
    sentences: new LazyList(analysis.sentences.count, (sentence) => analysis.sentence(sentence).range),
    tokens: eachToken((token) => given?.[token] ?? analysis.typed(token)),
    lemmas: eachToken((token) => analysis.lemma(token)),
    classes: eachToken((token) => analysis.reading(token).wordClass),
    ranges: eachToken((token) => analysis.range([token, token])),
  };
}
