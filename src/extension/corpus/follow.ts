/** Keeps the server's index up with the corpus's files. */
import * as vscode from 'vscode';
import { UpdateRequest } from '../../protocol/corpus';
import type { Shobdo } from '../context';
import { corpusParams, type ChosenCorpus } from './choose';

/** A checkout or a copy changes many files at once, and one update serves them all. */
const PAUSE = 700;

/** Fires when answers about the corpus or the field terms may have changed. */
export const corpusChanges = new vscode.EventEmitter<void>();

export function follow({ server }: Shobdo, corpus: ChosenCorpus): vscode.Disposable {
  const { uri } = corpus;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = async (): Promise<void> => {
    // The panel shows a lost corpus with its cause when it next asks.
    if (await server.request(UpdateRequest, corpusParams(corpus)).catch(() => true)) corpusChanges.fire();
  };
  const soon = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      void update();
    }, PAUSE);
  };
  // The corpus may be a folder or a file, and rules that leave files out may lie above it.
  const patterns = [
    new vscode.RelativePattern(uri, '**/*'),
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    '**/.gitignore',
  ];
  const watchers = patterns.map((pattern) => vscode.workspace.createFileSystemWatcher(pattern));
  // A file may have changed while the corpus was being indexed, before anything watched it.
  soon();
  return vscode.Disposable.from(
    ...watchers.flatMap((watcher) => [
      watcher,
      watcher.onDidCreate(soon),
      watcher.onDidChange(soon),
      watcher.onDidDelete(soon),
    ]),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('files.exclude') && soon()),
    server.onDidGoStale(soon),
    new vscode.Disposable(() => clearTimeout(timer)),
  );
}
