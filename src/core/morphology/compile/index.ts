/** Turns the lexicon, the grammar and the inflection tables into flat arrays, which load with no work at all. */
import type { Morphology } from '../analyser';
import type { Grammar } from '../grammar';
import { compileClosed } from './closed';
import { Paradigms } from './endings';
import { compileLexicon } from './lexicon';

export function compileMorphology(lexicon: string, grammar: Grammar): Morphology {
  const paradigms = new Paradigms(grammar);
  const closed = compileClosed(grammar, paradigms);
  return {
    lexicon: compileLexicon(lexicon, grammar),
    closed,
    endings: paradigms.compile(),
  };
}
