import { getSystemErrorMap } from 'node:util';

/** A fault in what the user gave. Its message names the cause, and the way out if there is one. */
export class InputError extends Error {
  constructor(
    message: string,
    /** The line of the file, counted from 1. */
    readonly line?: number,
    /** The file at fault, if it is not the one that was being read. */
    readonly path?: string,
  ) {
    super(message);
  }
}

/** The cause of an error in the user's words: "no such file or directory", without the code and the system call. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || message;
}

/** A message in the form `file:line: cause`, which terminals and editors turn into a link. */
export function describeError(error: unknown, path?: string, line?: number): string {
  const own = error instanceof InputError ? error : undefined;
  const place = own?.path ? [own.path, own.line] : [path, line ?? own?.line];
  return place[0] ? `${place.filter(Boolean).join(':')}: ${causeOf(error)}` : causeOf(error);
}

/** The same for an error that may stand for several. */
export function describeErrors(error: unknown, path?: string, line?: number): string[] {
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
  return errors.map((one) => describeError(one, path, line));
}

/** Runs a task on a file, so that the message of any error names the file. */
export function naming<T>(path: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw new Error(describeError(error, path), { cause: error });
  }
}
