/** What stands before and after each form in the corpus, and what that says about the role of a word. */
import { sum } from '../../src/core/arithmetic';
import { compileCues } from '../../src/core/morphology/compile/cues';
import { cueOfGap, Cues } from '../../src/core/morphology/cues';
import { ROLES } from '../../src/core/morphology/roles';
import { Vocabulary, type Entry } from '../../src/core/morphology/vocabulary';
import { Gap } from '../../src/core/text/gaps';
import { rounded } from '../data';
import type { Corpus } from './corpus';
import { analyserOf, posteriors, type Model } from './model';

/** This many of the commonest forms are cues in their own right. */
export const FREQUENT_CUES = 500;
/** Only forms that are this sure of their role teach what the role's neighbours are. */
const SURE = 0.85;
const SMOOTHING = 30;
/** The two neighbours are not independent witnesses, so each counts for a little less. */
const TRUST = 0.8;

/** The entry of each of the corpus's keys. */
export function entriesOf({ keys }: Corpus, model: Model): readonly Entry[] {
  const vocabulary = new Vocabulary(analyserOf(model));
  for (const key of keys) vocabulary.forms.idOf(key);
  return keys.map((_, form) => vocabulary.entryOf(form));
}

/** Calls back for each token with the names of the cues on its two sides. */
export function eachContext(
  { ids, gaps }: Corpus,
  { grammar }: Model,
  entries: readonly Entry[],
  visit: (token: number, before: string, after: string) => void,
): void {
  const all = new Cues(compileCues(grammar)).names.all();
  for (let i = 0; i < ids.length; i++) {
    const [left, right] = [cueOfGap(i === 0 ? Gap.End : gaps[i - 1]), cueOfGap(gaps[i])];
    visit(i, all[left < 0 ? entries[ids[i - 1]].cue : left], all[right < 0 ? entries[ids[i + 1]].cue : right]);
  }
}

export function estimateCues(corpus: Corpus, model: Model): void {
  const entries = entriesOf(corpus, model);
  const sureRoles = entries.map(({ readings }) => {
    const probability = posteriors(readings).reduce(
      (sum, share, i) => sum + (readings[i].role === readings[0].role ? share : 0),
      0,
    );
    return probability >= SURE ? readings[0].role : -1;
  });
  const sides = [new Map<string, number[]>(), new Map<string, number[]>()];
  const totals = ROLES.map(() => 0);
  const note = (side: Map<string, number[]>, cue: string, role: number): void => {
    let counts = side.get(cue);
    if (!counts) side.set(cue, (counts = ROLES.map(() => 0)));
    counts[role]++;
  };
  eachContext(corpus, model, entries, (token, before, after) => {
    const role = sureRoles[corpus.ids[token]];
    if (role < 0) return;
    totals[role]++;
    note(sides[0], before, role);
    note(sides[1], after, role);
  });

  const shares = totals.map((count) => count / sum(totals));
  const logOdds = (counts: readonly number[]): number[] =>
    shares.map((share, role) =>
      rounded(TRUST * Math.log((counts[role] / share + SMOOTHING) / (sum(counts) + SMOOTHING)), 1),
    );
  const [before, after] = sides.map((side) =>
    Object.fromEntries([...side].map(([cue, counts]) => [cue, logOdds(counts)])),
  );
  model.grammar = { ...model.grammar, before, after };
}
