/** Relations at the start of a line, attributes after an @, and words inside a relation's brackets. */
import { CompletionItemKind, InsertTextFormat, type CompletionItem, type Position } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { ATTRIBUTES } from '../../core/unl/attributes';
import { blocksOf } from '../../core/unl/blocks';
import type { Dictionary } from '../../core/unl/dictionary';
import { RELATIONS } from '../../core/unl/relations';

const MAX_LINE_LENGTH = 2000;

export function completions(source: TextDocument, position: Position, dictionary: Dictionary): CompletionItem[] {
  const text = source.getText();
  const offset = source.offsetAt(position);
  const block = blocksOf(text).blocks.find(({ body }) => body[0] <= offset && offset <= body[1]);
  if (!block || position.character > MAX_LINE_LENGTH) return [];
  const before = text.slice(Math.max(block.body[0], offset - position.character), offset);
  if (/^\s*(?:;|\/\/|#)/.test(before)) return [];

  const [typed] = /[\w'-]*$/.exec(before)!;
  const lead = before.slice(0, before.length - typed.length).trimEnd();
  const range = { start: { ...position, character: position.character - typed.length }, end: position };
  const item = (label: string, description: string, kind: CompletionItemKind, newText = label): CompletionItem => ({
    label,
    labelDetails: { description },
    kind,
    textEdit: { range, newText },
  });
  // Brackets that are there already are not typed again.
  const hasBrackets = /^[\w:]*\(/.test(text.slice(offset, offset + 20));
  const depth = lead.split('(').length - lead.split(')').length;

  if (lead.endsWith('@'))
    return [...ATTRIBUTES].map(([name, meaning]) => item(name, meaning, CompletionItemKind.Property));
  if (depth === 0 && !lead.endsWith(':')) {
    return [...RELATIONS].map(([label, { meaning }]) => ({
      ...item(label, meaning, CompletionItemKind.Function, hasBrackets ? label : `${label}($1, $2)`),
      insertTextFormat: InsertTextFormat.Snippet,
    }));
  }
  if (depth !== 1 || !/[(,]$/.test(lead)) return [];
  return dictionary.entries().map(({ universalWord, bangla }) => {
    const [headword] = universalWord.split('(', 1);
    const word = item(universalWord, bangla, CompletionItemKind.Value, hasBrackets ? headword : universalWord);
    return { ...word, filterText: headword };
  });
}
