/** Measures Bijoy conversion and detection. Usage: npx tsx training/measure-bijoy.ts DATA-FOLDER [--errors] */
import { BijoyConversion, type Target } from '../src/core/bijoy/conversion';
import { grouped } from '../src/core/tally';
import { lettersOf, toBijoy } from '../src/core/text/bijoy/convert';
import { isMostlyBijoy } from '../src/core/text/bijoy/detect';
import { applyEdits } from '../src/core/text/edit';
import { plainProse } from '../src/core/text/prose/prose';
import { spellingKey } from '../src/core/text/spelling-key';
import { readRows, sourceEngine } from './data';

/** No rule or cost was chosen with the English words of these publishers in view. */
const HELD_OUT = ['dhakapost.com', 'dailyinqilab.com'];
const showsErrors = process.argv.includes('--errors');
const engine = sourceEngine();

function report<Case>(name: string, cases: readonly Case[], isRight: (item: Case) => boolean): void {
  const wrong = cases.filter((item) => !isRight(item));
  const share = (100 * (1 - wrong.length / cases.length)).toFixed(3);
  console.log(`${name}: ${share}% (${wrong.length} of ${cases.length} wrong)`);
  if (showsErrors) for (const item of wrong.slice(0, 40)) console.log(`  ${JSON.stringify(item).slice(0, 160)}`);
}

/** Converts some texts as the cells of one file. */
function convert(to: Target, texts: readonly string[]): string[] {
  const passages = texts.map((text) => ({ source: text, prose: plainProse(text) }));
  return Array.from(new BijoyConversion(to, engine).changes(passages), (changes, i) => applyEdits(texts[i], changes));
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const withoutJoiners = (text: string): string => text.replace(/[\u200C\u200D]/g, '').normalize();

type Pair = [expected: string, actual: string];

function wordPairs(expected: string, actual: string): Pair[] {
  const found = wordsOf(actual);
  return wordsOf(expected).map((word, i) => [word, found[i] ?? '']);
}

/** Marks that do not show are dropped on the way, so a word that has nothing else is left out. */
function roundTrip(story: string): Pair[] {
  const text = story.replaceAll('\uFFFD', '').replace(/(?<!\S)\p{Cf}+(?!\S)/gu, '');
  return wordPairs(text, convert('unicode', convert('bijoy', [text]))[0]);
}

function reportBangla(name: string, pairs: readonly Pair[]): void {
  report(
    `${name}: Bangla words after a round trip, by spelling key`,
    pairs.filter(([word]) => /^[\u0980-\u09F6\u200C\u200D]+[।,?!]?$/.test(word)),
    ([expected, actual]) => expected === actual || spellingKey(expected) === spellingKey(actual),
  );
}

function reportEnglish(name: string, pairs: readonly Pair[]): void {
  const latinOf = (text: string): string[] => text.match(/[A-Za-z]+/g) ?? [];
  report(
    `${name}: Latin words after a round trip, addresses aside`,
    pairs
      .filter(([word]) => !/:\/\/|www\.|@/.test(word))
      .flatMap((pair) => latinOf(pair[0]).map((word) => [word, ...pair])),
    ([word, , actual]) => latinOf(actual).includes(word),
  );
}

const known = readRows<{ bijoy: string; unicode: string }>('encoding/bijoy.jsonl');
const [glyphs, letters] = [known.map(({ bijoy }) => bijoy), known.map(({ unicode }) => unicode)];
report(
  'From Bijoy: words of the pairs, joiners aside',
  convert('unicode', glyphs).flatMap((text, i) => wordPairs(letters[i], text)),
  ([expected, actual]) => withoutJoiners(expected) === withoutJoiners(actual),
);
const encoded = convert('bijoy', letters).flatMap((text, i) => wordPairs(glyphs[i], text));
report('To Bijoy: words of the pairs, code for code', encoded, ([expected, actual]) => expected === actual);
// The fonts have several codes for one shape. This keeps their order, and a visible hasanta apart from a conjunct.
report(
  'To Bijoy: words of the pairs, shape for shape',
  encoded,
  ([expected, actual]) => lettersOf(expected) === lettersOf(actual),
);

const news = ['articles', 'leads', 'inqilab'].flatMap((name) => readRows(`corpus/news-${name}.jsonl.xz`));
for (const [name, rows] of grouped(news, ({ source }) => (HELD_OUT.includes(source!) ? source! : 'Other news'))) {
  const pairs = rows.flatMap(({ text }) => roundTrip(text));
  reportEnglish(name, pairs);
  reportBangla(name, pairs);
}

for (const name of ['text/wikipedia.jsonl.gz', 'text/blogs.jsonl.gz']) {
  const texts = readRows(name).map(({ text }) => text);
  reportBangla(name, texts.flatMap(roundTrip));
  const sentences = texts.flatMap((text) => text.match(/(?<=। )(?:[\u0980-\u09FF]+,? ){3,}[\u0980-\u09FF]+।/g) ?? []);
  report(`${name}: sentences of four words or more recognised`, sentences.map(toBijoy), isMostlyBijoy);
}

const unicode = readRows('corpus/technical.jsonl.xz').map(({ text }) => text.replaceAll('\uFFFD', ''));
report(
  'Unicode tutorials with code that --from bijoy leaves whole',
  unicode,
  (text) => convert('unicode', [text])[0] === text,
);
