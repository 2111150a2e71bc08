/** The folders that the editor has open, which bound what the server writes. */
import type { Connection, InitializeParams, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { ShobdoError } from '../core/errors';
import type { FileSystem } from '../host/host';
import { canonical, fileOf, isInside, nameOf, parentOf, type Uri } from '../host/uris';
import type { ExtensionOptions } from '../protocol/editor';

const isOnDisk = (uri: Uri): boolean => uri.startsWith('file:');

export class Workspace {
  constructor(
    private readonly connection: Connection,
    private readonly client: InitializeParams,
    private readonly open: TextDocuments<TextDocument>,
    private readonly files: FileSystem,
  ) {}

  /** Those whose files can be read. An editor that knows only one folder gives it as `rootUri`. */
  async folders(): Promise<Uri[]> {
    const { capabilities, workspaceFolders, rootUri } = this.client;
    const { servesFiles } = (this.client.initializationOptions ?? {}) as Partial<ExtensionOptions>;
    const folders = capabilities.workspace?.workspaceFolders
      ? await this.connection.workspace.getWorkspaceFolders()
      : workspaceFolders;
    const uris = folders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return uris.filter((uri) => servesFiles || isOnDisk(uri)).map(canonical);
  }

  /** The folder that a file lies in. */
  async rootOf(uri: Uri): Promise<Uri | undefined> {
    return (await this.folders()).find((folder) => isInside(folder, uri));
  }

  /** How far up a project is looked for. Above a virtual workspace lie no folders, but such things as other repositories. */
  async topOf(folder: Uri): Promise<Uri | undefined> {
    return isOnDisk(folder) ? undefined : this.rootOf(folder);
  }

  /**
   * The folder in which a document's project is looked for. A notebook's cell is no file, but has the path of one. Any
   * other such document, as an untitled one, belongs to the first workspace folder.
   */
  async folderOf(uri: Uri): Promise<Uri | undefined> {
    if (isOnDisk(uri)) return parentOf(canonical(uri));
    const folders = await this.folders();
    const { path } = URI.parse(uri);
    const asFileOf = (root: Uri): Uri =>
      URI.parse(root)
        .with({ path: `/${path.replace(/^\/+/, '')}` })
        .toString();
    const root = (await this.rootOf(uri)) ?? folders.find((folder) => isInside(folder, parentOf(asFileOf(folder))));
    return root ? parentOf(asFileOf(root)) : folders[0];
  }

  /** A workspace may come from a stranger, whose link must not lead a write to the user's other files. */
  async checkWritable(uri: Uri): Promise<void> {
    const opened = await this.folders();
    // With no folder open, the workspace is the folders of the open files.
    const beside = this.open.keys().filter(isOnDisk).map(parentOf);
    const folders = opened.length > 0 ? opened : beside.filter((folder) => parentOf(folder) !== folder);
    for (const folder of folders) if (await this.files.staysInside(folder, uri)) return;
    throw new ShobdoError(
      'outside-workspace',
      folders.some((folder) => isInside(folder, uri))
        ? `${nameOf(uri)} was not changed: a link leads from it to outside the workspace.`
        : `${fileOf(uri).path} was not written: it lies outside the workspace. Open its folder in the editor first.`,
    );
  }
}
