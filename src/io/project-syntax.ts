/** The syntax of `shobdo.json`: one JSON object, which may have comments and trailing commas. */
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Range } from '../core/text/range';

export interface Mistake {
  readonly message: string;
  readonly range: Range;
}

const MESSAGES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'This is not JSON. Text must be in straight quotation marks: "…".',
  PropertyNameExpected: 'The name of a setting, in quotation marks, is missing here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing here.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'Nothing may follow the closing }.',
  UnexpectedEndOfString: 'A closing quotation mark is missing.',
  UnexpectedEndOfComment: 'The comment is not closed.',
  InvalidEscapeCharacter: 'A backslash must be doubled. In a path, use / instead.',
};

export function rangeOf(node: Pick<Node, 'offset' | 'length'> | undefined): Range {
  return node ? [node.offset, node.offset + node.length] : [0, 0];
}

/** An empty file has no root and no mistake. */
export function parseSyntax(text: string): { root?: Node; mistakes: Mistake[] } {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    // The errors after the first mostly follow from it.
    for (const error of errors) {
      const message = MESSAGES[printParseErrorCode(error.error)] ?? 'This is not valid JSON.';
      // The scanner ends a comment that is not closed one past the end of the text.
      return { mistakes: [{ message, range: [error.offset, Math.min(text.length, rangeOf(error)[1])] }] };
    }
    if (!root || root.type === 'object') return { root, mistakes: root ? repeatedKeys(root) : [] };
    return { mistakes: [{ message: 'The file must hold one object, such as {"version": 1}.', range: rangeOf(root) }] };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { mistakes: [{ message: 'The brackets are nested too deeply.', range: [0, 0] }] };
  }
}

/** JSON keeps only the last value of a repeated key, which would silently drop the others. */
function repeatedKeys(node: Node): Mistake[] {
  const seen = new Set<unknown>();
  return (node.children ?? []).flatMap((child) => {
    if (child.type !== 'property') return repeatedKeys(child);
    const [key, value] = child.children!;
    if (seen.has(key.value)) return [{ message: `"${key.value}" is given twice. Join the two.`, range: rangeOf(key) }];
    seen.add(key.value);
    return repeatedKeys(value);
  });
}
