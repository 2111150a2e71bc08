/** Puts another word in place of a word, in each of the forms that the document has it in. */
import type { Analysis } from '../analysis';
import { ShobdoError } from '../errors';
import { detached } from '../morphology/declension';
import { generate } from '../morphology/generate';
import type { Reading } from '../morphology/reading';
import type { Range } from '../text/range';
import type { Change } from './edits';
import { gapAfter, tokenRange } from './finding';
import { declineLike, linkIn } from './reinflect';
import { wordChange } from './word-change';

/** The name to offer for a token, which is its dictionary form. */
export function nameToRename(analysis: Analysis, token: number): string {
  const { lexeme, wordClass } = analysis.readings[token];
  if (lexeme.source === 'function' || wordClass === 'number')
    throw new ShobdoError('invalid-argument', 'Only a noun, an adjective or a verb can be renamed.');
  return lexeme.verb?.stems.noun[0] ?? analysis.lemma(token);
}

/** The new name is in its dictionary form. It may be a phrase, whose last word takes the endings. */
export function renameChanges(analysis: Analysis, token: number, newName: string): Change[] {
  const { readings, prose } = analysis;
  const oldName = nameToRename(analysis, token);
  const name = newName.trim().replace(/\s+/g, ' ').normalize();
  if (!/[\p{L}\p{N}]/u.test(name)) throw new ShobdoError('invalid-argument', 'Type the new word.');
  const { lexeme, word } = readings[token];
  const conjugate = lexeme.verb && conjugator(analysis, name, oldName);
  // A project's merges are for counting, so they play no part. A causative needs a rename of its own.
  return readings.flatMap((reading, i) => {
    if (reading.word !== word || reading.lexeme.isCausative !== lexeme.isCausative) return [];
    const key = analysis.key(i);
    if (conjugate) return wordChange(prose, tokenRange(analysis, i), conjugate(reading, key));
    const quoted = withLooseEnding(analysis, i);
    if (!quoted) return wordChange(prose, tokenRange(analysis, i), declineLike(name, reading, linkIn(key, reading)));
    const ending = declineLike(name, quoted, gapAfter(analysis, i)).slice(name.length);
    const afterWord: Range = [analysis.tokens.ends[i], analysis.tokens.ends[i + 1]];
    return [wordChange(prose, tokenRange(analysis, i), name), { range: afterWord, text: ending }];
  });
}

/** The reading of a word together with an ending that stands outside its quotation marks or brackets: “নদী”র. */
function withLooseEnding(analysis: Analysis, token: number): Reading | undefined {
  if (token + 1 === analysis.tokens.count || !/^[”’"'»)\]*=]{1,5}-?$/.test(gapAfter(analysis, token))) return undefined;
  const form = `${analysis.key(token)}-${detached(analysis.key(token + 1))}`;
  return analysis.lookUp(form).readings.find(({ lemma }) => lemma === analysis.key(token));
}

function conjugator(analysis: Analysis, name: string, oldName: string): (reading: Reading, key: string) => string {
  const typed = analysis.analyse(name);
  const last = typed.tokens.count - 1;
  const verb = analysis.analyser.closed.verbs.get(typed.key(last)) ?? typed.readings[last].lexeme;
  if (!verb.verb)
    throw new ShobdoError(
      'invalid-argument',
      `“${oldName}” is a verb, so give another verb in its dictionary form, such as করা or দেখা.`,
    );
  const lead = name.slice(0, typed.tokens.starts[last]);
  return ({ inflection, clitic }, key) => {
    // আছে and ছিল count as forms of থাকা, but they are its simple present and past.
    const tense = key.startsWith('আছ') ? 'present' : key.startsWith('ছিল') ? 'past' : inflection.tense;
    return lead + generate(verb, { ...inflection, tense }, clitic)[0];
  };
}
