/** Rename with inflection. The doubtful occurrences are offered in the editor's preview, if it has one. */
import {
  AnnotatedTextEdit,
  MessageType,
  ShowMessageNotification,
  type ChangeAnnotation,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Edit } from '../../core/text/edit';
import { firstIndex } from '../../core/text/range';
import { counted } from '../../core/wording';
import { ProseEditor } from '../../core/writing/edits';
import { describeDoubt } from '../../core/writing/occurrences';
import { nameToRename, renamings } from '../../core/writing/rename';
import type { AnalysedDocument } from '../analysed-document';
import type { Feature } from '../context';
import { textEdits } from './fixes';

const SURE = 'Sure';

interface Plan {
  readonly sure: readonly Edit[];
  readonly offered: readonly { readonly label: string; readonly edits: readonly Edit[] }[];
  /** How many occurrences can be neither changed nor offered. */
  readonly left: number;
}

function planOf({ text, analysis }: AnalysedDocument, token: number, newName: string): Plan {
  const editor = new ProseEditor(text, analysis.prose);
  const all = renamings(analysis, token, newName);
  const sure = [...editor.edits(all.flatMap(({ changes, doubt }) => (doubt ? [] : changes)))];
  const offered: Plan['offered'][number][] = [];
  let left = 0;
  for (const { changes, doubt } of all) {
    const edits = doubt ? [...editor.edits(changes)] : [];
    if (!doubt || edits.length === 0) continue;
    // An edit may quote a whole value of the front matter, and two that do so cannot be ticked apart.
    const [start, end] = [edits[0].range[0], edits.at(-1)!.range[1]];
    const nearest = sure.at(firstIndex(sure.length, (i) => sure[i].range[1] >= start));
    const previous = offered.at(-1)?.edits.at(-1);
    if ((nearest && nearest.range[0] <= end) || (previous && previous.range[1] >= start)) left++;
    else offered.push({ label: describeDoubt(doubt), edits });
  }
  return { sure, offered, left };
}

function annotatedEdit(document: AnalysedDocument, { sure, offered }: Plan): WorkspaceEdit {
  const groups = [{ label: SURE, edits: sure }, ...offered];
  const changeAnnotations = Object.fromEntries(
    groups.map(({ label }): [string, ChangeAnnotation] => [label, { label, needsConfirmation: label !== SURE }]),
  );
  const edits = groups
    .flatMap(({ label, edits }) => edits.map((edit) => ({ ...edit, label })))
    .sort((a, b) => a.range[0] - b.range[0])
    .map(({ range, text, label }) => AnnotatedTextEdit.replace(document.positions(range), text, label));
  const textDocument = { uri: document.source.uri, version: document.version };
  return { documentChanges: [{ textDocument, edits }], changeAnnotations };
}

export const rename: Feature = ({ connection, documents, engine, client }) => {
  const { documentChanges, changeAnnotationSupport } = client.workspace?.workspaceEdit ?? {};
  const asksConsent =
    documentChanges && changeAnnotationSupport && client.textDocument?.rename?.honorsChangeAnnotations;

  /** Answers null away from a Bangla word, so that another extension's Rename can have its turn. */
  async function atWord<T>(
    { textDocument, position }: TextDocumentPositionParams,
    answer: (document: AnalysedDocument, token: number) => T,
  ): Promise<T | null> {
    if (await documents.analysed(textDocument.uri)) await engine.load('rename');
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
    atWord(params, (document, token): WorkspaceEdit => {
      const plan = planOf(document, token, params.newName);
      const left = plan.left + (asksConsent ? 0 : plan.offered.length);
      if (left > 0) {
        const message = `Rename left ${counted(left, 'doubtful occurrence')} of “${nameToRename(document.analysis, token)}”.`;
        void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
      }
      return asksConsent && plan.offered.length > 0
        ? annotatedEdit(document, plan)
        : { changes: { [document.source.uri]: textEdits(document, plan.sure) } };
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
