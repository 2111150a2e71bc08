/** The items of the Names view. Their ids outlast an edit, so that what the user has opened stays open. */
import * as vscode from 'vscode';
import type { NameType } from '../../core/names/name';
import { counted, formatCount } from '../../core/wording';
import { MentionsRequest, type ListedName } from '../../protocol/names';
import type { Shobdo } from '../context';
import { contextItem } from '../tree';

export const TYPES: Record<NameType, { title: string; plural: string; icon: string }> = {
  person: { title: 'Person', plural: 'People', icon: 'person' },
  place: { title: 'Place', plural: 'Places', icon: 'location' },
  organisation: { title: 'Organisation', plural: 'Organisations', icon: 'organization' },
};

const PAGE_SIZE = 100;
const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

export interface Item extends vscode.TreeItem {
  readonly parent?: Item;
  /** Runs only when the item is open. */
  readonly children?: () => Item[] | Promise<Item[]>;
  /** The entity that the item stands for. */
  readonly name?: ListedName;
}

/** One item for each type that has names. */
export function typeItems(shobdo: Shobdo, uri: string, names: readonly ListedName[]): Item[] {
  return Object.entries(TYPES).flatMap(([type, { plural, icon }]) => {
    const own = names.filter((name) => name.type === type);
    const item: Item = {
      id: type,
      label: plural,
      description: formatCount(own.length),
      iconPath: new vscode.ThemeIcon(icon),
      collapsibleState: Expanded,
      children: () =>
        paged(item, own.length, 'Names', (start, end, parent) =>
          own.slice(start, end).map((name) => nameItem(shobdo, uri, name, parent)),
        ),
    };
    return own.length > 0 ? [item] : [];
  });
}

function nameItem({ active, reports, server }: Shobdo, uri: string, name: ListedName, parent: Item): Item {
  const { type, text, aliases, count } = name;
  const mentions = async (start: number, end: number): Promise<Item[]> => {
    const contexts = await server.request(MentionsRequest, { uri, type, text, start, end });
    const { document } = active;
    if (document?.uri.toString() !== uri) return [];
    return contexts.map((context) => contextItem(context, reports.rangeNow(document, context.range).start.line));
  };
  const others = aliases.join(', ');
  const summary = `${TYPES[type].title}: ${text}, ${counted(count, 'mention')}${others && `. Also ${others}`}`;
  const item: Item = {
    id: JSON.stringify([type, text]),
    label: text,
    description: `×${formatCount(count)}${others && ` · ${others}`}`,
    tooltip: summary,
    contextValue: others ? 'nameWithAliases' : 'name',
    collapsibleState: Collapsed,
    name,
    parent,
    children: () => paged(item, count, 'Mentions', mentions),
  };
  return item;
}

/** The first page of a list, and then a closed item for each later page. */
async function paged(
  parent: Item,
  count: number,
  title: string,
  itemsOf: (start: number, end: number, parent: Item) => Item[] | Promise<Item[]>,
): Promise<Item[]> {
  const items = await itemsOf(0, PAGE_SIZE, parent);
  for (let start = PAGE_SIZE; start < count; start += PAGE_SIZE) {
    const end = Math.min(count, start + PAGE_SIZE);
    const page: Item = {
      id: `${parent.id} ${start}`,
      label: `${title} ${formatCount(start + 1)} to ${formatCount(end)}`,
      collapsibleState: Collapsed,
      parent,
      children: () => itemsOf(start, end, page),
    };
    items.push(page);
  }
  return items;
}
