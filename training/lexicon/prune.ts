/** Drops the lemmas that add nothing, because other words explain their forms nearly as well: বাঘটি, পাখিটাক. */
import { STOP_WORDS } from '../../src/core/morphology/stop-words';
import { Tally } from '../data';
import { standsBare, type Corpus } from './corpus';
import { RARE_VERB } from './lemmas';
import { analyserOf, type Model } from './model';
import type { WordLists } from './word-lists';

/** Another word explains a form if it is less likely by no more than this, in natural log. */
const NEARLY = 3.5;
/** A verb must come this near before it ousts a dictionary's word. */
const MOSTLY = 1;

export function prune(corpus: Corpus, lists: WordLists, model: Model): void {
  const analyser = analyserOf(model);
  const tokens = new Tally<string>();
  const unexplained = new Tally<string>();
  corpus.keys.forEach((key, id) => {
    const [{ lexeme, score }, ...others] = analyser.parse(key);
    if (lexeme.source !== 'lexicon') return;
    tokens.add(lexeme.lemma, corpus.counts[id]);
    // The rival must be shorter, or two lemmas could each be dropped for the other.
    const rival = others.find(
      (other) =>
        ['function', 'verb'].includes(other.lexeme.source) ||
        (other.lexeme.source === 'lexicon' &&
          other.lexeme.lemma.length < lexeme.lemma.length &&
          standsBare(corpus, other.lexeme.lemma, lexeme.lemma)),
    );
    if (!rival || rival.score < score - NEARLY) unexplained.add(lexeme.lemma, corpus.counts[id]);
  });
  for (const lemma of [...model.entries.keys()]) {
    const count = tokens.of(lemma);
    const parses = count >= 50 ? analyser.parse(lemma) : [];
    const isVerbForm = parses.some(
      ({ lexeme, inflection: { person, register }, score }) =>
        lexeme.logFrequency >= RARE_VERB &&
        person === 'third' &&
        register !== 'sadhu' &&
        score > parses[0].score - MOSTLY,
    );
    const isVouchedFor =
      lists.dictionary.has(lemma) && !isVerbForm && (count < 50 || corpus.countOf(lemma) > 0.15 * count);
    if (!isVouchedFor && !STOP_WORDS.has(lemma) && unexplained.of(lemma) <= 0.02 * count) model.entries.delete(lemma);
  }
}
