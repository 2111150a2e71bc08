/** Lists the files of a folder from the easiest to the hardest, and opens the one that the user picks. */
import * as vscode from 'vscode';
import { counted } from '../../core/wording';
import { DifficultyRequest } from '../../protocol/writing';
import { command, withoutIcons } from '../commands';
import type { Feature } from '../context';
import { longRequest } from '../long-request';

export const difficulty: Feature = (shobdo) => [
  command('sortByDifficulty', async (chosen: unknown) => {
    const { window, workspace, Uri } = vscode;
    if (!(chosen instanceof Uri) && !workspace.workspaceFolders) throw new Error('Open a folder first.');
    const [only, other] = workspace.workspaceFolders ?? [];
    const folder = (
      chosen instanceof Uri ? chosen : other ? (await window.showWorkspaceFolderPick())?.uri : only.uri
    )?.toString();
    if (!folder) return;
    const result = await longRequest(shobdo, 'Grading the files', DifficultyRequest, { folder });
    if (!result) return;
    const { files, errors } = result;
    for (const message of errors) shobdo.server.client.warn(message, undefined, false);
    const unread =
      errors.length > 0 ? ` ${counted(errors.length, 'file')} could not be read: see Shobdo: Show Output.` : '';
    if (files.length === 0) throw new Error(`This folder has no Bangla file.${unread}`);
    const unsaved = new Set(workspace.textDocuments.filter(({ isDirty }) => isDirty).map(({ uri }) => uri.toString()));
    const items = files.map(({ uri, path, readability: { grade, level, reasons } }) => ({
      uri,
      label: withoutIcons(path),
      description:
        (grade === null ? 'no grade' : `grade ${grade.toFixed(1)} · ${level}`) +
        (unsaved.has(uri) ? ' · as last saved, without your edits' : ''),
      detail: reasons.join(' · '),
    }));
    const title = `${counted(files.length, 'file')}, the easiest first${unread && '.'}${unread}`;
    const picked = await window.showQuickPick(items, { title, matchOnDescription: true });
    if (picked) await vscode.commands.executeCommand('vscode.open', Uri.parse(picked.uri));
  }),
];
