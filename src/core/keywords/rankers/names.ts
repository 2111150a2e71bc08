/** The rankers in the order of menus. The names stand apart, so that offering a choice loads none of them. */
export const RANKER_NAMES = [
  'blend',
  'pagerank',
  'hits-authority',
  'hits-hub',
  'hits-mean',
  'hits-max',
  'positional-power',
  'path-power',
  'prefix-score',
  'reference-score',
  'tfidf',
  'degree',
  'betweenness',
  'closeness',
] as const;

export type RankerName = (typeof RANKER_NAMES)[number];

export const DEFAULT_RANKER: RankerName = 'blend';
