/** Computes `models/lexicon.tsv` and `models/grammar.json`: npx tsx training/lexicon/main.ts DATA-FOLDER */
import { SUPPLETIVE_FORMS } from '../../src/core/morphology/conjugation';
import { compileMorphology } from '../../src/core/morphology/compile';
import { cliticName } from '../../src/core/morphology/compile/endings';
import { CLITICS } from '../../src/core/morphology/endings';
import { StringTable } from '../../src/core/text/string-table';
import { FUNCTION_WORDS } from '../../src/core/morphology/function-words';
import type { Grammar } from '../../src/core/morphology/grammar';
import { writeModel } from '../data';
import { estimateClasses } from './classes';
import { estimateCues, FREQUENT_CUES } from './contexts';
import { DOCUMENT_LENGTH, readCorpus } from './corpus';
import { estimateFrequencies } from './frequencies';
import { findLemmas } from './lemmas';
import { lexiconText, type Model } from './model';
import { prune } from './prune';
import { findVerbs } from './verbs';
import { readWordLists } from './word-lists';

/** Where two endings are spelt alike, counts keep the ratio that they start with. These start as the rarer one. */
const RARER_TWIN = /familiar|intimate|imperative/;

const corpus = readCorpus();
const lists = readWordLists();
const model: Model = { entries: new Map(), grammar: firstGrammar() };
console.log(
  `${corpus.ids.length} tokens, ${corpus.keys.length} forms, ${Object.keys(model.grammar.verbs).length} verbs`,
);

// The dictionary's words show how endings behave, and that in turn shows which other forms are words.
useLemmas([...lists.dictionary.keys()].filter((lemma) => corpus.countOf(lemma)));
estimateFrequencies(corpus, model);
for (let round = 0; round < 2; round++) {
  useLemmas(findLemmas(corpus, lists, model));
  estimateFrequencies(corpus, model);
  prune(corpus, lists, model);
  estimateClasses(corpus, lists, model);
  estimateFrequencies(corpus, model);
  console.log(`${model.entries.size} lemmas`);
}
estimateFrequencies(corpus, model);
estimateCues(corpus, model);

writeModel('lexicon.tsv', lexiconText(model));
writeModel('grammar.json', JSON.stringify(model.grammar).replaceAll(/,(?=")/g, ',\n') + '\n');

function useLemmas(lemmas: Iterable<string>): void {
  const known = new Map(model.entries);
  model.entries.clear();
  for (const lemma of lemmas) {
    const count = Math.max(1, corpus.countOf(lemma));
    model.entries.set(lemma, known.get(lemma) ?? { count, documents: 1, noun: 1, person: 0, place: 0 });
  }
}

/** A grammar that knows the verbs and thinks all endings alike. */
function firstGrammar(): Grammar {
  const frequent = corpus.keys.toSorted((a, b) => corpus.countOf(b) - corpus.countOf(a)).slice(0, FREQUENT_CUES);
  const listed = [
    ...FUNCTION_WORDS.map(({ text, endings }) => (endings ? `${text}-` : text)),
    ...[...SUPPLETIVE_FORMS.values()].flat().map(({ text }) => text),
  ];
  const grammar: Grammar = {
    tokens: corpus.ids.length,
    documents: Math.ceil(corpus.ids.length / DOCUMENT_LENGTH),
    verbs: Object.fromEntries(
      [...findVerbs(corpus, lists)].map(([root, [count, causatives]]) => [root, [count, 1, causatives]]),
    ),
    listed: Object.fromEntries(listed.map((name) => [name, corpus.countOf(name.replace('-', '')) + 1])),
    endings: {},
    tails: {},
    before: Object.fromEntries(frequent.map((key) => [key, undefined])),
    after: {},
  };
  const names = [
    ...new StringTable(compileMorphology('', grammar).endings.names).all().filter(Boolean),
    ...CLITICS.map(cliticName),
  ];
  const weight = (name: string): number => (name.endsWith(':') ? -0.5 : RARER_TWIN.test(name) ? -7 : -4);
  return { ...grammar, endings: Object.fromEntries(names.map((name) => [name, weight(name)])) };
}
