/** Follows the `shobdo.json` files that govern the open documents. */
import { unwatchFile, watchFile } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Connection, InitializeParams, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI, Utils } from 'vscode-uri';
import { NO_TERM_RULES, type AnalysisOptions, type RankingSettings } from '../core/options';
import { causeOf, InputError } from '../io/input-error';
import { isInside, pathFrom, staysInside } from '../io/paths';
import { parseProject, type Project, type ProjectReading } from '../io/project';
import { findProjectFile, PROJECT_FILE } from '../io/project-find';
import { diagnostic } from './diagnostics';
import { positionsOf } from './positions';
import { editProjectFile, savedText, type ProjectEdit } from './project-edits';
import { Workspace } from './workspace';

/** Editors watch only their workspace, and a project may lie above it or have none, so its files are polled too. */
export const POLLING = { interval: 1000, persistent: false };

export type Rules = Partial<RankingSettings> &
  Pick<AnalysisOptions, 'terms' | 'writing'> & { readonly unlWords?: readonly string[] };
const NO_RULES: Rules = { terms: NO_TERM_RULES };

const rulesIn = ({ ranking, terms, writing, unlWords }: Project): Rules => ({ ...ranking, terms, writing, unlWords });

/** The last good reading of a project file, and how to stop polling the files that it came from. */
interface Known {
  readonly folder: string;
  readonly rules: Rules;
  readonly project?: Project;
  unwatch(): void;
}

export function isProjectFile(uri: string): boolean {
  return uri.startsWith('file:') && Utils.basename(URI.parse(uri)) === PROJECT_FILE;
}

export class Projects {
  private readonly known = new Map<string, Known>();
  /** The folder of each open document, and the project file that was last found for it. */
  private readonly found = new Map<string, { folder: string; path?: string }>();
  private readonly workspace: Workspace;

