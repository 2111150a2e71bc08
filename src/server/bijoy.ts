/** Converts between Bijoy and Unicode. The tables are loaded on first use. */
import { CodeActionKind, type CodeAction } from 'vscode-languageserver';
import type { Engine } from '../core/engine';
import { changedRange } from '../core/text/changed-range';
import { applyEdits } from '../core/text/edit';
import type { Range } from '../core/text/range';
import { findBijoy } from '../core/writing/bijoy';
import { extensionOf } from '../host/uris';
import { ConvertBijoyRequest, type Converted, type ConvertParams } from '../protocol/bijoy';
import type { AnalysedDocument } from './analysed-document';
import type { Feature } from './context';
import { formatOf } from './formats';

export const bijoy: Feature = ({ connection, documents, engine, codeActions }) => {
  connection.onRequest(ConvertBijoyRequest, (params) => convert(params, engine));

  codeActions.push(async ({ textDocument, context }) => {
    const diagnostic = context.diagnostics.find(({ code }) => code === 'bijoy');
    if (diagnostic) await engine.load('checks');
    const document = diagnostic && (await documents.analysed(textDocument.uri));
    if (!document || hasOwnFix(document, document.offsets(diagnostic.range))) return [];
    const { uri, languageId } = document.source;
    // The signs that Markdown took from the ends of the stretch lie outside its range.
    const { start, end } = diagnostic.range;
    const lines = document.offsets({ start: { ...start, character: 0 }, end: { line: end.line + 1, character: 0 } });
    const { edit } = await convert({ uri, languageId, text: document.text, to: 'unicode', scope: [lines] }, engine);
    if (!edit || !document.isCurrent) return [];
    const changes = { [uri]: [{ range: document.positions(edit.range), newText: edit.text }] };
    const action: CodeAction = { title: 'Convert to Unicode', kind: CodeActionKind.QuickFix, edit: { changes } };
    return [{ ...action, diagnostics: [diagnostic], isPreferred: true }];
  });
};

/** The rule has no fix for Bijoy with markup in it, and for damaged Bijoy none can be given. */
function hasOwnFix({ analysis, text }: AnalysedDocument, [start, end]: Range): boolean {
  if (text.slice(start, end).includes('\uFFFD')) return true;
  return [...findBijoy(analysis, text)]
    .flat()
    .some(({ range, fixes }) => fixes.length > 0 && analysis.prose.sourceRange(...range)[0] === start);
}

async function convert({ text, to, scope: ranges, ...document }: ConvertParams, engine: Engine): Promise<Converted> {
  const { BijoyConversion } = await import('../core/bijoy/conversion');
  const { declaring, documentEdits } = await import('../io/rewrite-text');
  const { rowEdits, ROWS } = await import('../io/rewrite');
  await engine.load('bijoy');
  const conversion = new BijoyConversion(to, engine);
  const scope = ranges?.toSorted((a, b) => a[0] - b[0]);
  const [format, extension] = [formatOf(document), extensionOf(document.uri)];
  const edits = ROWS.includes(extension)
    ? rowEdits(text, extension, 'all', conversion, scope)
    : await documentEdits(text, format, conversion, scope);
  const converted = applyEdits(text, edits);
  if (converted === text) return { words: 0, left: [] };
  const result = declaring(converted, format, 'utf-8', document.isRecoded ?? false);
  return { edit: editBetween(text, result), words: conversion.words, left: [...conversion.left] };
}

/** One edit of whole lines, since an editor takes long over one for each word of a book. */
function editBetween(old: string, text: string): Converted['edit'] {
  const [from, to] = changedRange(old, text);
  const start = from > 0 ? text.lastIndexOf('\n', from - 1) + 1 : 0;
  const end = text.indexOf('\n', to) + 1 || text.length;
  return { range: [start, end + old.length - text.length], text: text.slice(start, end) };
}
