/** A file system that is no disk, as github.dev's is. It lives in the bridge, and holds its files in memory. */
import * as vscode from 'vscode';
import { VIRTUAL_FOLDER } from './host';

const { FileType, FileChangeType, FileSystemError } = vscode;

export class VirtualFiles implements vscode.FileSystemProvider {
  private readonly files = new Map<string, { content: Uint8Array; mtime: number }>();
  private readonly changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  private clock = 0;
  readonly onDidChangeFile = this.changes.event;

  watch(): vscode.Disposable {
    return vscode.Disposable.from();
  }

  stat(uri: vscode.Uri): vscode.FileStat {
    const file = this.files.get(uri.path);
    if (file) return { type: FileType.File, ctime: 0, mtime: file.mtime, size: file.content.length };
    const isOpened = vscode.Uri.parse(VIRTUAL_FOLDER).path.startsWith(uri.path);
    if (!isOpened && this.readDirectory(uri).length === 0) throw FileSystemError.FileNotFound(uri);
    return { type: FileType.Directory, ctime: 0, mtime: 0, size: 0 };
  }

  readDirectory({ path }: vscode.Uri): [string, vscode.FileType][] {
    const prefix = path.replace(/\/?$/, '/');
    const below = [...this.files.keys()].filter((file) => file.startsWith(prefix));
    const ways = below.map((file) => file.slice(prefix.length).split('/'));
    return [...new Map(ways.map(([name, next]) => [name, next ? FileType.Directory : FileType.File]))];
  }

  /** A folder exists while it has a file. */
  createDirectory(): void {}

  readFile(uri: vscode.Uri): Uint8Array {
    if (!this.files.has(uri.path)) throw FileSystemError.FileNotFound(uri);
    return this.files.get(uri.path)!.content;
  }

  writeFile(uri: vscode.Uri, content: Uint8Array): void {
    const type = this.files.has(uri.path) ? FileChangeType.Changed : FileChangeType.Created;
    this.files.set(uri.path, { content, mtime: ++this.clock });
    this.changes.fire([{ type, uri }]);
  }

  delete(uri: vscode.Uri): void {
    this.files.delete(uri.path);
    this.changes.fire([{ type: FileChangeType.Deleted, uri }]);
  }

  rename(from: vscode.Uri, to: vscode.Uri): void {
    this.writeFile(to, this.readFile(from));
    this.delete(from);
  }
}
