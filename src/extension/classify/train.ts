/** Train Classifier: asks for the data and the file to write, trains, and shows the report in the panel. */
import * as vscode from 'vscode';
import { Utils } from 'vscode-uri';
import { isRowFile, ROW_FILES } from '../../core/row-files';
import { AdoptRequest, ColumnsRequest, TrainRequest } from '../../protocol/classify';
import { askColumns, columnsFrom } from '../columns';
import { attempt, command, tell, withoutIcons } from '../commands';
import type { Feature, Shobdo } from '../context';
import { stemOf } from '../files';
import { longRequest } from '../long-request';

const ADOPT = 'Add to shobdo.json';

export const training: Feature = (shobdo) => [
  command('trainClassifier', async (given?: vscode.Uri) => {
    const data = given ?? (await chooseData(shobdo));
    if (!data) return;
    const uri = data.toString();
    if (vscode.workspace.textDocuments.some((open) => open.isDirty && open.uri.toString() === uri)) {
      throw new Error(`Save ${Utils.basename(data)} first: training reads the saved file.`);
    }
    const answers = await askColumns(await shobdo.server.request(ColumnsRequest, { uri }), ['text', 'label']);
    if (!answers) return;
    const defaultUri = vscode.Uri.joinPath(data, '..', `${stemOf(data)}.classifier.json`);
    const out = await vscode.window.showSaveDialog({ title: 'Save the classifier as', defaultUri });
    if (!out) return;
    const result = await longRequest(shobdo, 'Training the classifier', TrainRequest, {
      uri,
      out: out.toString(),
      columns: columnsFrom(answers),
    });
    if (!result) return tell('Training was cancelled, and nothing was written');
    shobdo.showTab('training').post({ type: 'training', training: result });
    void attempt(() => offerToAdopt(shobdo, out));
  }),
];

async function chooseData({ active }: Shobdo): Promise<vscode.Uri | undefined> {
  const open = active.document?.uri;
  const isTable = open && open.scheme !== 'untitled' && isRowFile(open.path);
  const items: (vscode.QuickPickItem & { dialog?: vscode.OpenDialogOptions })[] = [
    ...(isTable ? [{ label: withoutIcons(Utils.basename(open)), detail: 'The open file' }] : []),
    {
      label: 'A table…',
      detail: 'CSV or JSONL, with a column of text and a column of labels',
      dialog: { filters: { Tables: ROW_FILES.map((extension) => extension.slice(1)) } },
    },
    {
      label: 'A folder…',
      detail: 'With a folder of texts for each label',
      dialog: { canSelectFolders: true, canSelectFiles: false },
    },
  ];
  const chosen = await vscode.window.showQuickPick(items, { title: 'Train a classifier on' });
  if (!chosen?.dialog) return chosen && open;
  return (await vscode.window.showOpenDialog({ ...chosen.dialog, title: chosen.detail }))?.[0];
}

async function offerToAdopt({ server }: Shobdo, file: vscode.Uri): Promise<void> {
  const message = 'The classifier is saved. Name it in shobdo.json, and the panel shows its label for each document.';
  if ((await vscode.window.showInformationMessage(message, ADOPT)) !== ADOPT) return;
  tell(`Added “${await server.request(AdoptRequest, { uri: file.toString() })}” to shobdo.json`);
}
