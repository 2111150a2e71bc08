/** Pins, bans and merges terms, from a code action, the context menu or the Keywords view. */
import * as vscode from 'vscode';
import {
  CHANGE_TERMS_COMMAND,
  ChangeTermsRequest,
  TermRequest,
  type ChangeOutcome,
  type TermCommand,
} from '../protocol/editor';
import { attempt, command, tell, warn, withoutIcons } from './commands';
import type { Feature, Shobdo } from './context';
import { KeywordItem } from './keywords-view';
import { NO_WORD, placeOf } from './occurrences';
import { PROJECT_FILES } from './prose-files';

/** Changes take turns, or one that is still being saved would pass for an unsaved change of the user's. */
let lastChange = Promise.resolve();

export const terms: Feature = (shobdo) => {
  const { active, server } = shobdo;
  server.middleware.executeCommand = (name, args, next): unknown =>
    name === CHANGE_TERMS_COMMAND ? attempt(() => change(shobdo, args[0] as TermCommand)) : next(name, args);

  // Whichever feature has the server edit an open project file, it is saved, unless it has changes of the user's own.
  server.middleware.workspace = {
    handleApplyEdit: async (params, next) => {
      const saved = vscode.workspace.textDocuments.filter(
        (document) => !document.isDirty && vscode.languages.match(PROJECT_FILES, document),
      );
      const result = await next(params, new vscode.CancellationTokenSource().token);
      for (const document of saved) if (params.edit.changes?.[document.uri.toString()]) await document.save();
      return result;
    },
  };

  const termCommand = (action: 'pin' | 'unpin' | 'ban' | 'merge'): vscode.Disposable =>
    command(action, async (item: unknown) => {
      const term =
        item instanceof KeywordItem ? item.keyword.text : await server.request(TermRequest, await placeOf(shobdo));
      if (!term) throw new Error(NO_WORD);
      await change(shobdo, { uri: active.document!.uri.toString(), action, term });
    });

  // The server marks the mistakes in a project file, even when no Bangla file is open.
  const startForProject = (): void => {
    const isShown = vscode.window.visibleTextEditors.some(({ document }) =>
      vscode.languages.match(PROJECT_FILES, document),
    );
    if (isShown) void server.client.start();
  };
  startForProject();

  return [
    ...(['pin', 'unpin', 'ban', 'merge'] as const).map(termCommand),
    vscode.window.onDidChangeVisibleTextEditors(startForProject),
  ];
};

async function change({ active, server }: Shobdo, request: TermCommand): Promise<void> {
  if (request.action === 'merge') {
    const into = await askForTarget(request.term, active.report?.keywords.map(({ text }) => text) ?? []);
    if (!into) return;
    request = { ...request, into };
  }
  await changeProject(() => server.request(ChangeTermsRequest, request));
}

/** Has the server edit `shobdo.json`, and tells the user what came of it. */
export function changeProject(edit: () => Promise<ChangeOutcome | null>): Promise<void> {
  const apply = async (): Promise<void> => {
    const outcome = await edit();
    if (outcome) (outcome.isAsAsked ? tell : warn)(outcome.message);
  };
  return (lastChange = lastChange.then(() => attempt(apply)));
}

/** Offers the other keywords, and takes any term that the user types. */
function askForTarget(term: string, keywords: readonly string[]): Promise<string | undefined> {
  const others = keywords.filter((keyword) => keyword !== term);
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { term: string }>();
  picker.title = `Count “${term}” as`;
  picker.placeholder = 'Choose a keyword, or type any term';
  const list = (typed: string): void => {
    picker.items = [...new Set([...others, typed.trim()])]
      .filter(Boolean)
      .map((term) => ({ term, label: withoutIcons(term) }));
  };
  list('');
  picker.onDidChangeValue(list);
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.term));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
