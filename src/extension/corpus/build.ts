/** Build Field Dictionary: asks for a corpus, and builds the project's dictionary from it. */
import * as vscode from 'vscode';
import { BuildFieldsRequest, DictionaryRequest } from '../../protocol/corpus';
import { withoutLinks } from '../commands';
import type { Shobdo } from '../context';
import { longRequest } from '../long-request';
import { chooseCorpus, corpusParams } from './choose';

const REPLACE = 'Replace';

export async function buildFields(shobdo: Shobdo, given: unknown): Promise<void> {
  const { window, workspace } = vscode;
  const corpus = await chooseCorpus(shobdo, given, 'Build a dictionary of field terms from', ['text', 'label']);
  if (!corpus) return;
  const { uri, otherCorpus } = await shobdo.server.request(DictionaryRequest, corpusParams(corpus));
  const target = vscode.Uri.parse(uri);
  const name = workspace.asRelativePath(target);
  if (workspace.textDocuments.some((open) => open.isDirty && open.uri.toString() === target.toString())) {
    throw new Error(`Save ${name} first, so that your edits are kept.`);
  }
  if (otherCorpus) {
    const origin =
      otherCorpus.length > 0 ? `were built from ${otherCorpus.join(', ')}` : 'may come from another corpus';
    const question = `Replace the terms in ${name} with those of “${workspace.asRelativePath(corpus.uri)}”?`;
    const detail = `They ${origin}. Your own edits are kept.`;
    if ((await window.showWarningMessage(question, { modal: true, detail }, REPLACE)) !== REPLACE) return;
  }
  const built = await longRequest(shobdo, 'Building field terms', BuildFieldsRequest, corpusParams(corpus));
  if (!built) return;
  shobdo.showTab('fields');
  void window
    .showInformationMessage(withoutLinks(`${name}: ${built.summary}`), 'Open')
    .then((open) => open && window.showTextDocument(target));
}
