/** Shares batches between the main thread and workers. Workers start only once the input has proved large. */
import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { parentPort, type Worker } from 'node:worker_threads';
import type { Source } from './sources';
import { onWarning, warn } from './warnings';

/** The same work, as this thread does it and as a worker does. */
export interface Work<Result> {
  run(batch: readonly Source[]): Promise<Result>;
  /** The worker must call `serveBatches`. */
  startWorker(): Worker;
}

interface Answer<Result> {
  readonly result: Result;
  readonly warnings: string[];
}

/** Each time that the main thread has worked this long and more input is waiting, it starts one more worker. */
const MILLISECONDS_A_WORKER = 30;
/** A worker holds a few batches, so that it does not run dry while the main thread is busy with its own. */
const QUEUE_LENGTH = 3;
/** How many batches each thread may be ahead of the taker. It bounds the memory that a slow document or reader costs. */
const LEAD = 8;

export class Threads<Result> {
  private readonly helpers: Helper<Result>[] = [];
  /** Undefined until the first batch is done, whose time goes into loading the models. */
  private worked?: number;

  constructor(
    private readonly work: Work<Result>,
    private readonly most: number,
  ) {}

  private get count(): number {
    return 1 + this.helpers.length;
  }

  /** Hands over each result as soon as those before it are taken, without waiting for more input. */
  async forEach(
    batches: AsyncIterable<Source[]>,
    take: (result: Result, batch: readonly Source[]) => Promise<void> | void,
  ): Promise<void> {
    const turns = [Promise.resolve()];
    try {
      for await (const batch of batches) {
        const { result } = await this.assign(batch);
        turns.push(turns.at(-1)!.then(async () => take(await result, batch)));
        if (turns.length > LEAD * this.count) await turns.shift();
      }
      await turns.at(-1);
    } finally {
      for (const helper of this.helpers) helper.stop();
    }
  }

  /** Resolves when the main thread is free again: at once if a worker took the batch, or else when it is done. */
  private async assign(batch: readonly Source[]): Promise<{ result: Promise<Result> }> {
    if (this.count < this.most && this.worked && this.worked >= MILLISECONDS_A_WORKER * this.count) {
      this.helpers.push(new Helper(this.work));
    }
    // Answers from the workers arrive only between turns of the event loop.
    if (this.helpers.length > 0) await setImmediate();
    const [helper] = this.helpers.filter(({ room }) => room > 0).sort((a, b) => b.room - a.room);
    if (helper) return { result: helper.run(batch) };
    const start = Date.now();
    const result = this.work.run(batch);
    await result;
    this.worked = this.worked === undefined ? 0 : this.worked + Date.now() - start;
    return { result };
  }
}

class Helper<Result> {
  private readonly worker: Worker;
  private readonly queue: { batch: readonly Source[]; resolve: (result: Result | Promise<Result>) => void }[] = [];
  private isReady = false;

  constructor(work: Work<Result>) {
    this.worker = work.startWorker();
    // The first message only says that the worker is ready.
    this.worker.on('message', ({ result, warnings }: Answer<Result>) => {
      warnings.forEach(warn);
      this.queue.shift()?.resolve(result);
      this.isReady = true;
    });
    // A worker that fails, as when memory is short, loses nothing: the main thread takes its batches back.
    this.worker.on('error', () => {
      this.isReady = false;
      for (const { batch, resolve } of this.queue.splice(0)) resolve(work.run(batch));
    });
  }

  get room(): number {
    return this.isReady ? QUEUE_LENGTH - this.queue.length : 0;
  }

  run(batch: readonly Source[]): Promise<Result> {
    this.worker.postMessage(batch);
    return new Promise((resolve) => this.queue.push({ batch, resolve }));
  }

  stop(): void {
    void this.worker.terminate();
  }
}

/** In a worker: answers the batches that the main thread sends, in the order in which they come. */
export async function serveBatches(run: Work<unknown>['run']): Promise<void> {
  const port = parentPort!;
  const warnings: string[] = [];
  const answer = (result: unknown): void => port.postMessage({ result, warnings: warnings.splice(0) });
  onWarning((message) => warnings.push(message));
  answer('ready');
  for await (const [batch] of on(port, 'message')) answer(await run(batch as Source[]));
}
