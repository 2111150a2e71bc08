import { createScanner } from 'jsonc-parser';
import { ShobdoError } from '../core/errors';

export interface JsonObject {
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** Where the outermost objects of a JSON text stand, be they in an array or one after another. They are not yet parsed. */
export function* jsonObjects(text: string): Generator<JsonObject> {
  const scanner = createScanner(text, true);
  let depth = 0;
  let start = 0;
  let line = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = text[offset];
    if (depth === 0) [start, line] = [offset, scanner.getTokenStartLine() + 1];
    if (token === '{') depth++;
    else if (depth === 0 && !'[,]'.includes(token))
      throw new ShobdoError('malformed', 'a document must be a JSON object.', { line });
    else if (token === '}' && --depth === 0) yield { start, end: offset + 1, line };
  }
  if (depth > 0) throw new ShobdoError('malformed', 'the JSON object that starts here is not closed.', { line });
}

export interface JsonString {
  /** The field of the outermost object that it stands in. */
  readonly field: string;
  /** It is 1 for the field's own value, and more inside an array or an object. */
  readonly depth: number;
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

/** The values of a valid JSON object that are strings, at any depth. */
export function* jsonStrings(json: string): Generator<JsonString> {
  const scanner = createScanner(json, true);
  let depth = 0;
  let field = '';
  for (scanner.scan(); scanner.getTokenOffset() < json.length;) {
    const [start, end, value] = [scanner.getTokenOffset(), scanner.getPosition(), scanner.getTokenValue()];
    scanner.scan();
    if ('{['.includes(json[start])) depth++;
    else if ('}]'.includes(json[start])) depth--;
    else if (json[start] !== '"') continue;
    else if (json[scanner.getTokenOffset()] !== ':') yield { field, depth, value, start, end };
    else if (depth === 1) field = value;
  }
}
