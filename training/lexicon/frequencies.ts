/** Shares each form's count among its parses and re-estimates all frequencies: one step of expectation-maximisation. */
import type { Parse } from '../../src/core/morphology/parse';
import { cliticName } from '../../src/core/morphology/compile/endings';
import { FUNCTION_WORDS } from '../../src/core/morphology/function-words';
import type { Grammar } from '../../src/core/morphology/grammar';
import { lemmaOfRoot } from '../../src/core/morphology/verb-stems';
import { StringTable } from '../../src/core/text/string-table';
import { rounded, Tally } from '../data';
import { POSTPOSITION_TESTS } from '../readings/postpositions';
import type { Corpus } from './corpus';
import { analyserOf, posteriors, type Model } from './model';

/** A word this rare is like the words that the lexicon lacks. */
const RARE = 200;
/** A verb has at most so many tokens for each that can only be its own. Otherwise a verb মনা would claim মনে. */
const MAX_PER_TELLING_TOKEN = 25;
/** The same for a noun that is spelt like a function word, as বা and নানা are. */
const MAX_PER_INFLECTED_TOKEN = 3;
export const FUNCTION_FORMS = new Set(FUNCTION_WORDS.map(({ text }) => text));

/** The name under which a parse's lexeme is counted, marked with the table that holds it. */
function counterOf({ lexeme, wholeForm }: Parse): string {
  if (lexeme.source === 'lexicon') return lexeme.lemma;
  if (wholeForm) return `listed ${wholeForm}`;
  return lexeme.verb ? `verb ${lexeme.verb.root}` : `listed ${lexeme.lemma}-`;
}

export function estimateFrequencies(corpus: Corpus, model: Model): void {
  const analyser = analyserOf(model);
  const names = new StringTable(analyser.endings.tables.names).all();
  const lexemes = new Tally<string>();
  const endings = new Tally<string>();
  const telling = new Tally<string>();
  corpus.keys.forEach((key, id) => {
    if (corpus.counts[id] < 2) return;
    const parses = analyser.parse(key);
    const known = parses.filter(({ lexeme }) => lexeme.source !== 'guess');
    if (known.length === 1) telling.add(counterOf(known[0]), corpus.counts[id]);
    posteriors(parses).forEach((probability, i) => {
      const { lexeme, inflection, ending, wholeForm, clitic } = parses[i];
      if (lexeme.source === 'foreign') return;
      const count = probability * corpus.counts[id];
      if (lexeme.source !== 'guess') lexemes.add(counterOf(parses[i]), count);
      // The commonest words have habits of their own, so they count for less in what is shared.
      const damped = count * Math.min(1, Math.exp(-9 - lexeme.logFrequency) ** 0.5);
      if (ending >= 0 && !wholeForm) endings.add(names[analyser.endings.tables.nameIds[ending]], damped);
      endings.add(cliticName(clitic), damped);
      if (inflection.person && !clitic) endings.add('verb clitic:', damped);
    });
  });

  for (const [lemma, entry] of model.entries) {
    const most = FUNCTION_FORMS.has(lemma) ? MAX_PER_INFLECTED_TOKEN * telling.of(lemma) : Infinity;
    entry.count = Math.max(0.5, Math.min(most, lexemes.of(lemma)));
  }
  // Counts alone cannot tell these postpositions from the verb forms that they came from.
  for (const form of POSTPOSITION_TESTS.keys()) lexemes.set(`listed ${form}`, corpus.countOf(form) / 2);
  const count = (name: string): number => Math.max(1, Math.round(lexemes.of(name)));
  const verbs = [...model.tellingCounts].map(([root, [plain, causative]]) => {
    const own = Math.min(MAX_PER_TELLING_TOKEN * plain, count(`verb ${root}`));
    return [root, [own, 1, Math.min(MAX_PER_TELLING_TOKEN * causative, count(`verb ${lemmaOfRoot(root)}`))]] as const;
  });
  const listed = [...lexemes.keys()]
    .filter((name) => name.startsWith('listed '))
    .map((name) => [name.slice('listed '.length), count(name)] as const);
  model.grammar = {
    ...model.grammar,
    verbs: Object.fromEntries(verbs),
    listed: Object.fromEntries(listed),
    endings: logShares(endings, (name) => name.slice(0, name.indexOf(':')), 0.2),
    tails: tailsOf(model),
  };
}

function tailsOf({ entries }: Model): Grammar['tails'] {
  const tails = new Tally<string>();
  for (const [lemma, { count }] of entries) {
    if (count < 3 || count > RARE || lemma.length < 4) continue;
    for (const size of [1, 2, 3]) tails.add(lemma.slice(-size));
  }
  return logShares(tails, (tail) => String(tail.length), 3);
}

/** The log of each count's share in its group, for counts of at least `fewest`. */
function logShares(counts: Tally<string>, groupOf: (name: string) => string, fewest: number): Record<string, number> {
  const totals = new Tally<string>();
  for (const [name, count] of counts) totals.add(groupOf(name), count);
  const kept = [...counts].filter(([, count]) => count >= fewest).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    kept.map(([name, count]) => [name, rounded(Math.log(count / totals.of(groupOf(name))), 1)]),
  );
}
