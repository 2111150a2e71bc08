import { derived, type Analysis } from '../analysis';
import { DEFAULT_TOP, type Ranking } from './ranker';
import { DEFAULT_RANKER, RANKERS, type RankerName } from './rankers';
import { rankWithRules } from './ruled-ranking';

const rankingsOf = derived(() => new Map<string, Ranking>());

/** A document's best keywords, which are kept for as long as its analysis. A shorter list is the start of a longer one. */
export function keywordsOf(analysis: Analysis, ranker: RankerName = DEFAULT_RANKER, top = DEFAULT_TOP): Ranking {
  const rankings = rankingsOf(analysis);
  const request = `${ranker} ${top}`;
  const ranking = rankings.get(request) ?? rankWithRules(analysis, RANKERS[ranker], top);
  rankings.set(request, ranking);
  return ranking;
}