  constructor(
    private readonly connection: Connection,
    client: InitializeParams,
    private readonly open: TextDocuments<TextDocument>,
    private readonly onChange: () => void,
  ) {
    this.workspace = new Workspace(connection, client, open);
    const changed = (uri: string): void => void (isProjectFile(uri) && this.reload(URI.parse(uri).fsPath));
    open.onDidChangeContent(({ document }) => changed(document.uri));
    open.onDidClose(({ document }) => changed(document.uri));
    connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => changed(uri)));
    setInterval(() => this.findAgain(), POLLING.interval).unref();
  }

  /** The rules in force for a document. The object stays the same while they do. */
  async rulesOf(uri: string): Promise<Rules> {
    return (await this.knownOf(uri))?.rules ?? NO_RULES;
  }

  /** The files of the classifiers that a document's project names. */
  async classifiersOf(uri: string): Promise<Project['classifiers']> {
    return (await this.projectOf(uri))?.classifiers ?? new Map<string, string>();
  }

  /** A document's project as it last was without a mistake, less any file that has since become a link to the outside. */
  async projectOf(uri: string): Promise<Project | undefined> {
    const { project, folder } = (await this.knownOf(uri)) ?? {};
    if (!project) return undefined;
    const fields = project.fields && staysInside(folder!, project.fields) ? project.fields : undefined;
    const classifiers = new Map([...project.classifiers].filter(([, file]) => staysInside(folder!, file)));
    return { ...project, fields, classifiers };
  }

  /** Changes a document's project file, given its text and the rules in force. */
  async edit(uri: string, change: (text: string, rules: Rules) => string): Promise<ProjectEdit> {
    const path = await this.pathFor(uri);
    if (!path) throw new InputError(`Open a folder on a disk first: terms and rules are kept in its ${PROJECT_FILE}.`);
    await this.checkWritable(path);
    // Polling may not have seen the last change on the disk yet.
    this.read(path);
    const { rules } = this.known.get(path)!;
    const open = this.openFile(path);
    const { project, ...result } = await editProjectFile(this.connection, path, open, (text) => change(text, rules));
    this.reload(path);
    const name = pathFrom((await this.workspace.folderOf(path)) ?? dirname(path), path);
    return { ...result, name, uri: open?.uri ?? URI.file(path).toString(), rules: rulesIn(project) };
  }

  /** The project file of a document, or else where a new one belongs: in its workspace folder, or beside it. */
  async pathFor(uri: string): Promise<string | undefined> {
    const folder = await this.folderOf(uri);
    if (!folder) return undefined;
    return findProjectFile(folder) ?? join((await this.workspace.folderOf(folder)) ?? folder, PROJECT_FILE);
  }

  /** The URI whose project keeps what is made from a file. For a file outside the workspace, that is the workspace's own. */
  async homeOf(uri: string): Promise<string> {
    return (await this.workspace.folderOf(URI.parse(uri).fsPath)) ? uri : 'untitled:';
  }

  checkWritable(path: string): Promise<void> {
    return this.workspace.checkWritable(path);
  }

  /** Editors spell one URI in different ways, so this goes by the path. */
  private openFile(path: string): TextDocument | undefined {
    return this.open.all().find(({ uri }) => isProjectFile(uri) && URI.parse(uri).fsPath === path);
  }

  private reload(path: string): void {
    this.read(path);
    this.onChange();
  }

  /** Not every editor watches files, so this looks for a project file that has been made nearer to an open document. */
  private findAgain(): void {
    for (const [uri, last] of this.found) {
      if (!this.open.get(uri)) this.found.delete(uri);
      const path = findProjectFile(last.folder);
      if (path && path !== last.path) this.reload(path);
      last.path = path;
    }
  }

  private async knownOf(uri: string): Promise<Known | undefined> {
    const folder = await this.folderOf(uri);
    const path = folder && findProjectFile(folder);
    // Only the poll notes a new file, so that it is announced even if a request has met it first.
    if (folder && this.open.get(uri) && this.found.get(uri)?.folder !== folder) this.found.set(uri, { folder, path });
    if (!path) return undefined;
    if (!this.known.has(path)) this.read(path);
    return this.known.get(path);
  }

  /**
   * A notebook's cell is no file, but has the path of one. Any other such document, as an untitled one, belongs to the
   * first workspace folder.
   */
  private async folderOf(uri: string): Promise<string | undefined> {
    const { scheme, fsPath, path } = URI.parse(uri);
    if (scheme === 'file') return dirname(fsPath);
    const folder = dirname(URI.file(path).fsPath);
    const folders = await this.workspace.folders();
    return folders.some((root) => isInside(root, folder)) ? folder : folders[0];
  }

  private read(path: string): void {
    const { document, project, mistakes, files } = this.parse(path);
    const diagnostics = mistakes.map(({ message, range }) => diagnostic(positionsOf(document, range), message));
    void this.connection.sendDiagnostics({ uri: document.uri, diagnostics });

    const before = this.known.get(path);
    const kept = before?.rules ?? NO_RULES;
    const fresh = project && rulesIn(project);
    const rules = fresh && JSON.stringify(fresh) !== JSON.stringify(kept) ? fresh : kept;
    if (!project) this.connection.console.warn(`${path} has a mistake, so its last good rules stay in force.`);
    else if (rules !== kept) this.connection.console.info(`Read the rules of ${path}.`);
    const listener = (): void => this.reload(path);
    const watched = [path, ...files];
    // The new listeners come first, so that polling goes on without a gap.
    for (const file of watched) watchFile(file, POLLING, listener);
    before?.unwatch();
    this.known.set(path, {
      folder: dirname(path),
      rules,
      project: project ?? before?.project,
      unwatch: () => watched.forEach((file) => unwatchFile(file, listener)),
    });
  }

  /** What the editor shows counts, saved or not. */
  private parse(path: string): ProjectReading & { document: TextDocument } {
    const onDisk = (text: string): TextDocument => TextDocument.create(URI.file(path).toString(), 'jsonc', 0, text);
    try {
      const document = this.openFile(path) ?? onDisk(savedText(path));
      return { document, ...parseProject(document.getText(), path) };
    } catch (error) {
      const message = `Cannot read ${PROJECT_FILE}: ${causeOf(error)}`;
      return { document: onDisk(''), mistakes: [{ message, range: [0, 0] }], files: [] };
    }
  }
}
