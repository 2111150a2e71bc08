/** The attributes of UNL, under the one name by which the generator knows each. */
import { splitWords } from '../morphology/inflection';

/** Each row has the name, then other spellings and attributes that Bangla says in the same way. */
const ROWS: readonly (readonly [names: string, meaning: string])[] = [
  ['entry', 'the main word of a sentence or a scope'],
  ['present pres', 'present tense'],
  ['past', 'past tense'],
  ['future fut', 'future tense'],
  ['progress progressive continuous prog', 'going on'],
  ['complete completed perfect perfective experience result state', 'completed'],
  ['custom habitual habit', 'done as a habit'],
  ['begin inceptive', 'beginning'],
  ['end terminative', 'coming to an end'],
  ['continue continuative', 'kept up'],
  ['repeat iterative', 'done again and again'],
  ['just recent', 'a moment ago'],
  ['soon', 'in a moment'],
  ['yet', 'not so far'],
  ['not neg negative negation', 'negation'],
  ['pl plural', 'plural'],
  ['sg singular', 'singular'],
  ['def definite', 'definite'],
  ['indef indefinite', 'indefinite'],
  ['generic', 'the whole kind'],
  ['ordinal', 'ordinal number'],
  ['respect honorific hon polite formal reverential', 'honorific'],
  ['intimate contempt pejorative', 'intimate or contemptuous'],
  ['interrogative question interrogation', 'question'],
  ['confirmation', 'tag question'],
  ['imperative command order', 'command'],
  ['request', 'request'],
  ['invitation suggestion', 'let us'],
  ['obligation-not prohibition', 'must not'],
  ['grant-not', 'is not allowed to'],
  ['exclamation exclamative surprised admire', 'exclamation'],
  ['ability can possibility possible permission grant', 'can, or is allowed to'],
  ['may', 'perhaps'],
  ['obligation must necessity need duty', 'must'],
  ['unavoidable', 'cannot help doing'],
  ['should advice recommendation', 'should'],
  ['want desire', 'want to'],
  ['wish', 'would like to, or if only'],
  ['will intention', 'is determined to'],
  ['insistence', 'whatever happens'],
  ['probability probable', 'probably'],
  ['certain certainty', 'certainly'],
  ['inevitable', 'must be so'],
  ['expectation', 'is expected to'],
  ['conclusion', 'therefore'],
  ['consequence', 'as a result'],
  ['regret', 'unfortunately'],
  ['unreal counterfactual', 'would'],
  ['passive', 'passive voice'],
  ['topic', 'the topic, which stands first'],
  ['emphasis focus', 'emphasis'],
  ['title', 'a title, which has no danda'],
  ['contrast but', 'but'],
  ['only', 'only'],
  ['also', 'also'],
  ['more comparative', 'comparative'],
  ['most superlative', 'superlative'],
  ['vocative', 'the one who is addressed'],
];

/** Attributes that stand for the postposition or conjunction of the same name. */
export const LINKING_ATTRIBUTES =
  splitWords(`about above after against along although among around at because before behind
  below beside between during from if in inside near on outside over since through towards under unless until when while
  with without`);

/** Attributes that stand for a pair of marks, from the innermost out. */
export const ENCLOSING_ATTRIBUTES: ReadonlyMap<string, readonly [open: string, close: string]> = new Map([
  ['single_quote', ['‘', '’']],
  ['double_quote', ['“', '”']],
  ['parenthesis', ['(', ')']],
  ['double_parenthesis', ['((', '))']],
  ['square_bracket', ['[', ']']],
  ['brace', ['{', '}']],
  ['angle_bracket', ['<', '>']],
]);

/** A sentence is whole without a word for these: logical properties of a concept, gender, and what holds by default. */
export const SILENT_ATTRIBUTES = splitWords(`transitive symmetric identifiable disjointed female male active affirmative
  familiar informal proper simple`);

/** These are in the 2005 specification, and the generator has no Bangla for them. */
const UNSUPPORTED =
  splitWords(`blame consent discontented dissent get-benefit give-benefit humility qfocus rare sufficient
  theme troublesome`);

export const ATTRIBUTES: ReadonlyMap<string, string> = new Map([
  ...ROWS.map(([names, meaning]) => [splitWords(names)[0], meaning] as const),
  ...LINKING_ATTRIBUTES.map((name) => [name, `as the word “${name}”`] as const),
  ...[...ENCLOSING_ATTRIBUTES].map(([name, marks]) => [name, marks.join('…')] as const),
]);

/** The specification itself joins some names with a hyphen and others with an underscore. */
const keyOf = (spelling: string): string => spelling.toLowerCase().replaceAll('_', '-');

const NAMES = new Map([
  ...[...ATTRIBUTES.keys(), ...SILENT_ATTRIBUTES, ...UNSUPPORTED].map((name) => [keyOf(name), name] as const),
  ...ROWS.flatMap(([names]) => splitWords(names).map((spelling) => [spelling, splitWords(names)[0]] as const)),
]);

export const attributeNamed = (spelling: string): string | undefined => NAMES.get(keyOf(spelling));
