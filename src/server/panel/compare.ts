import type { Analysis } from '../../core/analysis';
import { Evaluation } from '../../core/keywords/evaluation';
import { goldIn, plainWords } from '../../core/keywords/gold';
import { keywordsOf } from '../../core/keywords/keywords';
import { DEFAULT_RANKER, RANKER_NAMES, RANKERS, type RankerName } from '../../core/keywords/rankers';
import type { Answer, Params } from '../../protocol/panel';

/** The default, and one of each other family: co-occurrence graph, lattice and frequency. */
const FIRST_CHOICE: readonly RankerName[] = [DEFAULT_RANKER, 'pagerank', 'prefix-score', 'tfidf'];

export function compare(analysis: Analysis, { rankers, top, gold }: Params<'compare'>): Answer<'compare'> {
  const chosen = RANKER_NAMES.filter((name) => (rankers ?? FIRST_CHOICE).includes(name));
  const { count, tags } = gold.length > 0 ? goldIn(analysis, gold) : { count: 0, tags: [] };
  const goldForms = new Set(tags.flat());
  const accuracies = tags.length > 0 ? new Evaluation(chosen, top).addTags(analysis, tags).results() : [];
  return {
    available: RANKER_NAMES.map((name) => ({ name, description: RANKERS[name].description })),
    goldCount: count,
    goldInText: tags.length,
    lists: chosen.map((ranker, i) => {
      const { keywords, converged } = keywordsOf(analysis, ranker, top);
      const marked = keywords.map(({ text }) => ({ text, isGold: goldForms.has(plainWords(text)) }));
      return { ranker, converged, keywords: marked, accuracy: accuracies[i] };
    }),
  };
}
