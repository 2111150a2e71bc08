/** Writes a change to a `shobdo.json`, if the file will then be in force. */
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Connection } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { lineAt } from '../io/decode';
import { InputError } from '../io/input-error';
import { writeKept } from '../io/kept-file';
import { parseProject, readProjectText, type Project } from '../io/project';
import { editBetween } from '../io/project-edit';
import { PROJECT_FILE } from '../io/project-find';
import { positionsOf } from './positions';
import type { Rules } from './projects';

export interface ProjectEdit {
  readonly uri: string;
  /** The file's path from its workspace folder. */
  readonly name: string;
  readonly isChanged: boolean;
  /** Whether the file on the disk, which the command line reads, says the same. */
  readonly isSaved: boolean;
  /** The rules of the changed file. An editor may report its new text only a moment later. */
  readonly rules: Rules;
}

export const savedText = (path: string): string => (existsSync(path) ? readProjectText(path) : '');

/** A file that is `open` is edited in the editor, where it may have unsaved changes. */
export async function editProjectFile(
  connection: Connection,
  path: string,
  open: TextDocument | undefined,
  change: (text: string) => string,
): Promise<Pick<ProjectEdit, 'isChanged' | 'isSaved'> & { project: Project }> {
  const before = open?.getText() ?? savedText(path);
  const after = change(before);
  const { project, mistakes } = parseProject(after, path);
  if (!project) {
    const [{ message, range }] = [...parseProject(before, path).mistakes, ...mistakes];
    const place = `line ${lineAt(before, range[0])}${quoted(before.slice(...range))}`;
    throw new InputError(`${PROJECT_FILE} was not changed. First correct the mistake on ${place}: ${message}`);
  }
  const isChanged = after !== before;
  if (isChanged && open) {
    const { range, text } = editBetween(before, after);
    const changes = { [open.uri]: [{ range: positionsOf(open, range), newText: text }] };
    const { applied } = await connection.workspace.applyEdit({ changes });
    if (!applied) throw new InputError(`The editor did not let ${PROJECT_FILE} be changed.`);
  } else if (isChanged) {
    writeKept(path, after);
  }
  return { project, isChanged, isSaved: !open || isOnDisk(project, path) };
}

const quoted = (mistake: string): string => (/^.{1,40}$/.test(mistake) ? `, at ${mistake}` : '');

function isOnDisk(project: Project, path: string): boolean {
  try {
    return isDeepStrictEqual(parseProject(savedText(path), path).project, project);
  } catch {
    return false;
  }
}
