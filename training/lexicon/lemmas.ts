/**
 * Decides which forms of the corpus are lemmas. A form that can be split, such as হায়দার or মেসির, is a word of its own
 * if it takes further endings (হায়দারের), and an inflected form if its stem is seen elsewhere (মেসি, মেসিকে).
 */
import type { Parse } from '../../src/core/morphology/parse';
import { cliticName, weightOf } from '../../src/core/morphology/compile/endings';
import { NOUN_ENDINGS } from '../../src/core/morphology/declension';
import { BEFORE_VOWEL, shapeOf } from '../../src/core/morphology/shape';
import { EMPHATICS } from '../../src/core/morphology/inflection';
import { STOP_WORDS } from '../../src/core/morphology/stop-words';
import { standsBare, type Corpus } from './corpus';
import { FUNCTION_FORMS } from './frequencies';
import { analyserOf, type Model } from './model';
import type { WordLists } from './word-lists';

const WORD = /^(?=..)(?!.*([অ-হ]়?)\1\1)[অ-হ][ঁ-ৣ]*(?:-[অ-হ][ঁ-ৣ]*)?(?<!্)$/;
/** A form may be this many times commoner than its verb predicts and still be that verb's. */
const EXPLAINED = 25;
/** But a verb of a lower log frequency never takes the place of a dictionary's word: খুদে. */
export const RARE_VERB = -10.5;
const ENDINGS = new Set(NOUN_ENDINGS.map(({ shape, text }) => `${shape}:${text}`));
const MAX_ENDING_LENGTH = Math.max(...NOUN_ENDINGS.map(({ text }) => text.length));

interface Split {
  readonly stem: string;
  /** The shape of the stem and the ending, as the grammar names them. */
  readonly ending: string;
  readonly clitic: string;
}

function splitsOf(key: string): Split[] {
  const splits: Split[] = [];
  for (const clitic of ['', ...EMPHATICS].filter((emphatic) => key.endsWith(emphatic))) {
    const end = key.length - clitic.length;
    for (let length = Math.min(end, key.length - 1); length >= Math.max(2, end - MAX_ENDING_LENGTH); length--) {
      const stem = key.slice(0, length);
      const ending = `${shapeOf(stem)}:${key.slice(length, end)}`;
      if (!ENDINGS.has(ending) || /[্-]$/.test(stem)) continue;
      splits.push({ stem, ending, clitic });
      for (const [letter, softened] of Object.entries(BEFORE_VOWEL)) {
        if (key[length] === 'ে' && stem.at(-1) === softened)
          splits.push({ stem: stem.slice(0, -1) + letter, ending, clitic });
      }
    }
  }
  return splits;
}

