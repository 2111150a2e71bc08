/** Shares batches between this thread and others, which start only once the input has proved large. */
import type { Host } from './host';
import type { Tasks, Thread } from './threads';

/** The same work, as this thread does it and as another does. */
export interface Work<Table extends Tasks, Batch, Result> {
  here(batch: readonly Batch[]): Promise<Result>;
  there(thread: Thread<Table>, batch: readonly Batch[]): Promise<Result>;
}

interface Helper<Table extends Tasks> {
  readonly thread: Thread<Table>;
  /** How many more batches it may be given. */
  room: number;
}

/** Each time that this thread has worked this long and more input is waiting, it starts one more. */
const MILLISECONDS_A_THREAD = 30;
/** A helper holds a few batches, so that it does not run dry while this thread is busy with its own. */
const QUEUE_LENGTH = 3;
/** How many batches each thread may be ahead of the taker. It bounds the memory that a slow document or reader costs. */
const LEAD = 8;

/** Hands over each result as soon as those before it are taken, without waiting for more input. */
export async function shareBatches<Table extends Tasks, Batch, Result>(
  host: Host,
  maxThreads: number,
  work: Work<Table, Batch, Result>,
  batches: AsyncIterable<Batch[]>,
  take: (result: Result, batch: readonly Batch[]) => Promise<void> | void,
): Promise<void> {
  const helpers: Helper<Table>[] = [];
  const turns = [Promise.resolve()];
  /** Undefined until the first batch is done, whose time goes into loading the models. */
  let worked: number | undefined;

  const startHelper = async (): Promise<void> => {
    const helper = { thread: new (await import('./threads')).Thread<Table>(host), room: 0 };
    helpers.push(helper);
    // It gets work only once it has shown, on an empty batch, that it is ready.
    work.there(helper.thread, []).then(
      () => (helper.room = QUEUE_LENGTH),
      () => undefined,
    );
  };
  const delegate = async (helper: Helper<Table>, batch: readonly Batch[]): Promise<Result> => {
    helper.room--;
    try {
      const result = await work.there(helper.thread, batch);
      helper.room++;
      return result;
    } catch {
      // A helper that fails, as when memory is short, loses nothing: this thread takes its batch back.
      return work.here(batch);
    }
  };

  try {
    for await (const batch of batches) {
      const count = 1 + helpers.length;
      if (count < maxThreads && worked && worked >= MILLISECONDS_A_THREAD * count) await startHelper();
      if (helpers.length > 0) await host.nextTurn();
      const [helper] = helpers.filter(({ room }) => room > 0).sort((a, b) => b.room - a.room);
      const start = Date.now();
      const result = helper ? delegate(helper, batch) : await work.here(batch);
      if (!helper) worked = worked === undefined ? 0 : worked + Date.now() - start;
      turns.push(turns.at(-1)!.then(async () => take(await result, batch)));
      if (turns.length > LEAD * count) await turns.shift();
    }
    await turns.at(-1);
  } finally {
    for (const { thread } of helpers) thread.close();
  }
}
