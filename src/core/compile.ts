/** The models that every run needs are compiled when Shobdo is built, so that no run has to parse or index them. */
import { compileTerms, type TermTables } from './keywords/blend/known-terms';
import type { Models } from './models';
import type { Morphology } from './morphology/analyser';
import { compileMorphology } from './morphology/compile';
import type { Grammar } from './morphology/grammar';

export interface Compiled {
  readonly morphology: Morphology;
  readonly terms: TermTables;
}

export const COMPILERS: { readonly [Name in keyof Compiled]: (text: Models['text']) => Compiled[Name] } = {
  morphology: (text) => compileMorphology(text('lexicon.tsv'), JSON.parse(text('grammar.json')) as Grammar),
  terms: (text) => compileTerms(text('terms.tsv')),
};

/** Models that are compiled when they are asked for, as training and tests need them to be. */
export function modelsFrom(text: Models['text']): Models {
  return { load: () => Promise.resolve(), text, compiled: (name) => COMPILERS[name](text) };
}
