import { derived, type Analysis } from '../analysis';
import type { GraphOptions } from '../graph/cooccurrence';
import { DEFAULT_TOP, type Ranking } from './ranker';
import { DEFAULT_RANKER, RANKERS, type RankerName } from './rankers';
import { rankWithRules } from './ruled-ranking';

/** How keywords are ranked. A flag goes before the project's file, and that before the editor's settings. */
export interface RankingSettings extends GraphOptions {
  readonly ranker: RankerName;
  readonly top: number;
}

/** The ranker that a document's project asks for. Its name was checked when the project was read. */
export const projectRanker = ({ options }: Analysis): RankerName | undefined =>
  options.ranker as RankerName | undefined;

const rankingsOf = derived(() => new Map<string, Ranking>());

/** A document's best keywords, which are kept for as long as its analysis. A shorter list is the start of a longer one. */
export function keywordsOf(analysis: Analysis, ranker: RankerName = DEFAULT_RANKER, top = DEFAULT_TOP): Ranking {
  const rankings = rankingsOf(analysis);
  const request = `${ranker} ${top}`;
  const ranking = rankings.get(request) ?? rankWithRules(analysis, RANKERS[ranker], top);
  rankings.set(request, ranking);
  return ranking;
}
