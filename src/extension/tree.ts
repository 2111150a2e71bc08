/** What the views in the side bar have in common. */
import * as vscode from 'vscode';
import type { Range } from '../core/text/range';
import type { Context } from '../protocol/editor';
import type { Shobdo } from './context';
import { debounced } from './debounce';

/** A list that moves at every keystroke is a distraction, so a view waits for a pause. */
const VIEW_PAUSE = 250;
/** The side bar is narrow, and the match must stay in sight. */
const WORDS_BEFORE = 2;

/** A tree of items about the active document, under a `remark`. VS Code asks for them only while the view is visible. */
export function documentTree<Item extends vscode.TreeItem & { parent?: Item }>(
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
  const getChildren = async (parent?: Item): Promise<Item[]> => {
    if (!parent) drawn = state();
    // If the server dies in mid-request, its restart refreshes the tree.
    const children = await Promise.resolve(childrenOf(parent)).catch(() => []);
    if (!parent) explain();
    return children;
  };
  const treeDataProvider = {
    onDidChangeTreeData: changed.event,
    getTreeItem: (item: Item) => item,
    getParent: (item: Item) => item.parent,
    getChildren,
  };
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

/** The item of a word in its sentence. `line` counts from 0. */
export function contextItem({ left, match, right, range }: Context, line: number): vscode.TreeItem {
  const near = left
    .split(' ')
    .slice(-WORDS_BEFORE - 1)
    .join(' ');
  const lead = near === left ? left : `…${near}`;
  return {
    label: { label: lead + match + right, highlights: [[lead.length, lead.length + match.length]] },
    tooltip: `Line ${line + 1}: ${left}${match}${right}`,
    command: revealing(range),
  };
}
