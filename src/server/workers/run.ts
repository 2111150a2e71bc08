/** Runs slow jobs on worker threads, so that the server keeps up with typing. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { JobInput, JobName, JobResult } from '../jobs';

/** One finished worker is kept, with its models loaded, for this many milliseconds. */
const IDLE_LIFE = 15_000;

let spare: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Jobs never queue behind each other. Cancelling ends the job's thread at once, wherever it is. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  cancellation: CancellationToken,
): Promise<JobResult<Name>> {
  const worker = takeSpare() ?? new Worker(new URL('job.worker.js', import.meta.url));
  const controller = new AbortController();
  const listener = cancellation.onCancellationRequested(() => controller.abort());
  // A request that was cancelled before its turn has a token that never fires.
  if (cancellation.isCancellationRequested) controller.abort();
  worker.postMessage({ name, input });
  worker.unref();
  try {
    const [result] = (await once(worker, 'message', { signal: controller.signal })) as [JobResult<Name>];
    void takeSpare()?.terminate();
    spare = { worker, timer: setTimeout(() => void takeSpare()?.terminate(), IDLE_LIFE).unref() };
    return result;
  } catch (error) {
    // A cancelled job may yet fail before its thread ends, and an error that nobody hears would end the server.
    void worker.on('error', () => undefined).terminate();
    throw controller.signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : error;
  } finally {
    listener.dispose();
  }
}

function takeSpare(): Worker | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.worker;
}
