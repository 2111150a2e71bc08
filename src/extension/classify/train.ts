/** Train Classifier: asks for the data and the file to write, trains, and shows the report in the panel. */
import { basename, dirname, join, parse } from 'node:path';
import * as vscode from 'vscode';
import { isRowFile, ROW_FILES } from '../../core/row-files';
import { AdoptRequest, ColumnsRequest, TrainRequest } from '../../protocol/classify';
import { askColumns, columnsFrom } from '../columns';
import { attempt, command, tell, withoutIcons } from '../commands';
import type { Feature, Shobdo } from '../context';
import { longRequest } from '../long-request';

const ADOPT = 'Add to shobdo.json';

export const training: Feature = (shobdo) => [
  command('trainClassifier', async (given?: vscode.Uri) => {
    const path = (given ?? (await chooseData(shobdo)))?.fsPath;
    if (!path) return;
    if (vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && uri.fsPath === path)) {
      throw new Error(`Save ${basename(path)} first: training reads it from the disk.`);
    }
    const answers = await askColumns(await shobdo.server.request(ColumnsRequest, { path }), ['text', 'label']);
    if (!answers) return;
    const defaultUri = vscode.Uri.file(join(dirname(path), `${parse(path).name}.classifier.json`));
    const out = await vscode.window.showSaveDialog({ title: 'Save the classifier as', defaultUri });
    if (!out) return;
    const result = await longRequest(shobdo, 'Training the classifier', TrainRequest, {
      path,
      out: out.fsPath,
      columns: columnsFrom(answers),
    });
    if (!result) return tell('Training was cancelled, and nothing was written');
    shobdo.showTab('training').post({ type: 'training', training: result });
    void attempt(() => offerToAdopt(shobdo, out));
  }),
];

async function chooseData({ active }: Shobdo): Promise<vscode.Uri | undefined> {
  const open = active.document?.uri;
  const isTable = open?.scheme === 'file' && isRowFile(open.path);
  const items: (vscode.QuickPickItem & { dialog?: vscode.OpenDialogOptions })[] = [
    ...(isTable ? [{ label: withoutIcons(basename(open.fsPath)), detail: 'The open file' }] : []),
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
