/** The Names view: people, places and organisations, each with its mentions under it. */
import * as vscode from 'vscode';
import { NamesRequest, type NameKey } from '../../protocol/names';
import { command } from '../commands';
import type { Feature } from '../context';
import { documentTree } from '../tree';
import { typeItems, type Item } from './items';

export const namesView: Feature = (shobdo) => {
  const { active, reports, server } = shobdo;
  /** The document that was last found to name nobody. */
  let nameless: vscode.TextDocument | undefined;
  const roots = async (): Promise<Item[]> => {
    const { document, report } = active;
    view.description = document && reports.scopeOf(document) && 'selection';
    if (!document || !report) return [];
    const uri = document.uri.toString();
    const names = await server.request(NamesRequest, { uri });
    nameless = names.length === 0 ? document : undefined;
    return typeItems(shobdo, uri, names);
  };
  const { view, disposables } = documentTree<Item>(
    'shobdo.names',
    shobdo,
    (parent) => (parent ? (parent.children?.() ?? []) : roots()),
    () => (active.report && active.document === nameless ? 'No names were found in this text.' : undefined),
  );

  return [
    ...disposables,
    command('showNames', async (wanted?: NameKey) => {
      await active.analysed();
      await vscode.commands.executeCommand('shobdo.names.focus');
      if (!wanted) return;
      const items = await (await roots()).find(({ id }) => id === wanted.type)?.children?.();
      const item = items?.find(({ name }) => name?.text === wanted.text);
      if (item) await view.reveal(item, { expand: true, focus: true });
    }),
  ];
};
