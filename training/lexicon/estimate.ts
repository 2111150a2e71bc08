/** Finds the lemmas of a corpus, and estimates their frequencies and those of the endings. */
import type { WordClasses } from '../../src/core/context/classes';
import { SUPPLETIVE_FORMS } from '../../src/core/morphology/conjugation';
import { compileMorphology } from '../../src/core/morphology/compile';
import { cliticName } from '../../src/core/morphology/compile/endings';
import { CLITICS } from '../../src/core/morphology/endings';
import { StringTable } from '../../src/core/text/string-table';
import { FUNCTION_WORDS } from '../../src/core/morphology/function-words';
import type { Grammar } from '../../src/core/morphology/grammar';
import { estimateClasses } from './classes';
import { DOCUMENT_LENGTH, type Corpus } from './corpus';
import { estimateFrequencies } from './frequencies';
import { findLemmas } from './lemmas';
import type { Model } from './model';
import { prune } from './prune';
import { findVerbs } from './verbs';
import type { WordLists } from './word-lists';

/** Where two endings are spelt alike, counts keep the ratio that they start with. These start as the rarer one. */
const RARER_TWIN = /familiar|intimate|imperative|colloquial/;

export function estimateLexicon(corpus: Corpus, lists: WordLists, classes: WordClasses): Model {
  const tellingCounts = findVerbs(corpus, lists);
  const model: Model = { entries: new Map(), tellingCounts, grammar: firstGrammar(corpus, tellingCounts) };
  const useLemmas = (lemmas: Iterable<string>): void => {
    const known = new Map(model.entries);
    model.entries.clear();
    for (const lemma of lemmas) {
      const count = Math.max(1, corpus.countOf(lemma));
      model.entries.set(lemma, known.get(lemma) ?? { count, documents: 1, noun: 1, person: 0, place: 0 });
    }
    estimateFrequencies(corpus, model);
  };

  // The dictionary's words show how endings behave, and that in turn shows which other forms are words.
  useLemmas([...lists.dictionary.keys()].filter((lemma) => corpus.countOf(lemma)));
  for (let round = 0; round < 2; round++) {
    useLemmas(findLemmas(corpus, lists, model));
    prune(corpus, lists, model);
    estimateClasses(corpus, lists, model, classes);
    estimateFrequencies(corpus, model);
  }
  estimateFrequencies(corpus, model);
  return model;
}

/** A grammar that knows the verbs and thinks all endings alike. */
function firstGrammar(corpus: Corpus, verbs: Model['tellingCounts']): Grammar {
  const listed = [
    ...FUNCTION_WORDS.map(({ text, endings }) => (endings ? `${text}-` : text)),
    ...[...SUPPLETIVE_FORMS.values()].flat().map(({ text }) => text),
  ];
  const grammar: Grammar = {
    tokens: corpus.ids.length,
    documents: Math.ceil(corpus.ids.length / DOCUMENT_LENGTH),
    verbs: Object.fromEntries([...verbs].map(([root, [count, causatives]]) => [root, [4 * count, 1, 4 * causatives]])),
    listed: Object.fromEntries(listed.map((name) => [name, corpus.countOf(name.replace('-', '')) + 1])),
    endings: {},
    tails: {},
  };
  const names = [
    ...new StringTable(compileMorphology('', grammar).endings.names).all().filter(Boolean),
    ...CLITICS.map(cliticName),
  ];
  const weight = (name: string): number => (name.endsWith(':') ? -0.5 : RARER_TWIN.test(name) ? -7 : -4);
  return { ...grammar, endings: Object.fromEntries(names.map((name) => [name, weight(name)])) };
}
