/** Finds the function words that the tables lack, by how the corpus uses them. */
import { sigmoid } from '../../src/core/arithmetic';
import { CLASS_COUNTS, type WordClasses } from '../../src/core/context/classes';
import type { Analyser } from '../../src/core/morphology/analyser';
import { splitWords } from '../../src/core/morphology/inflection';
import { Gap } from '../../src/core/text/gaps';
import type { Corpus } from '../general-corpus';
import { fitLogistic, type Features } from '../logistic';

const MIN_COUNT = 20;
const FOLDS = 4;
/** Past this ratio of inflected to bare forms, a word is a noun whatever its score. */
const MAX_INFLECTED = 0.12;
/** A word needs the first of these scores, or the second if it comes again in over a quarter of its texts. */
const [LIKELY, SURE, MAX_ADAPTATION] = [0.15, 0.5, 0.25];
/** Nouns take these, and function words seldom do. */
const ENDINGS = splitWords('র ের য়ের কে রা দের টি টা গুলো');

/**
 * The listed function words are the positive examples, and all other words the negative ones. A word is scored by a
 * model that has not learned from it, so an unlisted function word scores as the listed ones do (Elkan and Noto 2008).
 */
export function unlistedFunctionWords(corpus: Corpus, analyser: Analyser, classes: WordClasses): string[] {
  const usage = usageOf(corpus);
  const words = corpus.keys.flatMap((key, id) => {
    if (corpus.counts[id] < MIN_COUNT || !/^[অ-হ][ঁ-ৣ]+$/.test(key)) return [];
    const [{ lexeme }] = analyser.parse(key);
    const isListed = lexeme.source === 'function' || lexeme.wordClass === 'adverb';
    if (lexeme.verb || lexeme.wordClass === 'number' || (!isListed && lexeme.lemma !== key)) return [];
    const inflected = ENDINGS.reduce((total, ending) => total + corpus.countOf(key + ending), 0);
    const isNounLike = inflected > MAX_INFLECTED * corpus.counts[id] || lexeme.person + lexeme.place >= 0.5;
    const isBursty = usage.repeating[id] > MAX_ADAPTATION * (usage.documents[id] + 1);
    const threshold = isNounLike ? 1 : isBursty ? SURE : LIKELY;
    return { head: lexeme.head, isListed, threshold, features: featuresOf(corpus, usage, classes, id, inflected) };
  });
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fitLogistic(words.flatMap(({ features, isListed }, i) => (i % FOLDS === fold ? [] : [[features, +isListed]]))),
  );
  return words
    .filter(({ isListed, threshold, features }, i) => !isListed && sigmoid(models[i % FOLDS](features)) > threshold)
    .map(({ head }) => head);
}

type Usage = Record<'documents' | 'repeating' | 'opening' | 'pausing' | 'alone' | 'afterGenitive', Int32Array>;

function usageOf({ keys, ids, gaps, documents: texts }: Corpus): Usage {
  const [documents, repeating, opening, pausing, alone, afterGenitive, latest, inText] = Array.from(
    { length: 8 },
    () => new Int32Array(keys.length),
  );
  const isGenitive = Uint8Array.from(keys, (key) => +/.ের$/.test(key));
  texts.forEach(({ start, end }, text) => {
    // A headline is too short for any word to come again.
    const isLong = end - start >= 150;
    for (let i = start; i < end; i++) {
      const id = ids[i];
      if (i === start || gaps[i - 1] & (Gap.End | Gap.Line)) opening[id]++;
      else if (!gaps[i - 1]) afterGenitive[id] += isGenitive[ids[i - 1]];
      if (gaps[i] & Gap.Pause) pausing[id]++;
      if (gaps[i] & gaps[i - 1] & Gap.Pause) alone[id]++;
      if (!isLong) continue;
      if (latest[id] !== text + 1) [latest[id], inText[id]] = [text + 1, 0];
      if (++inText[id] === 1) documents[id]++;
      else if (inText[id] === 2) repeating[id]++;
    }
  });
  return { documents, repeating, opening, pausing, alone, afterGenitive };
}

function featuresOf(corpus: Corpus, usage: Usage, classes: WordClasses, id: number, inflected: number): Features {
  const [key, count] = [corpus.keys[id], corpus.counts[id]];
  const logShare = (part: number, whole = count): number => Math.log((part + 0.5) / (whole + 10)) / 2 + 1;
  const word = classes.idOf(key);
  return new Map([
    ['bias', 1],
    ['frequency', Math.log(count / MIN_COUNT) / 4],
    ['inflected', logShare(inflected, count + inflected)],
    // A word that names a topic comes again in its text far more often than chance has it (Church 2000).
    ['adaptation', logShare(usage.repeating[id], usage.documents[id])],
    ['opening', logShare(usage.opening[id])],
    ['pausing', logShare(usage.pausing[id])],
    ['alone', logShare(usage.alone[id])],
    ['afterGenitive', logShare(usage.afterGenitive[id])],
    ...CLASS_COUNTS.map((_, level) => [`class ${level} ${classes.classOf(word, level)}`, 1] as const),
  ]);
}
