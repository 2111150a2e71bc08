/** Asks the user what to export and where. The panel makes the content. */
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { EXPORTS, type ExportKind } from '../../protocol/panel';
import { tell } from '../commands';

export async function chooseExport(): Promise<ExportKind | undefined> {
  const items = (Object.keys(EXPORTS) as ExportKind[]).map((id) => {
    return { id, label: EXPORTS[id].title, description: EXPORTS[id].detail };
  });
  // When the palette closes, a webview takes its focus back a moment later, which would dismiss this list.
  return (await vscode.window.showQuickPick(items, { placeHolder: 'What to export', ignoreFocusOut: true }))?.id;
}

export async function saveExport(kind: ExportKind, source: vscode.Uri, content: Uint8Array): Promise<void> {
  const { title, ending } = EXPORTS[kind];
  const isOnDisk = vscode.workspace.fs.isWritableFileSystem(source.scheme);
  const folder = isOnDisk ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const target = await vscode.window.showSaveDialog({
    title: `Export ${title}`,
    defaultUri: folder && vscode.Uri.joinPath(folder, `${posix.parse(source.path).name}.${ending}`),
    filters: { [title]: [posix.extname(ending).slice(1)] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, content);
  tell(`Exported ${posix.basename(target.path)}`);
}
