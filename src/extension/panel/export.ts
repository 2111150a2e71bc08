/** Asks the user what to export and where. The panel makes the content. */
import * as vscode from 'vscode';
import { Utils } from 'vscode-uri';
import { EXPORTS, type ExportKind, type FromPanel } from '../../protocol/panel';
import { tell } from '../commands';
import { stemOf } from '../files';

export async function chooseExport(): Promise<ExportKind | undefined> {
  const items = (Object.keys(EXPORTS) as ExportKind[]).map((id) => {
    return { id, label: EXPORTS[id].title, description: EXPORTS[id].detail };
  });
  // When the palette closes, a webview takes its focus back a moment later, which would dismiss this list.
  return (await vscode.window.showQuickPick(items, { placeHolder: 'What to export', ignoreFocusOut: true }))?.id;
}

export async function saveExport({ kind, uri, ending, content }: Extract<FromPanel, { type: 'save' }>): Promise<void> {
  const { title } = EXPORTS[kind];
  const source = vscode.Uri.parse(uri);
  const isOnDisk = vscode.workspace.fs.isWritableFileSystem(source.scheme);
  const folder = isOnDisk ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const target = await vscode.window.showSaveDialog({
    title: `Export ${title}`,
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stemOf(source)}.${ending}`),
    filters: { [title]: [ending.split('.').at(-1)!] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, content);
  tell(`Exported ${Utils.basename(target)}`);
}
