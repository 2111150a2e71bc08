/**
 * Gives each lemma its word class and its probabilities of being a name. The word lists teach a classifier how nouns,
 * adjectives and names behave in running text, and it then speaks for the words that the lists lack or leave open.
 */
import { sigmoid, sum } from '../../src/core/arithmetic';
import { CLASS_COUNTS, type WordClasses } from '../../src/core/context/classes';
import { classBySuffix } from '../../src/core/morphology/guesser';
import { isNominal } from '../../src/core/morphology/lexeme';
import { readingsOf } from '../../src/core/morphology/readings';
import { ROLES } from '../../src/core/morphology/roles';
import { NO_SEQUENCE_TABLES, SequenceModel } from '../../src/core/morphology/sequence/model';
import { Gap } from '../../src/core/text/gaps';
import { Tally } from '../data';
import { fitLogistic, type Features } from '../logistic';
import type { Corpus } from './corpus';
import { analyserOf, type Model } from './model';
import type { WordLists } from './word-lists';

/** This many tokens show a word's habits well enough. */
const SAMPLE = 150;
/** A form with this many tokens is a feature of its neighbours in its own right, and so is a content word with that many. */
const COMMON_FORM = 8000;
const COMMON_WORD = 800;
/** The share of its tokens that an adjective may have with an ending, and the log odds that more of them give a noun. */
const ADJECTIVE_ENDINGS = 0.1;
const MAX_ENDING_LEAN = 4;

function featuresByLemma(
  corpus: Corpus,
  lists: WordLists,
  model: Model,
  wordClasses: WordClasses,
): Map<string, Features> {
  const { keys, ids, gaps, counts } = corpus;
  const [analyser, sequenceModel] = [analyserOf(model), new SequenceModel(NO_SEQUENCE_TABLES)];
  const readings = keys.map((key) => readingsOf(analyser, sequenceModel, key, () => 0)[0]);
  const habits = new Map([...model.entries.keys()].map((lemma) => [lemma, new Tally<string>()]));
  const strides = Int32Array.from(readings, ({ lexeme: { source, logFrequency } }) =>
    source === 'lexicon' ? Math.ceil((Math.exp(logFrequency) * ids.length) / SAMPLE) : 0,
  );
  const cueOf = (gap: number, id: number): string =>
    gap & (Gap.End | Gap.Line)
      ? 'end'
      : gap & Gap.Pause
        ? 'pause'
        : counts[id] > COMMON_FORM
          ? keys[id]
          : ROLES[readings[id].role];
  for (let token = 1; token < ids.length - 1; token++) {
    if (strides[ids[token]] === 0 || token % strides[ids[token]] !== 0) continue;
    const { inflection, role, lemma } = readings[ids[token]];
    const seen = habits.get(lemma)!;
    seen.add('tokens');
    seen.add(`ending ${inflection.marker ?? ''} ${inflection.case}`);
    seen.add(`before ${cueOf(gaps[token - 1], ids[token - 1])}`);
    if (inflection.case === 'nominative' && !inflection.marker) seen.add(`after ${cueOf(gaps[token], ids[token + 1])}`);
    for (const side of [-1, 1]) {
      if (gaps[Math.min(token, token + side)]) continue;
      const other = ids[token + side];
      const neighbour = readings[other];
      const { lexeme } = neighbour;
      if (isNominal(lexeme) && !lists.dictionary.has(lexeme.lemma)) seen.add(`unlisted ${side}`);
      seen.add(`person ${side}`, lexeme.person);
      seen.add(`place ${side}`, lexeme.place);
      if (side < 0 || ROLES[role] !== 'genitive')
        seen.add(`${side} ${lexeme.verb ? lexeme.lemma : ROLES[neighbour.role]}`);
      if (counts[other] > COMMON_WORD && !neighbour.isStop) seen.add(`${side} word ${lexeme.lemma}`);
    }
  }
  return new Map(
    [...habits].map(([lemma, seen]) => {
      const features = new Map([...seen].map(([name, count]) => [name, Math.sqrt(count / (seen.of('tokens') + 2))]));
      for (const size of [0, 1, 2, 3, 4]) features.set(`tail ${lemma.slice(lemma.length - size)}`, 0.7);
      const id = wordClasses.idOf(lemma);
      CLASS_COUNTS.forEach((_, level) => features.set(`class ${level} ${wordClasses.classOf(id, level)}`, 0.7));
      return [lemma, features];
    }),
  );
}

export function estimateClasses(corpus: Corpus, lists: WordLists, model: Model, wordClasses: WordClasses): void {
  const features = featuresByLemma(corpus, lists, model, wordClasses);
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
    // An adjective seldom takes an ending, whatever the dictionary says: উপদেষ্টা is a noun.
    const inflected = sum([...seen].map(([name, root]) => (/^ending (?! nominative)/.test(name) ? root ** 2 : 0)));
    const endings = Math.min(MAX_ENDING_LEAN, 25 * Math.max(0, inflected - ADJECTIVE_ENDINGS));
    // What the dictionary lacks is mostly names and loanwords.
    const lean = (classes ? 2 * vote(classes, 'noun', 'adj') : 1) + 0.7 * vote(banel.get(lemma), 'বিশেষ্য', 'বিশেষণ');
    const isName = entry.person + entry.place >= 0.5;
    const isAdverb = classes ? !classes.has('noun') && !classes.has('adj') : classBySuffix(lemma) === 'adverb';
    entry.noun = isName ? 1 : isAdverb && nounOdds(seen) < 3 ? 'adverb' : sigmoid(nounOdds(seen) + lean + endings);
  }
}
