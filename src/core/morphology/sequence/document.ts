/** What a whole document says about the readings of its forms: its register, and the words that it surely has. */
import { grown } from '../../text/arrays';
import { Trait, Variety } from '../vocabulary';
import type { Chain } from './chain';
import { settleLemmas, type Rival } from './one-lemma';

export interface DocumentEvidence {
  /** By `Variety`, what the document adds to a reading: মরিয়া is a verb in Bankim, and an adjective in the news. */
  readonly varietyScores: readonly number[];
  /** What it adds to some readings of contested forms. It rules out those of a noun that lost to another. */
  readonly scores: ReadonlyMap<number, number>;
  /** By form: the nouns that lost. */
  readonly rivals: ReadonlyMap<number, readonly Rival[]>;
}

const REGISTER = 3;
/** The shape of the gamma distribution of a word's rate in a document. It is small, since words come in bursts. */
const BURST = 0.06;
const MAX_SUPPORT = 40;
const ITERATIONS = 3;

/** By form: its tokens. By word: the tokens of its uncontested forms, and of all. The first two are zero between calls. */
let formCounts = new Int32Array(0);
let sureCounts = new Int32Array(0);
let wordCounts = new Float64Array(0);
/** By reading: its share of its form's tokens in the document in hand, and how much likelier that makes its word. */
let shares = new Float64Array(0);
let supports = new Float64Array(0);

export function documentEvidence(chain: Chain): DocumentEvidence {
  const { vocabulary, forms } = chain;
  const { traits, firstReadings, words } = vocabulary;
  formCounts = grown(formCounts, vocabulary.forms.size);
  sureCounts = grown(sureCounts, vocabulary.idSpace.wordCount());
  const contested: number[] = [];
  const withRivals: number[] = [];
  let sadhu = 0;
  let cholito = 0;
  let colloquial = 0;
  for (let i = 0; i < forms.length; i++) {
    const form = forms[i];
    const trait = traits[form];
    sadhu += (trait & Trait.Sadhu) / Trait.Sadhu;
    cholito += (trait & Trait.Cholito) / Trait.Cholito;
    colloquial += (trait & Trait.Colloquial) / Trait.Colloquial;
    if (!(trait & Trait.Contested)) sureCounts[words[firstReadings[form]]]++;
    else if (formCounts[form]++ === 0) contested.push(form);
    if (trait & Trait.Rivals) withRivals.push(i);
  }

  const scores = supportOf(chain, contested);
  const rivals = settleLemmas(chain, withRivals, sureCounts, scores);
  for (let i = 0; i < forms.length; i++) sureCounts[words[firstReadings[forms[i]]]] = formCounts[forms[i]] = 0;

  const varietyScores = [0, 0, 0];
  varietyScores[Variety.Sadhu] = cholito > 4 * sadhu ? -REGISTER : sadhu > Math.max(1, cholito) ? REGISTER : 0;
  varietyScores[Variety.Colloquial] =
    20 * colloquial > cholito ? REGISTER : cholito + sadhu > 10 + 100 * colloquial ? -REGISTER : 0;
  return { varietyScores, scores, rivals };
}

/**
 * How much likelier each reading is for the document's other tokens of its word, in natural log. Those tokens may be
 * in doubt too, so their shares are estimated in turn. The rarer word explains a burst better: a story that says মেলা
 * thirty times is about a fair.
 */
function supportOf({ vocabulary, forms }: Chain, contested: readonly number[]): Map<number, number> {
  const { firstReadings, viableEnds, words, priors, rates } = vocabulary;
  wordCounts = grown(wordCounts, vocabulary.idSpace.wordCount());
  shares = grown(shares, priors.length);
  supports = grown(supports, priors.length);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (const form of contested) {
      let total = 0;
      for (let id = firstReadings[form]; id < viableEnds[form]; id++) {
        total += shares[id] = iteration === 0 ? priors[id] : priors[id] * supports[id];
        wordCounts[words[id]] = sureCounts[words[id]];
      }
      for (let id = firstReadings[form]; id < viableEnds[form]; id++) shares[id] /= total;
    }
    for (const form of contested)
      for (let id = firstReadings[form]; id < viableEnds[form]; id++)
        wordCounts[words[id]] += formCounts[form] * shares[id];
    for (const form of contested) {
      for (let id = firstReadings[form]; id < viableEnds[form]; id++) {
        let others = wordCounts[words[id]];
        for (let own = firstReadings[form]; own < viableEnds[form]; own++)
          if (words[own] === words[id]) others -= shares[own];
        supports[id] = Math.min(MAX_SUPPORT, Math.max(1, (others + BURST) / (forms.length * rates[id] + BURST)));
      }
    }
  }
  const scores = new Map<number, number>();
  for (const form of contested)
    for (let id = firstReadings[form]; id < viableEnds[form]; id++)
      if (supports[id] > 1) scores.set(id, Math.log(supports[id]));
  return scores;
}
