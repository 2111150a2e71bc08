/** Scores lemmas and word classes on the gold sets: npx tsx training/measure-lemmas.ts DATA-FOLDER */
import { accuracy } from '../src/core/keywords/evaluation';
import { plainProse } from '../src/core/text/prose/prose';
import type { Range } from '../src/core/text/range';
import { readRows, sourceEngine } from './data';

interface Row {
  readonly tokens: readonly string[];
  readonly lemmas?: readonly string[];
  readonly tags: readonly string[];
}

/** BanLemma's tag for a noun, and the common, proper, verbal and spatial nouns of the IIT Kharagpur corpus. */
const NOUN = /^(?:noun|NC|NP|NV|NST)$/;

/** The probability from which a lemma counts as sure. */
const SURE = 0.95;

const engine = sourceEngine();
const fold = (word: string): string =>
  word
    .replace(/[\u200C\u200D]/g, '')
    .normalize()
    .toLowerCase();

/** The pairs of distinct forms that share a lemma. */
function pairs(formsAndLemmas: readonly (readonly [string, string])[]): Set<string> {
  const groups = new Map<string, Set<string>>();
  for (const [form, lemma] of formsAndLemmas) groups.set(lemma, (groups.get(lemma) ?? new Set<string>()).add(form));
  return new Set(
    [...groups.values()].flatMap(([...forms]) =>
      forms.flatMap((a) => forms.filter((b) => a < b).map((b) => `${a} ${b}`)),
    ),
  );
}

for (const name of ['lemmas/banlemma', 'lemmas/isi', 'tagged/pos-iitkgp']) {
  const words = readRows<Row>(`${name}.jsonl`).flatMap(({ tokens, lemmas, tags }) => {
    let end = -1;
    const ranges = tokens.map((token): Range => [end + 1, (end += token.length + 1)]);
    const analysis = engine.analyseTokens(plainProse(tokens.join(' ')), ranges);
    const words = tokens.map((token, i) => ({
      form: fold(token),
      gold: lemmas && fold(lemmas[i]),
      lemma: fold(analysis.lemma(i)),
      isSure: analysis.probability(i, ({ lemma }) => lemma === analysis.reading(i).lemma) >= SURE,
      isGoldNoun: NOUN.test(tags[i]),
      isNoun: analysis.readings[i].wordClass === 'noun',
    }));
    return words.filter(({ form }) => /[অ-হ]/.test(form));
  });
  const count = (test: (word: (typeof words)[number]) => boolean): number => words.filter(test).length;
  const wanted = pairs(words.map(({ form, gold = form }) => [form, gold]));
  const found = pairs(words.map(({ form, lemma }) => [form, lemma]));
  const metrics = {
    accuracy: count(({ gold, lemma }) => gold === lemma) / words.length,
    sure: count(({ isSure }) => isSure) / words.length,
    'accuracy if sure': count(({ isSure, gold, lemma }) => isSure && gold === lemma) / count(({ isSure }) => isSure),
    'accuracy in doubt': count(({ isSure, gold, lemma }) => !isSure && gold === lemma) / count(({ isSure }) => !isSure),
    'pair F1': accuracy([...found].filter((pair) => wanted.has(pair)).length, found.size, wanted.size).f1,
    'noun F1': accuracy(
      count((word) => word.isNoun && word.isGoldNoun),
      count((word) => word.isNoun),
      count((word) => word.isGoldNoun),
    ).f1,
  };
  const measured = Object.entries(metrics).filter(([, value]) => value > 0);
  console.log(
    `${name}, ${words.length} words: ${measured.map(([metric, value]) => `${metric} ${value.toFixed(3)}`).join(', ')}`,
  );
}
