/** Finds the tokens that are, or may be, the same word as a given one, and says why each doubtful one is so. */
import type { Analysis } from '../analysis';
import { sum } from '../arithmetic';
import { generate } from '../morphology/generate';
import { EMPHATICS, UNINFLECTED } from '../morphology/inflection';
import type { Alternative, Reading } from '../morphology/reading';
import { Gap } from '../text/gaps';
import { expressionAround } from './expressions';
import { tokenRange } from './finding';
import { isInLongerName, mentionAround } from './names';

export type Doubt =
  /** `text` is the other word's lemma, the longer name, the expression or the derived word. */
  | { readonly kind: 'word' | 'longer name' | 'expression' | 'derived'; readonly text: string }
  /** `text` is the other word class. */
  | { readonly kind: 'class'; readonly text: string }
  | { readonly kind: 'name' | 'no name' | 'form' | 'spelling' | 'colloquial' };

export interface Occurrence {
  readonly token: number;
  /** Its readings as the word. */
  readonly alternatives: readonly Alternative[];
  readonly doubt?: Doubt;
}

/** An occurrence is sure above this probability, and is offered above the second. */
export const SURE = 0.95;
const POSSIBLE = 0.01;

export function describeDoubt(doubt: Doubt): string {
  switch (doubt.kind) {
    case 'word':
      return `May be the word “${doubt.text}”`;
    case 'longer name':
      return `Part of the name “${doubt.text}”`;
    case 'expression':
      return `Part of the expression “${doubt.text}”`;
    case 'derived':
      return `“${doubt.text}” may be a word of its own`;
    case 'class':
      return `May be ${/^[aeiou]/.test(doubt.text) ? 'an' : 'a'} ${doubt.text} here`;
    case 'name':
      return 'May be a name here';
    case 'no name':
      return 'May be no name here';
    case 'form':
      return 'May need another ending';
    case 'spelling':
      return 'Has a spelling of its own, which would be lost';
    case 'colloquial':
      return 'Is colloquial, so the new form may be unusual';
  }
}

/** `target` is the reading of `origin`, the token that the user chose, which is always sure. */
export function occurrencesOf(analysis: Analysis, origin: number, target: Reading): Occurrence[] {
  // A project's merges are for counting, so they play no part. A causative needs a rename of its own.
  const isTarget = ({ word, lexeme }: Reading): boolean =>
    word === target.word && !lexeme.verb === !target.lexeme.verb && lexeme.isCausative === target.lexeme.isCausative;
  const readingsOfForm = new Map<number, Reading[]>();
  const occurrences: Occurrence[] = [];
  for (let token = 0; token < analysis.tokens.count; token++) {
    const form = analysis.tokens.forms[token];
    if (!readingsOfForm.has(form)) {
      const own = analysis.entry(token).readings.filter(isTarget);
      const unlisted = (): Reading[] =>
        target.lexeme.verb
          ? readingsBySound(analysis, token).filter(isTarget)
          : unlistedReadings(analysis, token, target);
      readingsOfForm.set(form, own.length > 0 ? own : unlisted());
    }
    const [fallback] = readingsOfForm.get(form)!;
    if (!fallback) continue;
    const likely = analysis.alternatives(token).filter(({ reading }) => isTarget(reading));
    const probability = sum(likely.map((alternative) => alternative.probability));
    const alternatives = probability > 0 ? likely : [{ reading: fallback, probability }];
    // The models may overlook a word, so its bare form and the form that the user chose are always offered.
    const isSameSpelling =
      analysis.reading(token).lemma === target.lemma ||
      [target.lemma, analysis.key(origin)].includes(analysis.key(token)) ||
      !analysis.entry(token).readings.includes(fallback);
    if (token === origin) occurrences.push({ token, alternatives });
    else if (probability >= POSSIBLE || isSameSpelling) {
      const doubt =
        rivalOf(analysis, token, target, isTarget) ??
        doubtInPlace(analysis, token, origin, target) ??
        doubtOfForm(analysis, token, alternatives);
      occurrences.push({ token, alternatives, doubt });
    }
  }
  return occurrences;
}

