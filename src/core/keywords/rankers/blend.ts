/** Ranks words, names and phrases by the probability that an editor would choose them as tags. */
import { derived, type Analysis } from '../../analysis';
import { sigmoid } from '../../arithmetic';
import { pooledFloat64 } from '../../text/arrays';
import type { Span } from '../../text/range';
import { FEATURE_COUNT } from '../blend/feature-names';
import { featuresOf } from '../blend/features';
import { knownTermsOf } from '../blend/known-terms';
import { withMerges } from '../blend/merges';
import { parseNetwork, type Network } from '../blend/network';
import { occurs, reasonsFor } from '../blend/reasons';
import { Selection } from '../blend/selection';
import { shortlist, type Candidate } from '../blend/shortlist';
import { mergedTermsOf } from '../merged-terms';
import { bestIndexes, type Keyword, type Ranker } from '../ranker';
import { unmergedOf } from '../term-rules';
import { pagerankOf } from './pagerank';

/** Past the shortlist, each keyword gets this share of the score before it. */
const TAIL_DECAY = 0.99;

const networkOf = (analysis: Analysis): Network => analysis.model('blend.json', parseNetwork);

const weighedOf = derived((analysis) => {
  const list = shortlist(analysis, knownTermsOf(analysis));
  const features = featuresOf(analysis, list);
  const network = networkOf(analysis);
  const odds = pooledFloat64(list.candidates.length);
  for (let row = 0; row < odds.length; row++) odds[row] = network.logOdds(features, row);
  return { candidates: list.candidates, features, odds, order: bestIndexes(odds, odds.length) };
});

export const blendRanker: Ranker = {
  description: 'Words, names and phrases that an editor would choose as tags',
  rank(analysis, top) {
    const merged = mergedTermsOf(analysis);
    if (merged.byName.size === 0) {
      return { keywords: selected(analysis, top), converged: pagerankOf(analysis).converged };
    }
    // The network judges words as they are written, so the text is ranked first and its terms are merged after.
    const unmerged = unmergedOf(analysis);
    const { candidates, odds } = weighedOf(unmerged);
    const forms = candidates.map(({ first, last }, row) => ({
      span: [first, last] as const,
      probability: sigmoid(odds[row]),
    }));
    const keywords = selected(unmerged, top, ({ spans }) => !merged.ofPart(spans));
    return { keywords: withMerges(keywords, merged, forms).slice(0, top), converged: pagerankOf(unmerged).converged };
  },
};

/** The best keywords, until `top` of them count. */
function selected(analysis: Analysis, top: number, counts?: (keyword: Keyword) => boolean): Keyword[] {
  const { candidates, features, odds, order } = weighedOf(analysis);
  const selection = new Selection(analysis, candidates);
  const keywords: Keyword[] = [];
  let count = 0;
  const offer = (candidate: Candidate, score: number, reasons: (chosen: Candidate) => string[]): void => {
    const chosen = selection.offer(candidate);
    if (!chosen) return;
    const keyword = keywordOf(analysis, chosen, score, () => reasons(chosen));
    keywords.push(keyword);
    if (counts?.(keyword) ?? true) count++;
  };
  for (const row of order) {
    if (count >= top) break;
    offer(candidates[row], sigmoid(odds[row]), () =>
      reasonsFor(analysis, networkOf(analysis), candidates[row], features.subarray(row * FEATURE_COUNT)),
    );
  }
  for (const candidate of count < top ? shortlist(analysis, knownTermsOf(analysis), 'rest').candidates : []) {
    if (count >= top) break;
    offer(candidate, TAIL_DECAY * keywords[keywords.length - 1].score, (chosen) => [occurs(chosen)]);
  }
  return keywords;
}

function keywordOf(
  analysis: Analysis,
  { first, last, usage }: Candidate,
  score: number,
  reasons: () => string[],
): Keyword {
  const spans = usage.ends.map((end): Span => [end - last + first, end]);
  return { text: analysis.label([first, last]), score, spans, pinned: false, reasons };
}
