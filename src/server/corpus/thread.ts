/** The server's line to a thread that holds a corpus. */
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { Progress } from '../../core/progress';
import type { TaskName, TASKS } from './tasks';

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
  /** Where the replies go. */
  readonly port: MessagePort;
  readonly cancelled: Int32Array;
}

export type Reply = { progress: number } | { result: unknown } | { failure: string };
type Result<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export class CorpusThread {
  private readonly worker = new Worker(new URL('corpus.worker.js', import.meta.url));
  /** Why the thread ended, once it has. */
  private failure?: ResponseError;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor() {
    this.worker.unref();
    this.worker.on('error', ({ message }: Error) => {
      this.failure = new ResponseError(LSPErrorCodes.RequestFailed, `The corpus is lost. Index it again. (${message})`);
    });
    this.worker.on('exit', () => {
      this.failure ??= new ResponseError(LSPErrorCodes.RequestCancelled, 'The corpus is closed.');
      for (const reject of this.waiting) reject(this.failure);
    });
  }

  /** A cancelled task stops at its next report, and leaves the corpus and all files as they were. */
  async run<Name extends TaskName>(
    name: Name,
    input: Parameters<(typeof TASKS)[Name]>[0],
    cancellation: CancellationToken,
    onProgress?: Progress,
  ): Promise<Result<Name>> {
    if (this.failure) throw this.failure;
    const { port1: replies, port2: port } = new MessageChannel();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const listener = cancellation.onCancellationRequested(() => Atomics.store(cancelled, 0, 1));
    // A request that was cancelled before its turn has a token that never fires.
    cancelled[0] = Number(cancellation.isCancellationRequested);
    let abandon!: (error: Error) => void;
    const result = new Promise<Result<Name>>((resolve, reject) => {
      this.waiting.add((abandon = reject));
      replies.on('message', (reply: Reply) => {
        const code = cancellation.isCancellationRequested
          ? LSPErrorCodes.RequestCancelled
          : LSPErrorCodes.RequestFailed;
        if ('progress' in reply) onProgress?.(reply.progress);
        else if ('result' in reply) resolve(reply.result as Result<Name>);
        else reject(new ResponseError(code, reply.failure));
      });
    });
    this.worker.postMessage({ name, input, port, cancelled } satisfies Task, [port]);
    try {
      return await result;
    } finally {
      this.waiting.delete(abandon);
      listener.dispose();
      replies.close();
    }
  }

  close(): void {
    void this.worker.terminate();
  }
}