/** An unknown word may have been split wrongly, and a known one may be the target with an emphatic: ঢাকাই. */
function unlistedReadings(analysis: Analysis, token: number, target: Reading): Reading[] {
  const key = analysis.key(token);
  if (!key.startsWith(target.lemma)) return [];
  const rest = key.slice(target.lemma.length);
  const ending = rest ? analysis.analyser.endings.loose(rest) : { inflection: UNINFLECTED, clitic: '' };
  const { source } = analysis.reading(token).lexeme;
  const isPossible = !rest || source === 'guess' || (source === 'lexicon' && EMPHATICS.includes(rest));
  return ending && isPossible ? [{ ...target, ...ending }] : [];
}

/** The readings of a verb that may be spelt as it sounds: কোরো for করো, and কর্‌ব for করব. */
function readingsBySound(analysis: Analysis, token: number): Reading[] {
  const key = analysis.key(token);
  const plain = key.replace(/^(.)ো(?=..)/, '$1').replace(/্(?=[বলতছ])/, '');
  if (plain === key) return [];
  // The vowel is raised in the future imperative and the participle, and not in the present that is spelt like them.
  const isRaised = ({ inflection: { tense } }: Reading): number =>
    Number(tense === 'future imperative' || tense === 'participle');
  return [...analysis.lookUp(plain).readings].sort((a, b) => isRaised(b) - isRaised(a));
}

/** The doubt that a token's own form casts. The new word cannot be drawn out as ভালোওওও is. */
function doubtOfForm(analysis: Analysis, token: number, alternatives: readonly Alternative[]): Doubt | undefined {
  const letters = (form: string): string => form.replace(/['-]/g, '');
  const key = letters(analysis.key(token));
  const spelt = alternatives.find(({ reading: { lexeme, inflection, clitic } }) =>
    generate(lexeme, inflection, clitic).some((form) => letters(form) === key),
  );
  // A spelling key has lost the repeats of a vowel sign.
  const isDrawnOut = /([া-ৌ])\1/.test(analysis.prose.text.slice(...tokenRange(analysis, token)));
  if (!spelt || isDrawnOut) return { kind: 'spelling' };
  return spelt.reading.inflection.colloquial ? { kind: 'colloquial' } : undefined;
}

/** The doubt that another reading of a token casts. */
function rivalOf(
  analysis: Analysis,
  token: number,
  target: Reading,
  isTarget: (reading: Reading) => boolean,
): Doubt | undefined {
  if (analysis.probability(token, isTarget) >= SURE) return undefined;
  const { lemma, lexeme, wordClass } = analysis.alternatives(token).find(({ reading }) => !isTarget(reading))!.reading;
  const text = lexeme.verb?.stems.noun[0] ?? lemma;
  if (text === target.lemma || wordClass === 'postposition')
    return { kind: 'class', text: lexeme.verb ? 'verb' : wordClass };
  return { kind: text.startsWith(target.lemma) && text === analysis.key(token) ? 'derived' : 'word', text };
}

/** The doubt that a token's neighbours cast, however sure its reading is. */
function doubtInPlace(analysis: Analysis, token: number, origin: number, target: Reading): Doubt | undefined {
  const { wordClass, inflection, clitic, lexeme } = analysis.reading(token);
  const key = analysis.key(token);
  const mention = mentionAround(analysis, token);
  if (mention && isInLongerName(analysis, token)) return { kind: 'longer name', text: analysis.label(mention.span) };
  const expression = expressionAround(analysis, token);
  if (expression) return { kind: 'expression', text: expression };
  if (lexeme.verb) return /^(?:আছ|ছিল)/.test(key) ? { kind: 'word', text: 'আছে' } : undefined;

  const isBare = inflection.case === 'nominative' && !inflection.marker;
  const qualifies = !(analysis.tokens.gaps[token] & ~Gap.Hyphen) && analysis.reading(token + 1).wordClass === 'noun';
  // ই makes adjectives as well as emphatics: ঢাকাই শাড়ি, মোগলাই খানা.
  if (isBare && clitic === 'ই' && qualifies) return { kind: 'derived', text: key };
  const isTargetBare = target.inflection.case === 'nominative' && !target.inflection.marker;
  if (isBare && isTargetBare && wordClass !== target.wordClass) return { kind: 'class', text: wordClass };

  // A word that is only ever a name is one wherever it stands, whatever the tagger says.
  const isOnlyName =
    lexeme.source !== 'lexicon' || (target.isName && analysis.entry(token).readings.every(({ isName }) => isName));
  if (isOnlyName || Boolean(mention) === Boolean(mentionAround(analysis, origin))) return undefined;
  return { kind: mention ? 'name' : 'no name' };
}
