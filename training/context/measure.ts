/** Prints the figures of `docs/context.md`, from text that no model learned from. */
import { mean } from '../../src/core/arithmetic';
import { CLASS_COUNTS } from '../../src/core/context/classes';
import { contextModel } from '../../src/core/context/model';
import { EDGE, markOf, UNKNOWN } from '../../src/core/context/neighbours';
import { cosine, DIMENSIONS } from '../../src/core/context/vectors';
import { spellingKey } from '../../src/core/text/spelling-key';
import { readRows, sourceEngine, Tally } from '../data';
import { corpusTexts, HELD_OUT, type Genre } from '../general-corpus';

const RIVAL_HEADLINES = 100;
const SAMPLE_WORDS = ['বন্যা', 'ইলিশ', 'ডেঙ্গু', 'অ্যারে', 'অন্ন', 'দেবদাস'];

const engine = sourceEngine();
const { classes, neighbours, vectors } = contextModel(engine);

/** The marks and the unknown word count as words, in both models. */
function printPerplexity(genre: Genre): void {
  let [unigram, bigram, size, words, unknown] = [0, 0, 0, 0, 0];
  for (const { text, source } of corpusTexts([genre])) {
    if (!HELD_OUT.test(source)) continue;
    const analysis = engine.analyse(text);
    const ids = Array.from(analysis.tokens.gaps).flatMap((gap, token) =>
      [classes.idOf(analysis.key(token)), markOf(gap) ?? []].flat(),
    );
    ids.forEach((id, i) => {
      unigram -= Math.log(neighbours.probability(id));
      bigram -= Math.log(neighbours.probabilityAfter(ids[i - 1] ?? EDGE, id));
      if (id === UNKNOWN) unknown++;
    });
    size += ids.length;
    words += analysis.tokens.count;
  }
  const [alone, after] = [unigram, bigram].map((loss) => Math.round(Math.exp(loss / size)));
  console.log(
    `${genre}: ${words} words, ${(unknown / words).toFixed(3)} unknown, perplexity ${after}, unigram ${alone}`,
  );
}

/** Each group takes its commonest tag in half of the sentences, and tags the known words of the other half. */
function printPurity(): void {
  const sentences = readRows<{ tokens: string[]; tags: string[] }>('tagged/pos-iitkgp.jsonl');
  const [learned, tested] = [0, 1].map((half) =>
    sentences
      .filter((_, i) => i % 2 === half)
      .flatMap(({ tokens, tags }) => tokens.map((token, i) => ({ id: classes.idOf(spellingKey(token)), tag: tags[i] })))
      .filter(({ id }) => id !== UNKNOWN),
  );
  const accuracy = (groupOf: (id: number) => number): string => {
    const counts = new Tally<string>();
    const best = new Map<number, string>();
    for (const { id, tag } of learned) {
      const group = groupOf(id);
      counts.add(`${group} ${tag}`);
      if (counts.of(`${group} ${tag}`) > counts.of(`${group} ${best.get(group)}`)) best.set(group, tag);
    }
    return mean(tested.map(({ id, tag }) => Number(best.get(groupOf(id)) === tag))).toFixed(3);
  };
  console.log(`Tags of ${tested.length} words: one class ${accuracy(() => 0)}`);
  CLASS_COUNTS.forEach((count, level) => {
    const byChance = accuracy((id) => id % count);
    console.log(
      `${count} classes ${accuracy((id) => classes.classOf(id, level))}, as many arbitrary groups ${byChance}`,
    );
  });
}

/** A story loses the words of its own headline, so that only closeness in meaning can match the two. */
function printHeadlineMatches(): void {
  const stories = ['ekattor', 'amardesh'].flatMap((name) => readRows(`keywords/${name}.jsonl`));
  const sumOf = (text: string, leftOut: ReadonlySet<string> = new Set()): Float64Array => {
    const analysis = engine.analyse(text);
    const total = new Float64Array(DIMENSIONS);
    analysis.readings.forEach(({ lemma, isStop }, token) => {
      if (!isStop && !leftOut.has(lemma))
        vectors.of(analysis.key(token), lemma)?.forEach((value, k) => (total[k] += value));
    });
    return total;
  };
  const headlines = stories.map(({ title }) => sumOf(title!));
  const matches = stories.map(({ title, text }, i) => {
    const story = sumOf(text, new Set(engine.analyse(title!).readings.map(({ lemma }) => lemma)));
    const [own, ...rivals] = Array.from({ length: RIVAL_HEADLINES }, (_, k) =>
      cosine(story, headlines[(i + k) % headlines.length]),
    );
    return Number(own > Math.max(...rivals));
  });
  console.log(
    `Stories nearest to their own headline among ${RIVAL_HEADLINES}: ${mean(matches).toFixed(3)} of ${matches.length}`,
  );
}

function printNearest(): void {
  const words = classes.words.all().filter((word) => vectors.of(word));
  for (const sample of SAMPLE_WORDS) {
    const cosines = words.map((word) => cosine(vectors.of(sample)!, vectors.of(word)!));
    const nearest = [...words.keys()].sort((a, b) => cosines[b] - cosines[a]).slice(1, 6);
    console.log(`${sample}: ${nearest.map((i) => words[i]).join(', ')}`);
  }
}

printPerplexity('news');
printPerplexity('literature');
printPurity();
printHeadlineMatches();
printNearest();
