/** Corrects names in `shobdo.json`, from the Names view or from the text, and takes corrections back. */
import * as vscode from 'vscode';
import type { NameType } from '../../core/names/name';
import { formatCount } from '../../core/wording';
import type { NameChange } from '../../io/project-edit';
import { CorrectionsRequest, CorrectNamesRequest, NameAtRequest, NamesRequest } from '../../protocol/names';
import { command, withoutIcons } from '../commands';
import type { Feature } from '../context';
import { NO_WORD, placeOf } from '../occurrences';
import { changeProject } from '../terms';
import { TYPES, type Item } from './items';

/** Asks what to change for the document at a URI. It gives nothing if the user gives up. */
type Question<Subject> = (subject: Subject, uri: string) => Promise<NameChange[] | undefined> | NameChange[];

const choice = (name: string): vscode.QuickPickItem & { name: string } => ({ name, label: withoutIcons(name) });

export const nameCorrections: Feature = (shobdo) => {
  const { active, server } = shobdo;
  const correction = (name: string, ask: Question<Item | undefined>): vscode.Disposable =>
    command(name, async (item?: Item) => {
      const uri = (active.report ? active.document! : (await active.analysed()).document).uri.toString();
      const changes = await ask(item, uri);
      if (changes?.length) await changeProject(() => server.request(CorrectNamesRequest, { uri, changes }));
    });
  const onListed = (name: string, ask: Question<NonNullable<Item['name']>>): vscode.Disposable =>
    correction(name, (item, uri) => {
      if (!item?.name) throw new Error('Right-click a name in the Names view first.');
      return ask(item.name, uri);
    });

  return [
    onListed('separateName', async ({ text, aliases }) => {
      const picked = await vscode.window.showQuickPick(aliases.map(choice), {
        title: `Which name is not “${text}”?`,
      });
      return picked && [{ action: 'separate', name: picked.name }];
    }),

    onListed('mergeName', async ({ text, type }, uri) => {
      const others = (await server.request(NamesRequest, { uri }))
        .filter((other) => other.text !== text)
        .sort((a, b) => Number(b.type === type) - Number(a.type === type))
        .map((other) => ({
          ...choice(other.text),
          description: withoutIcons([other.type, `×${formatCount(other.count)}`, ...other.aliases].join(' · ')),
        }));
      if (others.length === 0) throw new Error('This text has no other name.');
      const options = { title: `“${text}” is the same as`, matchOnDescription: true };
      const picked = await vscode.window.showQuickPick(others, options);
      return picked && [{ action: 'merge', name: text, into: picked.name }];
    }),

    onListed('ignoreName', ({ text, aliases }) => [text, ...aliases].map((name) => ({ action: 'ignore', name }))),

    correction('setNameType', async (item) => {
      const name = item?.name?.text ?? (await server.request(NameAtRequest, await placeOf(shobdo)));
      if (!name) throw new Error(NO_WORD);
      const types = Object.entries(TYPES).map(([type, { title, icon }]) => ({
        type: type as NameType,
        label: title,
        iconPath: new vscode.ThemeIcon(icon),
      }));
      const picked = await vscode.window.showQuickPick(types, { title: `What does “${name}” name?` });
      return picked && [{ action: 'type', name, type: picked.type }];
    }),

    correction('resetNames', async (_, uri) => {
      const corrections = await server.request(CorrectionsRequest, { uri });
      if (corrections.length === 0) throw new Error('This project has no corrections of names.');
      const picked = await vscode.window.showQuickPick(
        corrections.map(({ name, rules }) => ({ ...choice(name), description: withoutIcons(rules.join(' · ')) })),
        { title: 'Undo the corrections of which names?', canPickMany: true },
      );
      return picked?.map(({ name }) => ({ action: 'reset', name }));
    }),
  ];
};
