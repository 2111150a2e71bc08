/** Ranks words, names and phrases by the chance that an editor would choose them as tags. */
import { derived, type Analysis } from '../../analysis';
import { sigmoid } from '../../arithmetic';
import { fractions } from '../../text/arrays';
import type { Span } from '../../text/range';
import { FEATURE_COUNT, featuresOf } from '../blend/features';
import { knownTermsOf } from '../blend/known-terms';
import { Network, type NetworkWeights } from '../blend/network';
import { occurs, reasonsFor } from '../blend/reasons';
import { Selection } from '../blend/selection';
import { shortlist, type Candidate } from '../blend/shortlist';
import { bestIndexes, type Keyword, type Ranker } from '../ranker';
import { termsOf } from '../terms';
import { pagerankOf } from './pagerank';

/** Past the shortlist, each keyword gets this share of the score before it. */
const TAIL_DECAY = 0.99;

const networkOf = ({ engine }: Analysis): Network =>
  engine.model('blend.json', (text) => new Network(JSON.parse(text) as NetworkWeights));

const weighedOf = derived((analysis) => {
  const list = shortlist(analysis, knownTermsOf(analysis));
  const features = featuresOf(analysis, list);
  const network = networkOf(analysis);
  const odds = fractions(list.candidates.length);
  for (let row = 0; row < odds.length; row++) odds[row] = network.logOdds(features, row);
  return { candidates: list.candidates, features, odds, order: bestIndexes(odds, odds.length) };
});

export const blendRanker: Ranker = {
  description: 'Words, names and phrases that an editor would choose as tags',
  rank(analysis, top) {
    const { candidates, features, odds, order } = weighedOf(analysis);
    const selection = new Selection(analysis, candidates);
    const keywords: Keyword[] = [];
    for (const row of order) {
      if (keywords.length >= top) break;
      const chosen = selection.offer(candidates[row]);
      const reasons = (): string[] =>
        reasonsFor(analysis, networkOf(analysis), candidates[row], features.subarray(row * FEATURE_COUNT));
      if (chosen) keywords.push(keywordOf(analysis, chosen, sigmoid(odds[row]), reasons));
    }
    for (const candidate of keywords.length < top
      ? shortlist(analysis, knownTermsOf(analysis), 'rest').candidates
      : []) {
      if (keywords.length >= top) break;
      const chosen = selection.offer(candidate);
      if (chosen)
        keywords.push(
          keywordOf(analysis, chosen, TAIL_DECAY * keywords[keywords.length - 1].score, () => [occurs(chosen)]),
        );
    }
    return { keywords, converged: pagerankOf(analysis).converged };
  },
};

function keywordOf(
  analysis: Analysis,
  { first, last, usage }: Candidate,
  score: number,
  reasons: () => string[],
): Keyword {
  const terms = termsOf(analysis);
  const text = first === last ? terms.label(terms.ofToken[last]) : analysis.label([first, last]);
  const spans = usage.ends.map((end): Span => (first === last ? terms.spanAt(end) : [end - last + first, end]));
  return { text, score, spans, pinned: false, reasons };
}
