/** Opens the one panel, and brings it back after a window reload. */
import * as vscode from 'vscode';
import { command } from '../commands';
import type { Feature, Shobdo } from '../context';
import { chooseExport } from './export';
import { Panel } from './panel';

const VIEW_TYPE = 'shobdo.panel';

let current: Panel | undefined;

function adopt(view: vscode.WebviewPanel, shobdo: Shobdo): Panel {
  // A restored panel comes to life only when its tab is shown, which may be after another was opened.
  current?.view.dispose();
  view.onDidDispose(() => (current = undefined));
  return (current = new Panel(view, shobdo));
}

function showPanel(shobdo: Shobdo): Panel {
  if (shobdo.active.document) void shobdo.reports.refresh(shobdo.active.document);
  // A panel that lies behind the text moves aside, so that both can be seen.
  const isBehindText = current?.view.viewColumn === shobdo.active.editor?.viewColumn;
  current?.view.reveal(isBehindText ? vscode.ViewColumn.Beside : current.view.viewColumn, true);
  const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  return current ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Shobdo', place), shobdo);
}

export function showTab(shobdo: Shobdo, tab: string, view?: string): Panel {
  const shown = showPanel(shobdo);
  shown.post({ type: 'showTab', tab, view });
  return shown;
}

export const panel: Feature = (shobdo) => [
  command('showWordGraph', () => showTab(shobdo, 'graph', 'words')),
  command('showCharacterNetwork', () => showTab(shobdo, 'graph', 'people')),
  command('showConcordance', () => showTab(shobdo, 'keywords').tellSelection(true)),
  command('export', async () => {
    await shobdo.active.analysed();
    const kind = await chooseExport();
    if (kind) showPanel(shobdo).post({ type: 'export', kind });
  }),
  vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: (view) => Promise.resolve(void adopt(view, shobdo)),
  }),
];
