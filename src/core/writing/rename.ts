/** Puts another word in place of a word, in each of the forms that the document has it in. */
import type { Analysis } from '../analysis';
import { ShobdoError } from '../errors';
import { detached } from '../morphology/declension';
import { generate } from '../morphology/generate';
import type { Lexeme, Reading } from '../morphology/reading';
import { Tally } from '../tally';
import type { Range } from '../text/range';
import { spellingKey } from '../text/spelling-key';
import type { Change } from './edits';
import { gapAfter, tokenRange } from './finding';
import { occurrencesOf, SURE, type Doubt } from './occurrences';
import { declineLike, linkIn } from './reinflect';
import { wordChange } from './word-change';

/** The changes to one occurrence. If it has a doubt, they wait for the user's consent. */
export interface Renaming {
  readonly changes: readonly Change[];
  readonly doubt?: Doubt;
}

const BEFORE_LOOSE_ENDING = /^[।॥.?!…]{0,3}[”’"'»)\]*=]{1,5}[-‐‑]?$/;

const isRenamable = ({ lexeme, wordClass }: Reading): boolean => lexeme.source !== 'function' && wordClass !== 'number';

/** The readings of a token that can be renamed, the chosen one first. */
function renamableAt(analysis: Analysis, token: number): Reading[] {
  const chosen = analysis.reading(token);
  // The postposition দিয়ে is a form of দেওয়া too, but the pronoun তার is not the noun "wire".
  const others = analysis.entry(token).readings.filter(({ lexeme }) => isRenamable(chosen) || lexeme.verb);
  const readings = [chosen, ...(isRenamable(chosen) || chosen.wordClass === 'postposition' ? others : [])];
  if (!readings.some(isRenamable))
    throw new ShobdoError('invalid-argument', 'Only a noun, an adjective or a verb can be renamed.');
  return readings.filter(isRenamable);
}

/** The name to offer for a token, which is its dictionary form. */
export function nameToRename(analysis: Analysis, token: number): string {
  return renamableAt(analysis, token)[0].lexeme.verb?.stems.noun[0] ?? analysis.lemma(token);
}

/** The new name is in its dictionary form. It may be a phrase, whose last word takes the endings. */
export function renamings(analysis: Analysis, token: number, newName: string): Renaming[] {
  const name = newName.trim().replace(/\s+/g, ' ').normalize();
  if (!/[\p{L}\p{N}]/u.test(name)) throw new ShobdoError('invalid-argument', 'Type the new word.');
  const verb = verbIn(analysis, name);
  const target = targetOf(analysis, token, verb !== undefined);
  const formOf = (reading: Reading, key: string): string =>
    target.lexeme.verb
      ? verb!.lead + conjugateLike(verb!.lexeme, reading, key)
      : declineLike(name, reading, linkIn(key, reading));

  return occurrencesOf(analysis, token, target).map(({ token: i, alternatives, doubt }) => {
    // The present and the participle of করা are both করে, but those of খাওয়া differ.
    const forms = new Tally<string>();
    for (const { reading, probability } of alternatives) forms.add(formOf(reading, analysis.key(i)), probability);
    const [[form, probability]] = [...forms].sort((a, b) => b[1] - a[1]);
    const isOneForm = i === token || forms.size === 1 || probability >= SURE;
    const quoted = target.lexeme.verb ? undefined : withLooseEnding(analysis, i);
    const changes = [wordChange(analysis.prose, tokenRange(analysis, i), quoted ? name : form)];
    if (quoted) {
      const afterWord: Range = [analysis.tokens.ends[i], analysis.tokens.ends[i + 1]];
      changes.push({ range: afterWord, text: declineLike(name, quoted, gapAfter(analysis, i)).slice(name.length) });
    }
    return { changes, doubt: doubt ?? (isOneForm ? undefined : { kind: 'form' }) };
  });
}

/** A dictionary form may be a verb's and a noun's, as মেলা is. The new name then helps to tell which is meant. */
function targetOf(analysis: Analysis, token: number, isNewVerb: boolean): Reading {
  const [likeliest, ...others] = renamableAt(analysis, token);
  const twin = others.find(({ lemma, lexeme }) => lemma === likeliest.lemma && Boolean(lexeme.verb) === isNewVerb);
  if (!likeliest.lexeme.verb) return isNewVerb && twin && !likeliest.isName ? twin : likeliest;
  if (isNewVerb) return likeliest;
  if (twin) return twin;
  throw new ShobdoError(
    'invalid-argument',
    `“${nameToRename(analysis, token)}” is a verb, so give another verb in its dictionary form, such as করা or দেখা.`,
  );
}

/** The reading of a word together with an ending that stands outside its markup or its quotation: ==নদী==র, ‘নদী।’-র. */
function withLooseEnding(analysis: Analysis, token: number): Reading | undefined {
  const gap = gapAfter(analysis, token);
  if (token + 1 === analysis.tokens.count || !BEFORE_LOOSE_ENDING.test(gap)) return undefined;
  // With no hyphen, the এ of ‘নদী।’এ কথা may start the next sentence.
  if (/^[।॥.?!…].*[^-‐‑]$/.test(gap) && analysis.reading(token + 1).lexeme.source === 'function') return undefined;
  const form = `${analysis.key(token)}-${detached(analysis.key(token + 1))}`;
  return analysis.lookUp(form).readings.find(({ lemma }) => lemma === analysis.key(token));
}

/** The verb that a name ends in, and the words before it. */
function verbIn(analysis: Analysis, name: string): { lexeme: Lexeme; lead: string } | undefined {
  const last = /[^ -]*$/.exec(name)!;
  const key = spellingKey(last[0]);
  const lexeme = analysis.analyser.closed.verbs.get(key) ?? (key ? analysis.lookUp(key).readings[0].lexeme : undefined);
  return lexeme?.verb && { lexeme, lead: name.slice(0, last.index) };
}

function conjugateLike(verb: Lexeme, { inflection, clitic }: Reading, key: string): string {
  // আছে and ছিল count as forms of থাকা, but they are its simple present and past.
  const tense = key.startsWith('আছ') ? 'present' : key.startsWith('ছিল') ? 'past' : inflection.tense;
  // A verb may lack a colloquial form that another has.
  const forms = [inflection, { ...inflection, colloquial: false }].flatMap((wanted) =>
    generate(verb, { ...wanted, tense }, clitic),
  );
  return forms[0] ?? key;
}
