/** The folders that the editor has open, which bound what the server writes. */
import { basename, dirname } from 'node:path';
import type { Connection, InitializeParams, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { InputError } from '../io/input-error';
import { isInside, staysInside } from '../io/paths';

export class Workspace {
  constructor(
    private readonly connection: Connection,
    private readonly client: InitializeParams,
    private readonly open: TextDocuments<TextDocument>,
  ) {}

  /** The paths of those that are on a disk. An editor that knows only one folder gives it as `rootUri`. */
  async folders(): Promise<string[]> {
    const { capabilities, workspaceFolders, rootUri } = this.client;
    const folders = capabilities.workspace?.workspaceFolders
      ? await this.connection.workspace.getWorkspaceFolders()
      : workspaceFolders;
    const uris = folders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return uris.filter((uri) => uri.startsWith('file:')).map((uri) => URI.parse(uri).fsPath);
  }

  /** The folder that a path lies in. */
  async folderOf(path: string): Promise<string | undefined> {
    return (await this.folders()).find((folder) => isInside(folder, path));
  }

  /** A workspace may come from a stranger, whose link must not lead a write to the user's other files. */
  async checkWritable(path: string): Promise<void> {
    const opened = await this.folders();
    // With no folder open, the workspace is the folders of the open files.
    const files = this.open.keys().filter((uri) => uri.startsWith('file:'));
    const beside = files.map((uri) => dirname(URI.parse(uri).fsPath)).filter((folder) => dirname(folder) !== folder);
    const folders = opened.length > 0 ? opened : beside;
    if (folders.some((folder) => staysInside(folder, path))) return;
    throw new InputError(
      folders.some((folder) => isInside(folder, path))
        ? `${basename(path)} was not changed: a link leads from it to outside the workspace.`
        : `${path} was not written: it lies outside the workspace. Open its folder in the editor first.`,
    );
  }
}
