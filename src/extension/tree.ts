/** What the views in the side bar have in common. */
import * as vscode from 'vscode';
import type { Range } from '../core/text/range';
import type { Shobdo } from './context';
import { debounced } from './debounce';

/** A list that moves at every keystroke is a distraction, so a view waits for a pause. */
const VIEW_PAUSE = 250;

/** A tree of items about the active document, under a `remark`. VS Code asks for them only while the view is visible. */
export function documentTree<Item extends vscode.TreeItem>(
  id: string,
  { active, reports, server }: Shobdo,
  childrenOf: (parent?: Item) => Item[] | Promise<Item[]>,
  remark: () => string | undefined = () => undefined,
): { view: vscode.TreeView<Item>; disposables: vscode.Disposable[] } {
  const changed = new vscode.EventEmitter<void>();
  /** What the items were made from. A redraw swallows a click, so a report that equals the last causes none. */
  let drawn = '';
  const state = (): string => {
    const { document, report } = active;
    const scope = document && reports.scopeOf(document);
    return JSON.stringify([document?.uri, report?.version, report?.ranker, report?.keywords, scope]);
  };
  const getChildren = (parent?: Item): Promise<Item[]> => {
    if (!parent) drawn = state();
    // If the server dies in mid-request, its restart refreshes the tree.
    return Promise.resolve(childrenOf(parent)).catch(() => []);
  };
  const treeDataProvider = { onDidChangeTreeData: changed.event, getTreeItem: (item: Item) => item, getChildren };
  const view = vscode.window.createTreeView(id, { treeDataProvider });
  const explain = (): void => {
    view.message =
      active.document && reports.isStale(active.document) ? 'The text has changed since this analysis.' : remark();
  };
  let shown = active.document;
  const refresh = (): void => {
    shown = active.document;
    explain();
    if (state() !== drawn) changed.fire();
  };
  const refreshSoon = debounced(refresh, VIEW_PAUSE);
  const listeners = [
    server.onDidGoStale(() => (drawn = '')),
    // The items of another document would lead to wrong places in this one, so they go at once.
    active.onDidChange(() => (active.document === shown ? refreshSoon() : refresh())),
    vscode.workspace.onDidChangeTextDocument(
      ({ document }) => document === shown && reports.isStale(document) && explain(),
    ),
  ];
  return { view, disposables: [view, changed, ...listeners] };
}

/** The command of an item that stands for a place in the text of the last report. */
export function revealing(range: Range): vscode.Command {
  return { title: 'Reveal', command: 'shobdo.reveal', arguments: [range] };
}
