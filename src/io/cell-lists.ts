/** Reads a list that was written into one cell, by hand or as a programming language prints it. */

/** JSON, Python and NumPy; a set, or an array of PostgreSQL; a tuple, or a vector of R. */
const BRACKETS = /^(?:(?:array\()?\[([^]*)\](?:,\s*dtype=[^()]{1,20})?\)?|\{([^]*)\}|(?:c|list|set)?\(([^]*)\))$/;
const EMPTY_VECTOR = 'character(0)';
/** A cell that starts like this is meant as a printed list, so it is not split as if it had been typed. */
const PRINTED = /^(?:[[{]|c\()\s*["'[{]/;
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'`;
/** NumPy puts only spaces between strings. An item without quotation marks runs to the next comma. */
const ITEM = new RegExp(
  String.raw`\s*(?:(?:u|np\.str_\()?(${STRING})\)?\s*[,;|]?|([^\s,"'[\]{}][^,"[\]{}]*)(?:,|$))`,
  'gy',
);
const MISSING = /^(?:NULL|null|None|NA|nan)$/;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|[^])/g;
const CONTROLS: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/** The items, or undefined for a printed list that is damaged or holds more than strings. */
export function itemsOf(cell: string): string[] | undefined {
  const text = cell.trim();
  if (text === EMPTY_VECTOR) return [];
  const [, square, curly, round] = BRACKETS.exec(text) ?? [];
  // People type round brackets too, so only quoted items make a list of those, or of a cell with no brackets.
  const items = printedItems((square ?? curly ?? round ?? text).trim(), (square ?? curly) !== undefined);
  if (items || PRINTED.test(text)) return items;
  return text.split(/[,;|\r\n]/).flatMap((item) => item.trim() || []);
}

function printedItems(text: string, allowsBare: boolean): string[] | undefined {
  const items: string[] = [];
  let length = 0;
  for (const [whole, quoted, bare] of text.matchAll(ITEM)) {
    length += whole.length;
    if (quoted) items.push(unescaped(quoted.slice(1, -1)));
    else if (MISSING.test(bare.trim())) continue;
    // NumPy puts three dots for the middle of a long array, and a colon follows the key of an object.
    else if (allowsBare && !/^(?:\.\.\.|:)/.test(bare)) items.push(bare.trim());
    else return undefined;
  }
  return length === text.length ? items : undefined;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (CONTROLS[code] ?? code),
  );
}
