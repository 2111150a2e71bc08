import type { CancellationToken } from 'vscode-languageserver';
import { signalOf, type RunOptions } from '../host/threads';
import { canonical, nameOf, type FileRef, type Uri } from '../host/uris';
import { isFolder } from '../io/sources';
import { FractionProgress, type LongParams } from '../protocol/progress';
import type { Server } from './context';

/** How a task follows its request: it is cancelled with it, and reports to the editor's progress bar. */
export function following({ connection }: Server, cancellation: CancellationToken, params?: LongParams): RunOptions {
  return {
    signal: signalOf(cancellation),
    onProgress: params && ((share) => void connection.sendProgress(FractionProgress, params.progress, share)),
  };
}

/** A file or a folder that the user chose. Messages name a folder's files by their way from it. */
export async function inputAt({ host }: Server, uri: Uri): Promise<FileRef> {
  return { uri: canonical(uri), path: (await isFolder(host.files, uri)) ? '' : nameOf(uri) };
}
