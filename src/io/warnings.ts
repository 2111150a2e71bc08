/** Messages about documents that were read only in part. They do not make a run fail. */

let listener: ((message: string) => void) | undefined;

/** Each thread has one listener at most. Without one, warnings are dropped. */
export function onWarning(listen: (message: string) => void): void {
  listener = listen;
}

export function warn(message: string): void {
  listener?.(message);
}
