import { setFlagsFromString } from 'node:v8';

/**
 * Each keystroke in a novel leaves megabytes of garbage, and V8 lets a heap grow to four times what is alive before it
 * collects. The flags are set from within, since other editors start the server with a command line of their own.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--semi-space-growth-factor=1');
  // A young generation now stays as it starts. This sizes that of the worker threads, in megabytes, for their speed.
  setFlagsFromString('--min-semi-space-size=16');
}
