import { Option } from 'commander';
import { DEFAULT_TOP, type Ranker } from '../../core/keywords/ranker';
import { blendRanker } from '../../core/keywords/rankers/blend';
import { DEFAULT_RANKER, type RankerName } from '../../core/keywords/rankers/names';
import { pagerankRanker } from '../../core/keywords/rankers/pagerank';
import { rankWithRules } from '../../core/keywords/ruled-ranking';
import { GRAPH_OPTIONS, orProject, topOption } from '../options';
import { perDocument } from '../per-document';
import { NOT_CONVERGED, RANKER_OPTION } from '../ranker-option';

interface Options {
  readonly ranker?: RankerName;
  readonly top?: number;
  readonly explain?: boolean;
}

/** The other rankers are loaded on first use, as their libraries would add a tenth to a run on one story. */
let loaded: Partial<Record<RankerName, Ranker>> = { blend: blendRanker, pagerank: pagerankRanker };

export const command = perDocument({
  description: 'List the keywords of each document, best first',
  options: [
    RANKER_OPTION,
    topOption(`keywords ${orProject(DEFAULT_TOP)}`),
    new Option('--explain', 'say why each keyword ranks where it does'),
    ...GRAPH_OPTIONS,
  ],
  async result(analysis, flags: Options) {
    const { ranker = DEFAULT_RANKER, top = DEFAULT_TOP, explain } = { ...analysis.options, ...flags };
    const chosen = loaded[ranker] ?? (loaded = (await import('../../core/keywords/rankers')).RANKERS)[ranker];
    const { keywords, converged } = rankWithRules(analysis, chosen, top);
    return {
      keywords: keywords.map((keyword) => ({
        text: keyword.text,
        score: keyword.score,
        ranges: keyword.spans.map((span) => analysis.range(span)),
        reasons: explain ? keyword.reasons() : undefined,
      })),
      converged,
    };
  },
  layout: ({ explain, format }) => ({
    columns: [
      'rank',
      'score',
      'count',
      'keyword',
      ...(explain ? ['why'] : []),
      ...(format === 'csv' ? ['converged'] : []),
    ],
    rows: ({ keywords, converged }) =>
      keywords.map(({ text, score, ranges, reasons }, i) => ({
        rank: i + 1,
        score,
        count: ranges.length,
        keyword: text,
        why: reasons?.join('; '),
        converged,
      })),
    remark: ({ converged }) => (converged ? '' : NOT_CONVERGED),
  }),
});
