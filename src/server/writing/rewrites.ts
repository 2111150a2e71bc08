/** What changes many words at once: Fix All, Convert to Cholito, Rename, and tags. */
import type { TextDocumentPositionParams } from 'vscode-languageserver';
import { ShobdoError } from '../../core/errors';
import { cholitoChanges } from '../../core/writing/cholito';
import { ProseEditor, type Change } from '../../core/writing/edits';
import { nameToRename, renameChanges } from '../../core/writing/rename';
import { CholitoRequest, FixUnicodeRequest, TagsRequest, type Rewrite } from '../../protocol/rewrites';
import type { AnalysedDocument } from '../analysed-document';
import type { Feature } from '../context';
import { formatOf } from '../formats';
import { textEdits, unicodeRewrite } from './fixes';

const NO_REWRITE: Rewrite = { edits: [], changed: 0, left: 0 };

function rewriteOf(document: AnalysedDocument, changes: readonly Change[]): Rewrite {
  const editor = new ProseEditor(document.text, document.analysis.prose);
  const changed = changes.filter((change) => editor.makes(change)).length;
  return { edits: textEdits(document, [...editor.edits(changes)]), changed, left: changes.length - changed };
}

export const rewrites: Feature = ({ connection, documents }) => {
  connection.onRequest(FixUnicodeRequest, async ({ uri }) => {
    const document = await documents.whole(uri);
    return document ? unicodeRewrite(document) : NO_REWRITE;
  });

  connection.onRequest(CholitoRequest, async ({ uri, scope }) => {
    const document = await documents.whole(uri);
    if (!document) return NO_REWRITE;
    const spans = scope?.flatMap((range) => [document.spanIn(range)].filter(Boolean)) ?? [undefined];
    const changes = spans
      .flatMap((span) => cholitoChanges(document.analysis, span))
      .sort(({ range: a }, { range: b }) => a[0] - b[0] || b[1] - a[1]);
    // Two selections may touch one word.
    return rewriteOf(
      document,
      changes.filter(({ range }, i) => i === 0 || changes[i - 1].range[1] <= range[0]),
    );
  });

  connection.onRequest(TagsRequest, async ({ uri, tags }) => {
    const { addTags } = await import('../../core/writing/tags');
    const document = await documents.analysed(uri);
    if (!document || !formatOf(document.source).hasFrontMatter) {
      throw new ShobdoError('invalid-argument', 'Only a Markdown file has front matter for tags.');
    }
    const { edits, added } = addTags(document.text, tags);
    return { edits: textEdits(document, edits), changed: added.length, left: tags.length - added.length };
  });

  /** Answers null away from a Bangla word, so that another extension's Rename can have its turn. */
  async function atWord<T>(
    { textDocument, position }: TextDocumentPositionParams,
    answer: (document: AnalysedDocument, token: number) => T,
  ): Promise<T | null> {
    const document = await documents.whole(textDocument.uri);
    const token = document?.tokenAt(position) ?? -1;
    return document && token >= 0 ? answer(document, token) : null;
  }
  connection.onPrepareRename((params) =>
    atWord(params, (document, token) => ({
      range: document.spanPositions([token, token]),
      placeholder: nameToRename(document.analysis, token),
    })),
  );
  connection.onRenameRequest((params) =>
    atWord(params, (document, token) => {
      const { edits } = rewriteOf(document, renameChanges(document.analysis, token, params.newName));
      return { changes: { [document.source.uri]: edits } };
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
