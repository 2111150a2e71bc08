/** The values of front matter, in one shape for its three languages. */
import { parseTree, type Node as JsonNode, type ParseError } from 'jsonc-parser';
import { parseTOML, type AST } from 'toml-eslint-parser';
import { isMap, isScalar, isSeq, parseDocument, type ParsedNode, type Scalar } from 'yaml';
import { lineAround } from '../lines';
import type { Range } from '../range';

export type Language = 'yaml' | 'toml' | 'json';

/** How a string is written. */
export type Style = 'plain' | 'plainInList' | 'single' | 'double' | 'block' | 'json' | 'literal' | 'unparsed';

export interface Field {
  /** The keys that lead to it. The items of a list have the path of the list. */
  readonly path: readonly string[];
  /** Where the value stands in the file, with its quotation marks or brackets. */
  readonly range: Range;
  readonly kind: 'scalar' | 'empty' | 'list' | 'map';
  /** The text of a scalar. */
  readonly text?: string;
  /** Only a string has one. */
  readonly style?: Style;
}

/** In the order of the file, so the whole comes first, and a list before its items. */
export interface Fields {
  readonly fields: readonly Field[];
  readonly isValid: boolean;
}

type Visit = (field: Field) => void;

const READERS: Readonly<Record<Language, (text: string, visit: Visit) => boolean>> = {
  yaml: readYaml,
  toml: readToml,
  json: readJson,
};

export function fieldsOf(source: string, language: Language, [start, end]: Range): Fields {
  const fields: Field[] = [];
  // The parsers do not all know a lone carriage return.
  const text = source.slice(start, end).replace(/\r(?!\n)/g, '\n');
  const visit: Visit = (field) => fields.push({ ...field, range: [start + field.range[0], start + field.range[1]] });
  try {
    return { isValid: READERS[language](text, visit), fields };
  } catch {
    // TOML with a mistake has no tree, and nor has anything that is nested too deep for the stack.
    return { isValid: false, fields: [] };
  }
}

const YAML_STYLES: Readonly<Record<Scalar.Type, Style>> = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_FOLDED: 'block',
  BLOCK_LITERAL: 'block',
};

function readYaml(text: string, visit: Visit): boolean {
  const { contents, errors } = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
  const read = (node: ParsedNode | null, path: string[], isInFlow: boolean): void => {
    if (!node) return;
    const range: Range = [node.range[0], node.range[1]];
    if (isScalar(node)) {
      const style = node.type === 'PLAIN' && isInFlow ? 'plainInList' : YAML_STYLES[node.type!];
      if (node.value === null) visit({ path, range, kind: 'empty' });
      else visit({ path, range, kind: 'scalar', text: node.source, ...(typeof node.value === 'string' && { style }) });
    } else if (isSeq(node)) {
      visit({ path, range, kind: 'list' });
      for (const item of node.items) read(item, path, node.flow === true);
    } else {
      visit({ path, range, kind: 'map' });
      for (const { key, value } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) continue;
        const lineEnd = errors.length > 0 && value ? lineAround(text, key.range[1])[1] : 0;
        // People forget that a title with a colon needs quotation marks.
        if (value && !isScalar(value) && value.range[0] < lineEnd) {
          visit({ path: [...path, key.source], range: [value.range[0], lineEnd], kind: 'scalar', style: 'unparsed' });
        } else read(value, [...path, key.source], isMap(node) && node.flow === true);
      }
    }
  };
  read(contents, [], false);
  return errors.length === 0;
}

function readToml(text: string, visit: Visit): boolean {
  const read = (node: AST.TOMLContentNode | AST.TOMLTable | AST.TOMLTopLevelTable, path: string[]): void => {
    const { range } = node;
    if (node.type === 'TOMLValue') {
      const style = node.kind === 'string' ? (node.style === 'basic' ? 'double' : 'literal') : undefined;
      visit({ path, range, kind: 'scalar', text: String(node.value), style });
    } else if (node.type === 'TOMLArray') {
      visit({ path, range, kind: 'list' });
      for (const item of node.elements) read(item, path);
    } else {
      visit({ path, range, kind: 'map' });
      for (const entry of node.body) {
        const keys = entry.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
        read(entry.type === 'TOMLTable' ? entry : entry.value, [...path, ...keys]);
      }
    }
  };
  read(parseTOML(text).body[0], []);
  return true;
}

function readJson(text: string, visit: Visit): boolean {
  // Hexo leaves out the outer braces.
  const shift = /^\s*\{/.test(text) ? 0 : 1;
  const read = ({ type, offset, length, children = [], value }: JsonNode, path: string[]): void => {
    const range: Range = [Math.max(0, offset - shift), Math.min(text.length, offset + length - shift)];
    if (type === 'array') {
      visit({ path, range, kind: 'list' });
      for (const item of children) read(item, path);
    } else if (type === 'object') {
      visit({ path, range, kind: 'map' });
      for (const { children: [key, member] = [] } of children) if (member) read(member, [...path, String(key.value)]);
    } else if (type === 'null') visit({ path, range, kind: 'empty' });
    else visit({ path, range, kind: 'scalar', text: String(value), style: type === 'string' ? 'json' : undefined });
  };
  const errors: ParseError[] = [];
  const root = parseTree(shift ? `{${text}}` : text, errors);
  if (root) read(root, []);
  return errors.length === 0;
}
