/** Asks for a corpus and for its columns, and remembers both. */
import * as vscode from 'vscode';
import { Utils } from 'vscode-uri';
import { ROW_FILES } from '../../core/row-files';
import type { AskedField } from '../../io/classify/columns';
import type { Columns } from '../../io/rows';
import { ColumnsRequest } from '../../protocol/classify';
import type { CorpusParams } from '../../protocol/corpus';
import { askColumns, columnsFrom, type ColumnAnswers } from '../columns';
import type { Shobdo } from '../context';

export interface ChosenCorpus {
  readonly uri: vscode.Uri;
  readonly columns?: Columns;
}

const TABLES = [...ROW_FILES, '.json'].map((extension) => extension.slice(1));
const LAST_CORPUS = 'lastCorpus';

const columnsKey = (uri: vscode.Uri): string => `columns ${uri.toString()}`;

/** `given` is the argument of a command, which is a URI if it comes from the Explorer. */
export async function chooseCorpus(
  { extension: { workspaceState }, server }: Shobdo,
  given: unknown,
  title: string,
  needed: readonly AskedField[],
): Promise<ChosenCorpus | undefined> {
  const { uri, asksAgain } = given instanceof vscode.Uri ? { uri: given } : await pickCorpus(workspaceState, title);
  if (!uri) return undefined;
  await workspaceState.update(LAST_CORPUS, uri.toString());
  const found = await server.request(ColumnsRequest, corpusParams({ uri }));
  const earlier = asksAgain ? undefined : workspaceState.get<ColumnAnswers>(columnsKey(uri));
  const answers = await askColumns(found, needed, earlier);
  if (!answers) return undefined;
  const isAnswered = Object.values(answers).some((name) => name !== undefined);
  await workspaceState.update(columnsKey(uri), isAnswered ? answers : undefined);
  return { uri, columns: columnsFrom(answers) };
}

/** Offers the last corpus and the workspace's folders, and lets the user browse for any other. */
async function pickCorpus(memory: vscode.Memento, title: string): Promise<{ uri?: vscode.Uri; asksAgain?: boolean }> {
  const last = memory.get<string>(LAST_CORPUS);
  const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  const known = [...new Set([last ?? [], folders.map(String)].flat())].flatMap((text) => {
    const uri = vscode.Uri.parse(text);
    const item = {
      label: Utils.basename(uri),
      description: text === last ? 'used last' : 'the whole folder',
      uri,
    };
    const again = { label: `${item.label}, with other columns…`, uri, asksAgain: true };
    return memory.get(columnsKey(uri)) ? [item, again] : [item];
  });
  const others: (vscode.QuickPickItem & { dialog: vscode.OpenDialogOptions })[] = [
    {
      label: 'Another folder…',
      description: 'its sub-folders are the fields',
      dialog: { canSelectFolders: true, canSelectFiles: false },
    },
    {
      label: 'A JSONL or CSV file…',
      description: 'one document a row, with its field under “label”',
      dialog: { filters: { 'JSONL or CSV': TABLES } },
    },
  ];
  const item = await vscode.window.showQuickPick([...known, ...others], { title });
  if (!item || 'uri' in item) return item ?? {};
  return { uri: (await vscode.window.showOpenDialog({ title, defaultUri: folders[0], ...item.dialog }))?.[0] };
}

export function corpusParams({ uri, columns }: ChosenCorpus): CorpusParams {
  // A pattern that depends on a sibling file hides what a compiler made, which is never a document.
  const setting = vscode.workspace.getConfiguration('files', uri).get<Record<string, unknown>>('exclude') ?? {};
  const patterns = Object.keys(setting).filter((pattern) => setting[pattern] === true);
  const base = vscode.workspace.getWorkspaceFolder(uri)?.uri ?? uri;
  return { uri: uri.toString(), columns, excluded: { base: base.toString(), patterns } };
}
