/** Pairs a text's quotation marks and brackets, as people type them: straight, doubled, or facing the wrong way. */
import { Kind, kindAt } from './letters';
import { closesQuotation } from './quotations';
import type { Range } from './range';

export interface Mark {
  readonly range: Range;
  readonly opens: boolean;
  /** The mark that closes or opens it, if its paragraph has one. */
  partner?: Mark;
}

/** Each group is one family of marks, and an empty line is none. */
const MARKS = /(‘+|’+|'+)|([“”"])|([«»])|([()])|([[\]])|\n[ \t\r]*\n/g;
const QUOTATION_FAMILIES = 2;
const BEFORE_OPENING = /[\s([—–‘“:]/;

/** The marks in the order of the text, without the apostrophes. */
export function pairedMarks(text: string): Mark[] {
  const marks: Mark[] = [];
  const open = new Map<number, Mark[]>();
  for (const match of text.matchAll(MARKS)) {
    const family = match.indexOf(match[0], 1);
    if (family < 0) {
      open.clear();
      continue;
    }
    const stack = open.get(family) ?? open.set(family, []).get(family)!;
    const range: Range = [match.index, match.index + match[0].length];
    const isQuotation = family <= QUOTATION_FAMILIES;
    const opens = isQuotation ? opensQuotation(text, range, stack.length > 0) : '«(['.includes(match[0]);
    if (opens === undefined) continue;
    const mark: Mark = { range, opens };
    marks.push(mark);
    if (opens) stack.push(mark);
    else if ((mark.partner = stack.pop())) mark.partner.partner = mark;
  }
  return marks;
}

/** It is undefined for an apostrophe, as in কুর’আন and ’৭১. */
function opensQuotation(text: string, [start, end]: Range, isOpen: boolean): boolean | undefined {
  const [mark, next] = [text[start], kindAt(text, end)];
  const followsSpace = start === 0 || BEFORE_OPENING.test(text[start - 1]);
  const precedesWord = next <= Kind.Digit;
  if ('‘“'.includes(mark)) {
    if (followsSpace || !precedesWord) return followsSpace || !isOpen;
    return mark === '‘' && kindAt(text, start - 1) === Kind.Bangla ? undefined : true;
  }
  if (!followsSpace && precedesWord && kindAt(text, start - 1) <= Kind.Digit && "’'".includes(mark))
    return isOpen && closesQuotation(text, start) ? false : undefined;
  if (followsSpace && mark === '’' && next === Kind.Digit) return undefined;
  return followsSpace ? precedesWord || !isOpen : !isOpen && precedesWord && kindAt(text, start - 1) > Kind.Digit;
}
