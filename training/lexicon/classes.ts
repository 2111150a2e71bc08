/**
 * Gives each lemma its word class and its probabilities of being a name. The word lists teach a classifier how nouns,
 * adjectives and names behave in running text, and it then speaks for the words that the lists lack or leave open.
 */
import { sigmoid } from '../../src/core/arithmetic';
import { classBySuffix } from '../../src/core/morphology/guesser';
import { ROLES } from '../../src/core/morphology/roles';
import { Tally } from '../data';
import { fitLogistic, type Features } from '../logistic';
import { eachContext, entriesOf } from './contexts';
import type { Corpus } from './corpus';
import type { Model } from './model';
import type { WordLists } from './word-lists';

/** This many tokens show a word's habits well enough. */
const SAMPLE = 400;

function featuresByLemma(corpus: Corpus, lists: WordLists, model: Model): Map<string, Features> {
  const entries = entriesOf(corpus, model);
  const habits = new Map([...model.entries.keys()].map((lemma) => [lemma, new Tally<string>()]));
  const habitsOfKey = entries.map(({ readings: [{ lexeme }] }) =>
    lexeme.source === 'lexicon' ? habits.get(lexeme.lemma) : undefined,
  );
  const isUnlisted = entries.map(
    ({ readings: [{ lexeme }] }) => ['lexicon', 'guess'].includes(lexeme.source) && !lists.dictionary.has(lexeme.lemma),
  );
  eachContext(corpus, model, entries, (token, before, after) => {
    const id = corpus.ids[token];
    const seen = habitsOfKey[id];
    if (!seen) return;
    const { inflection, role, lexeme } = entries[id].readings[0];
    if (token % Math.ceil((Math.exp(lexeme.logFrequency) * corpus.ids.length) / SAMPLE) !== 0) return;
    seen.add('tokens');
    seen.add(`ending ${inflection.marker ?? ''} ${inflection.case}`);
    seen.add(`before ${before}`);
    if (inflection.case === 'nominative' && !inflection.marker) seen.add(`after ${after}`);
    for (const side of [-1, 1]) {
      const other = corpus.ids[token + side];
      if (other === undefined || corpus.gaps[Math.min(token, token + side)]) continue;
      const neighbour = entries[other].readings[0];
      if (isUnlisted[other]) seen.add(`unlisted ${side}`);
      seen.add(`person ${side}`, neighbour.lexeme.person);
      seen.add(`place ${side}`, neighbour.lexeme.place);
      if (side < 0 || ROLES[role] !== 'genitive')
        seen.add(`${side} ${neighbour.lexeme.verb ? neighbour.lemma : ROLES[neighbour.role]}`);
      if (corpus.counts[other] > 150 && !neighbour.isStop) seen.add(`${side} word ${neighbour.lemma}`);
    }
  });
  return new Map(
    [...habits].map(([lemma, seen]) => {
      const features = new Map([...seen].map(([name, count]) => [name, Math.sqrt(count / (seen.of('tokens') + 2))]));
      for (const size of [0, 1, 2, 3, 4]) features.set(`tail ${lemma.slice(lemma.length - size)}`, 0.7);
      return [lemma, features];
    }),
  );
}

export function estimateClasses(corpus: Corpus, lists: WordLists, model: Model): void {
  const features = featuresByLemma(corpus, lists, model);
  const { dictionary, banel, tagged } = lists;
  /** One for a word that a list knows only as a noun, and minus one if only as an adjective. */
  const vote = (classes: ReadonlySet<string> | undefined, noun: string, adjective: string): number =>
    Number(classes?.has(noun) ?? 0) - Number(classes?.has(adjective) ?? 0);
  const frequent = [...features].filter(([lemma]) => corpus.countOf(lemma) >= 5);
  const nounOdds = fitLogistic(
    frequent.flatMap(([lemma, seen]) => {
      const verdict =
        tagged.person.of(lemma) + tagged.place.of(lemma) > 0.8 * tagged.all.of(lemma)
          ? 1
          : vote(dictionary.get(lemma), 'noun', 'adj');
      return verdict ? [[seen, Number(verdict > 0)] as const] : [];
    }),
  );

  const withListing = (lemma: string, seen: Features): Features =>
    new Map([...seen, [`listed ${[...(dictionary.get(lemma) ?? [])].sort().join()}`, 1]]);
  const nameProbability = (kind: 'person' | 'place'): ((lemma: string, seen: Features) => number) => {
    const known = [...features].filter(([lemma]) => tagged.all.has(lemma));
    const odds = fitLogistic(
      known.map(([lemma, seen]) => [withListing(lemma, seen), tagged[kind].of(lemma) / tagged.all.of(lemma)]),
    );
    return (lemma, seen) =>
      (tagged[kind].of(lemma) + 2 * sigmoid(odds(withListing(lemma, seen)))) / (tagged.all.of(lemma) + 2);
  };
  const [person, place] = [nameProbability('person'), nameProbability('place')];

  for (const [lemma, entry] of model.entries) {
    const seen = features.get(lemma) ?? new Map<string, number>();
    const classes = dictionary.get(lemma);
    entry.person = person(lemma, seen);
    entry.place = place(lemma, seen);
    const lean = 2 * vote(classes, 'noun', 'adj') + 0.7 * vote(banel.get(lemma), 'বিশেষ্য', 'বিশেষণ');
    const isName = entry.person + entry.place >= 0.5;
    const isAdverb = classes ? !classes.has('noun') && !classes.has('adj') : classBySuffix(lemma) === 'adverb';
    entry.noun = isName ? 1 : isAdverb && nounOdds(seen) < 3 ? 'adverb' : sigmoid(nounOdds(seen) + lean);
  }
}
