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

/** From this count on, a noun's locative is far commoner than any word that is spelt like it. */
const COMMON_NOUN = 2000;

/**
 * Counts a word that is spelt as a common noun's locative towards that noun. The two share all their forms, so their
 * counts prove nothing, and the rare adjective বাজারে would take every token from বাজার.
 */
export function mergeLocatives({ entries }: Pick<Model, 'entries'>): void {
  for (const [lemma, twin] of [...entries]) {
    const noun = lemma.endsWith('ে') && twin.noun !== 'adverb' ? entries.get(lemma.slice(0, -1)) : undefined;
    if (!noun || noun.noun === 'adverb' || Math.round(noun.count) < COMMON_NOUN || noun.count < twin.count) continue;
    noun.count = Math.round(noun.count) + Math.round(twin.count);
    noun.documents = Math.max(noun.documents, twin.documents);
    entries.delete(lemma);
  }
}
