import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Answer, Params, QueryName } from '../protocol/panel';
import { ask } from './host';
import { shown } from './state';

export interface Pending<T> {
  /** The latest value about the subject. It stays while a newer one is on its way, so that nothing flickers. */
  value?: T;
  error?: string;
  retry: () => void;
}

/** How many tasks are under way. */
export const busy = signal(0);
/** How many of those will replace a value that is on the screen. */
export const outdated = signal(0);

/**
 * Runs a task whenever its inputs change, and aborts the run that this makes stale. What was found about one `subject`,
 * such as a document, is never given for another.
 */
export function useTask<T>(task: (signal: AbortSignal) => Promise<T>, inputs: unknown[], subject?: string): Pending<T> {
  const [latest, setLatest] = useState<{ value?: T; error?: string; subject?: string }>({});
  const outcome = latest.subject === subject ? latest : {};
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    for (const count of outcome.value === undefined ? [busy] : [busy, outdated]) {
      count.value++;
      signal.addEventListener('abort', () => count.value--);
    }
    void task(signal)
      .then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      )
      .then((result) => {
        if (!signal.aborted) setLatest({ ...result, subject });
        controller.abort();
      });
    return () => controller.abort();
  }, [...inputs, subject, attempt]);
  return { ...outcome, retry: () => setAttempt(attempt + 1) };
}

/** The server's answer about the document in view, kept up to date for as long as the component is shown. */
export function useQuery<Name extends QueryName>(name: Name, params: Params<Name>): Pending<Answer<Name>> {
  const { uri, revision } = shown.value!;
  return useTask((signal) => ask(uri, name, params, signal), [revision, name, JSON.stringify(params)], uri);
}
