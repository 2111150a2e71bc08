/** Writes a change to a `shobdo.json`, if the file will then be in force. */
import type { Connection } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { failureOf, ShobdoError } from '../core/errors';
import type { FileSystem } from '../host/host';
import type { Uri } from '../host/uris';
import { lineAt } from '../io/decode';
import { writeFileAtomic } from '../io/kept-file';
import { parseProject, readProjectText, type Project } from '../io/project';
import { editBetween } from '../io/project-edit';
import { PROJECT_FILE } from '../io/project-find';
import { positionsOf } from './positions';
import { isSame } from './same';

export async function savedText(files: FileSystem, uri: Uri): Promise<string> {
  return (await files.stat(uri)) ? readProjectText(files, uri) : '';
}

/** A file that is `open` is edited in the editor, where it may have unsaved changes. */
export async function editProjectFile(
  connection: Connection,
  files: FileSystem,
  uri: Uri,
  open: TextDocument | undefined,
  change: (text: string) => string,
): Promise<{ project: Project; isChanged: boolean; isSaved: boolean }> {
  const before = open?.getText() ?? (await savedText(files, uri));
  const after = change(before);
  const { project, mistakes } = await parseProject(files, after, uri);
  if (!project) {
    const [{ message, range }] = [...(await parseProject(files, before, uri)).mistakes, ...mistakes];
    const place = `line ${lineAt(before, range[0])}${quoted(before.slice(...range))}`;
    throw new ShobdoError(
      'invalid-project',
      `${PROJECT_FILE} was not changed. First correct the mistake on ${place}: ${message}`,
    );
  }
  const isChanged = after !== before;
  if (open && open.getText() !== before)
    throw new ShobdoError('invalid-project', `${PROJECT_FILE} was being edited. Try again.`);
  if (isChanged && open) {
    const { range, text } = editBetween(before, after);
    const changes = { [open.uri]: [{ range: positionsOf(open, range), newText: text }] };
    const { applied } = await connection.workspace.applyEdit({ changes });
    if (!applied) throw new ShobdoError('invalid-project', `The editor did not let ${PROJECT_FILE} be changed.`);
  } else if (isChanged) {
    await writeFileAtomic(files, { uri, path: PROJECT_FILE }, after);
  }
  return { project, isChanged, isSaved: !open || (await isSavedAs(files, project, uri)) };
}

/** An error that is not about the change itself must say that nothing was changed. */
export function refuse(error: unknown): never {
  const { code, message } = failureOf(error);
  if (['invalid-argument', 'invalid-project', 'outside-workspace'].includes(code)) throw error;
  throw new ShobdoError(code, `${PROJECT_FILE} was not changed: ${message}`);
}

const quoted = (mistake: string): string => (/^.{1,40}$/.test(mistake) ? `, at ${mistake}` : '');

async function isSavedAs(files: FileSystem, project: Project, uri: Uri): Promise<boolean> {
  try {
    return isSame((await parseProject(files, await savedText(files, uri), uri)).project, project);
  } catch {
    return false;
  }
}
