/** Reads one universal word: `girl(icl>child>person):02.@def.@pl`, a number, a quoted name, or a scope's `:01`. */
import type { Range } from '../text/range';
import { attributeNamed } from './attributes';
import { error, warning, type Problem } from './problem';
import { RELATIONS } from './relations';

export interface Attribute {
  /** The name by which the generator knows it. */
  readonly name: string;
  readonly spelling: string;
  readonly range: Range;
}

export interface UniversalWord {
  /** As it was typed. It is empty where the word refers to a scope. */
  readonly headword: string;
  /** One for each step of a chain, such as `icl>child` and `icl>person`. */
  readonly constraints: readonly string[];
  readonly id: string;
  readonly attributes: readonly Attribute[];
  readonly range: Range;
}

const QUOTED = /^["“]([^"”]*)["”]/;
/** It also finds one that lacks its dot or its @, so that the typo can be named. */
const ATTRIBUTE = /([.,]\s?)?@([\w-]*)|\.([a-z][\w-]*)/gi;
const CONSTRAINT_LABEL = /(?<=[({,]\s?)(\w+)\s?[<>]/g;
/** Dictionaries of universal words use these in constraints, beside the relations. */
const LEXICAL_RELATIONS = ['ant', 'com', 'fld', 'syn'];
const ID = /:\s?(\w+)$/;
const VALID_ID = /^(?:\w\w?|\d+)$/;
/** Minutes that start with a zero would be an id. */
const CLOCK_TIME = /^\d\d?:(?:00|[1-5]\d)$/;

/** The spelling under which a headword is looked up. */
export const keyOf = (headword: string): string =>
  headword
    .toLowerCase()
    .replace(/[\s_-]+/g, '_')
    .replaceAll('’', "'");

/** `:1` and `:01` are the same, and `:00` is the sentence itself. */
export const idOf = (typed = ''): string => (/^0*$/.test(typed) ? '' : typed.toUpperCase().padStart(2, '0'));

export function constraintsOf(list: string): string[] {
  return list.split(/[(){},]/).flatMap((chain) => {
    const [relation, ...values] = chain.split(/[<>]/).map((step) => keyOf(step.trim()));
    if (values.length === 0) return relation ? [`icl>${relation}`] : [];
    return values.map((value) => `${relation || 'icl'}>${value}`);
  });
}

/** Takes the attributes out of a word, and gives the rest. */
function takeAttributes(text: string, offset: number, problems: Problem[]): [rest: string, Attribute[]] {
  const attributes: Attribute[] = [];
  const take = (typed: string, dot = '', marked: string | undefined, unmarked: string, index: number): string => {
    const spelling = marked ?? unmarked;
    const name = attributeNamed(spelling);
    // A dot may also be part of a name, as in amazon.in.
    const isLast = /^(?:$|[.@:])/.test(text.slice(index + typed.length));
    if (marked === undefined && !(name && isLast && text.includes('@'))) return typed;
    const end = offset + index + typed.length;
    const range: Range = [end - spelling.length - 1, end];
    if (!name) problems.push(warning(range, `Unknown attribute “@${spelling}”. It has no effect.`));
    else if (!dot.startsWith('.'))
      problems.push(warning(range, `An attribute starts with “.@”: write “.@${spelling}”.`));
    if (name) attributes.push({ name, spelling, range });
    return '';
  };
  return [text.replace(ATTRIBUTE, take), attributes];
}

function checkConstraints(text: string, offset: number, problems: Problem[]): void {
  for (const { 1: label, index } of text.matchAll(CONSTRAINT_LABEL)) {
    if (RELATIONS.has(label.toLowerCase()) || LEXICAL_RELATIONS.includes(label.toLowerCase())) continue;
    const range: Range = [offset + index, offset + index + label.length];
    problems.push(warning(range, `Unknown relation “${label}” in a constraint. It has no effect.`));
  }
}

export function parseWord(source: string, offset: number, problems: Problem[]): UniversalWord {
  const text = source.trim();
  const start = offset + source.length - source.trimStart().length;
  const range: Range = text ? [start, start + text.length] : [offset - 1, offset + source.length + 1];
  const quoted = QUOTED.exec(text);
  const skipped = quoted?.[0].length ?? 0;
  const [bare, attributes] = takeAttributes(text.slice(skipped), start + skipped, problems);
  checkConstraints(text.slice(skipped), start + skipped, problems);

  const [open, close] = [bare.indexOf('('), bare.lastIndexOf(')')];
  const before = (open < 0 ? bare : bare.slice(0, open)).trim();
  const after = open < 0 ? '' : bare.slice(close + 1).replace(/[\s.]/g, '');
  const typedId = CLOCK_TIME.test(before + after) ? null : ID.exec(before + after);
  const unquoted = typedId && !after ? before.slice(0, typedId.index) : before;
  const headword = quoted?.[1] ?? unquoted;
  if (after && typedId?.[0] !== after)
    problems.push(error(range, 'Only an id and attributes may follow a constraint.'));
  else if (quoted && unquoted.trim())
    problems.push(error(range, 'Only a constraint, an id and attributes may follow a quoted word.'));
  else if (typedId && !VALID_ID.test(typedId[1]))
    problems.push(error(range, `“:${typedId[1]}” is no id. An id has two digits or letters, such as :01.`));
  else if (!headword.trim() && !typedId) problems.push(error(range, 'A word is missing here.'));
  return {
    headword: headword.trim().replace(/\s+/g, ' '),
    constraints: open < 0 ? [] : constraintsOf(bare.slice(open + 1, close)),
    id: idOf(typedId?.[1]),
    attributes,
    range,
  };
}

/** Constraints that nearly every word of a class has, and that so tell no senses apart. */
export const VAGUE_CONSTRAINT = /^icl>(?:thing|do|be|uw|adj|how)$/;

const VERB_CONSTRAINT = /^(?:icl>(?:do|occur|act)$|agt>)/;
export const isVerbal = (constraints: Iterable<string>): boolean =>
  [...constraints].some((constraint) => VERB_CONSTRAINT.test(constraint));
