/** Asks which columns of a table hold its text and its labels. */
import * as vscode from 'vscode';
import type { AskedField, FoundColumns } from '../io/classify/columns';
import type { Columns } from '../io/rows';
import { withoutIcons } from './commands';

/** The empty string stands for the answer that no column holds a field. */
export type ColumnAnswers = Partial<Record<AskedField, string>>;

/** It keeps the `earlier` answers that still fit the table. Dismissing a question gives undefined. */
export async function askColumns(
  { names, missing, isFolder }: FoundColumns,
  needed: readonly AskedField[],
  earlier: ColumnAnswers = {},
): Promise<ColumnAnswers | undefined> {
  const answers: ColumnAnswers = {};
  for (const field of missing) {
    const items = names.filter((name) => name !== answers.text).map((name) => ({ label: withoutIcons(name), name }));
    if (isFolder) items.push({ label: 'None of these', name: '' });
    answers[field] = items.find(({ name }) => name === earlier[field])?.name;
    if (answers[field] !== undefined || !needed.includes(field) || answers.text === '' || items.length === 0) continue;
    const title = `No column${isFolder ? ' of the folder’s tables' : ''} is called “${field}”. Which one holds the ${field}?`;
    // When the palette closes, a webview takes its focus back a moment later, which would dismiss this list.
    const chosen = await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true });
    if (!chosen) return undefined;
    answers[field] = chosen.name;
  }
  return answers;
}

export function columnsFrom({ text, label }: ColumnAnswers): Columns {
  return { textColumn: text || undefined, labelColumn: label || undefined };
}
