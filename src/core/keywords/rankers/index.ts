/** The one table of rankers, in the order of menus. Settings, options, menus and docs follow it. */
import type { Ranker } from '../ranker';
import { blendRanker } from './blend';
import { degreeRanker } from './degree';
import { hitsAuthorityRanker, hitsHubRanker, hitsMaxRanker, hitsMeanRanker } from './hits';
import { pagerankRanker } from './pagerank';
import { pathPowerRanker } from './path-power';
import { positionalPowerRanker } from './positional-power';
import { prefixScoreRanker } from './prefix-score';
import { referenceScoreRanker } from './reference-score';
import { betweennessRanker, closenessRanker } from './shortest-paths';
import { tfidfRanker } from './tfidf';

export const RANKERS = {
  blend: blendRanker,
  pagerank: pagerankRanker,
  'hits-authority': hitsAuthorityRanker,
  'hits-hub': hitsHubRanker,
  'hits-mean': hitsMeanRanker,
  'hits-max': hitsMaxRanker,
  'positional-power': positionalPowerRanker,
  'path-power': pathPowerRanker,
  'prefix-score': prefixScoreRanker,
  'reference-score': referenceScoreRanker,
  tfidf: tfidfRanker,
  degree: degreeRanker,
  betweenness: betweennessRanker,
  closeness: closenessRanker,
} as const satisfies Record<string, Ranker>;

export type RankerName = keyof typeof RANKERS;

export const RANKER_NAMES = Object.keys(RANKERS) as RankerName[];

export const DEFAULT_RANKER: RankerName = 'blend';
