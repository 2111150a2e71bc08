/** Weeds out the parses of a form that add nothing to a likelier one. */
import { uniform } from './inflection';
import { varied, type Parse } from './parse';

/** A word that leads by so much, in natural log, is not a shorter one with a classifier: মাটি is no form of মা. */
const WHOLE_WORD_LEAD = 2;

/**
 * Whether a parse only takes apart a function word that is listed whole. তাই has grown out of তা and ই, and সেখানে out
 * of a noun's locative, and no context could tell such twins apart. But বলে comes from a verb, and is no twin of বল.
 */
function isEtymology({ lexeme, inflection, wholeForm }: Parse, listed: Parse, parses: readonly Parse[]): boolean {
  if (lexeme.source === 'function') return wholeForm.length < listed.wholeForm.length;
  if (lexeme.source !== 'lexicon') return lexeme.source === 'guess';
  if (inflection.case !== 'locative' || listed.lexeme.wordClass === 'pronoun') return false;
  return lexeme.isStop || !parses.some((parse) => parse.lexeme.verb);
}

/** Keeps the likeliest parse of each word in each tense and case. A form that both registers build is neutral. */
export function distinct(parses: Parse[], floor: number): Parse[] {
  const kept: Parse[] = [];
  let listed: Parse | undefined;
  for (const parse of parses)
    if (parse.lexeme.source === 'function' && parse.wholeForm.length > (listed?.wholeForm.length ?? 0)) listed = parse;
  if (listed && listed.clitic && listed !== parses[0]) listed = undefined;
  for (const parse of parses) {
    if (parse.score < floor && parse !== listed) continue;
    if ((listed && isEtymology(parse, listed, parses)) || isFalseClassifier(parse, parses[0])) continue;
    const { tense, person, register, case: name } = parse.inflection;
    const twin = kept.findIndex(
      ({ lexeme, inflection }) => lexeme === parse.lexeme && inflection.tense === tense && inflection.case === name,
    );
    const inflection = twin < 0 ? undefined : kept[twin].inflection;
    if (!inflection) kept.push(parse);
    else if (inflection.person === person && inflection.register !== register) {
      kept[twin] = varied(kept[twin], uniform({ ...inflection, register: 'neutral' }), kept[twin].clitic);
    }
  }
  return kept;
}

function isFalseClassifier({ lexeme, inflection, score }: Parse, best: Parse): boolean {
  const isShorter = best.lexeme.source === 'lexicon' && lexeme.lemma.length < best.lexeme.lemma.length;
  return (
    inflection.marker !== undefined && isShorter && !best.inflection.marker && score < best.score - WHOLE_WORD_LEAD
  );
}
