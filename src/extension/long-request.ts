import * as vscode from 'vscode';
import type { RequestParam, RequestType } from 'vscode-languageclient';
import { FractionProgress } from '../protocol/progress';
import type { Shobdo } from './context';

/** Sends a request under a notification with Cancel, and a bar if it has `LongParams`. Cancelling gives undefined. */
export async function longRequest<Params, Result>(
  { server }: Shobdo,
  title: string,
  type: RequestType<Params, Result, void>,
  params: NoInfer<Omit<Params, 'progress'>>,
): Promise<Result | undefined> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, async (bar, cancellation) => {
    const progress = crypto.randomUUID();
    let shown = 0;
    const listener = server.client.onProgress(FractionProgress, progress, (share) => {
      if (share > shown) bar.report({ increment: 100 * (share - shown) });
      shown = Math.max(shown, share);
    });
    try {
      return await server.request(type, { ...params, progress } as RequestParam<Params>, cancellation);
    } catch (error) {
      if (cancellation.isCancellationRequested) return undefined;
      throw error;
    } finally {
      listener.dispose();
    }
  });
}
