/** The two rankers that search for shortest paths from every vertex. */
import { betweenness, closeness } from '../../graph/centrality';
import { bestIndexes, wordRanker, type Ranker } from '../ranker';
import { explainNeighbours } from '../reasons';
import { graphOf, termsOf } from '../terms';

/** The search takes vertices × edges steps, so it covers only this many of the commonest words. */
export const MAX_VERTICES = 500;

function shortestPathRanker(description: string, centrality: typeof betweenness): Ranker {
  return wordRanker(
    `${description}, among the ${MAX_VERTICES} commonest`,
    (analysis) => ({
      scores: centrality(graphOf(analysis), bestIndexes(termsOf(analysis).frequencies, MAX_VERTICES)),
      converged: true,
    }),
    explainNeighbours,
  );
}

export const betweennessRanker = shortestPathRanker('Words that link other words', betweenness);
export const closenessRanker = shortestPathRanker('Words that are few steps from the others', closeness);