/** The model gives the verbs and function words, and the frequencies so far. */
export function findLemmas(corpus: Corpus, lists: WordLists, model: Model): Set<string> {
  const analyser = analyserOf({ entries: new Map(), grammar: model.grammar });
  const expected = (score: number): number => Math.exp(score) * model.grammar.tokens + 1;
  /** The verbs and function words that account for a fair share of a form's tokens: টিকা is no form of টেকা. */
  const closedParses = (key: string): Parse[] =>
    analyser.parse(key).filter(
      ({ lexeme, score, clitic }) =>
        (lexeme.source === 'function' && clitic.length < 2) ||
        // Some forms take a particle far more often than others do: থাকলেও, জানিনা.
        (lexeme.source === 'verb' &&
          clitic !== '' &&
          isClosed(key.slice(0, -clitic.length)) &&
          corpus.countOf(key.slice(0, -clitic.length)) > 0.3 * corpus.countOf(key)) ||
        (lexeme.source !== 'guess' && expected(score) * EXPLAINED >= corpus.countOf(key)),
    );
  const isClosed = (key: string): boolean => closedParses(key).length > 0;
  const forms = corpus.keys.filter((key) => WORD.test(key)).sort((a, b) => a.length - b.length);
  const inflected = new Map<string, string[]>();
  for (const key of forms) {
    if (lists.dictionary.has(key) || isClosed(key)) continue;
    for (const { stem, clitic } of splitsOf(key))
      if (!clitic && !inflected.get(stem)?.push(key)) inflected.set(stem, [key]);
  }
  /** The tokens of the inflected forms of a stem that a rival cannot explain. */
  const evidence = (stem: string, rivals: readonly string[]): number =>
    (inflected.get(stem) ?? [])
      .filter((key) => !rivals.some((rival) => key === rival || inflected.get(rival)?.includes(key)))
      .reduce((sum, key) => sum + corpus.countOf(key), 0);

  /** A dictionary's rare word must not swallow a common form that is spelt like it. */
  const isTrusted = (key: string, own: number, stem = ''): boolean => {
    const classes = lists.dictionary.get(key);
    const count = corpus.countOf(key);
    if (!classes || count < 20 || own >= 0.01 * count) return classes !== undefined;
    const closed = closedParses(key);
    // লিখিত and মরিয়া are spelt like sadhu verbs, and each document's register tells them apart.
    const isNominal = classes.has('noun') || classes.has('adj');
    if (
      isNominal &&
      closed.length &&
      closed.every(({ lexeme, inflection }) => lexeme.verb && inflection.register === 'sadhu')
    )
      return true;
    if (
      isNominal &&
      closed.length &&
      closed.every(({ lexeme, clitic }) => (lexeme.verb ? lexeme.logFrequency < RARE_VERB : clitic.length > 1))
    )
      return true;
    if (closed.length)
      return (
        classes.has('noun') &&
        closed.every(({ inflection }) => inflection.tense === 'verbal noun' || inflection.person === 'intimate')
      );
    if (/[ইও]$/.test(key) && !isNominal) return false;
    return !(/[েরয়]$/.test(key) && classes.has('noun') && stem.length > 2 && corpus.countOf(stem) >= 0.2 * count);
  };

  /** Any syllable can be found at the start of some word, as রে in রেগুলার. */
  const mayInflect = (stem: string): boolean =>
    stem.length > 2 || (lists.dictionary.get(stem)?.has('noun') === true && !FUNCTION_FORMS.has(stem));

  const { grammar } = model;
  const { guesser } = analyserOf(model);
  const lemmas = new Set<string>();
  const notLemmas = new Set<string>();
  for (const key of forms) {
    const count = corpus.countOf(key);
    const isListed = lists.dictionary.has(key);
    if (!corpus.isEstablished(key) && !isListed && !lists.forms.has(key)) continue;
    const splits = splitsOf(key).filter(
      ({ stem }) =>
        !notLemmas.has(stem) && mayInflect(stem) && (lists.dictionary.has(stem) || standsBare(corpus, stem, key)),
    );
    const own = evidence(
      key,
      splits.map(({ stem }) => stem),
    );
    // A stem that is itself a word goes before one that is only inferred, and an emphatic alone proves no stem.
    const words = splits.filter(
      ({ stem }) => lemmas.has(stem) && stem.length > 2 && corpus.countOf(stem) >= 0.1 * count,
    );
    const stems = (
      words.length ? words : splits.filter(({ stem, clitic }) => !clitic || lemmas.has(stem) || key === stem + clitic)
    )
      .map(({ stem, ending, clitic }) => {
        const seen =
          (corpus.countOf(stem) && lemmas.has(stem) ? corpus.countOf(stem) : Math.min(1, corpus.countOf(stem))) +
          evidence(stem, [key]);
        const prior =
          guesser.guess(stem).logFrequency +
          weightOf(grammar, `noun ${ending}`) +
          (clitic ? weightOf(grammar, cliticName(clitic)) : 0) -
          guesser.guess(key).logFrequency;
        // A stem that is a word has other forms about as often as it has this one, and a long one is no accident.
        const odds =
          seen >= 0.02 * count
            ? prior + 1.2 * Math.min(stem.length, 7) + Math.min(Math.log(seen), 3)
            : prior - 0.7 * count;
        return { stem, odds };
      })
      .sort((a, b) => b.odds - a.odds);
    const best = stems[0]?.odds > 0 ? stems[0].stem : undefined;

    const takesEndings = own >= 2 && own >= 0.03 * count;
    const isExplained = best !== undefined || isClosed(key);
    if (!isExplained || takesEndings || isTrusted(key, own, best) || STOP_WORDS.has(key)) lemmas.add(key);
    else {
      notLemmas.add(key);
      if (best && !isClosed(key)) lemmas.add(best);
    }
  }
  for (const [stem] of inflected)
    if (lists.dictionary.has(stem) && !notLemmas.has(stem) && evidence(stem, []) < 5) lemmas.add(stem);
  return lemmas;
}
