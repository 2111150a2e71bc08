/** The panel's line to the extension. */
import type { Answer, FromPanel, PanelCommand, Params, QueryName, ToPanel } from '../protocol/panel';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPanel): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

export const host = acquireVsCodeApi();

export const run = (command: PanelCommand): void => host.postMessage({ type: 'run', command });

export function listen<Type extends ToPanel['type']>(
  type: Type,
  handle: (message: Extract<ToPanel, { type: Type }>) => void,
): void {
  addEventListener('message', ({ data }: MessageEvent<Extract<ToPanel, { type: Type }>>) => {
    if (data.type === type) handle(data);
  });
}

const waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
// An answer meant for an earlier life of this page must not match a new question.
let lastId = Date.now();

listen('answer', ({ id, answer }) => waiting.get(id)?.resolve(answer));
listen('failure', ({ id, message }) => waiting.get(id)?.reject(new Error(message)));

/** Asks the server about a document. Aborting stops the server's work, and the promise then never settles. */
export function ask<Name extends QueryName>(
  uri: string,
  name: Name,
  params: Params<Name>,
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  return request((id) => ({ type: 'ask', id, query: { uri, name, params } }), signal);
}

/** Sends a message under a new id, and gives the answer that comes with that id. */
export function request<Result>(message: (id: number) => FromPanel, signal?: AbortSignal): Promise<Result> {
  const id = ++lastId;
  host.postMessage(message(id));
  signal?.addEventListener('abort', () => waiting.delete(id) && host.postMessage({ type: 'cancel', id }));
  const answer = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  return answer.finally(() => waiting.delete(id)) as Promise<Result>;
}

/** The text of a file that is bundled beside the panel's script. */
export async function readBundled(name: string): Promise<string> {
  const response = await fetch(new URL(name, document.querySelector<HTMLScriptElement>('script[src]')!.src));
  return response.text();
}
