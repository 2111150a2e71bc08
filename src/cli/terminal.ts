/** Standard output, messages and progress. */
import { fstatSync, writeFileSync } from 'node:fs';
import type { Progress } from '../core/progress';
import { Tally } from '../core/tally';
import { counted } from '../core/wording';
import { causeOf } from '../io/input-error';

export const PROBLEMS_FOUND = 1;
export const BAD_INPUT = 2;

const STANDARD_OUTPUT = 1;
const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_MILLISECONDS = 250;
/** A terminal obeys control characters and marks of direction instead of showing them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const LONGEST_WRITE = 1 << 18;
const MOST_REMEMBERED = 10_000;
const ROWS_NAMED = 3;

const reported = new Set<string>();
const rowsAtFault = new Tally<string>();
let writesToFile: boolean | undefined;
let isProgressShown = false;
let nextProgress = Date.now() + 2 * PROGRESS_MILLISECONDS;

/** A user's text on one line, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'));
}

/** Resolves when the text has been taken, so that a slow reader holds the work back. If it cannot be, the run ends. */
export async function write(output: string | Uint8Array): Promise<void> {
  if (output.length === 0) return;
  if (writesToFile === undefined) {
    writesToFile = fstatSync(STANDARD_OUTPUT).isFile();
    if (!writesToFile) process.stdout.on('error', stopWriting);
  }
  if (isProgressShown && process.stdout.isTTY) clearProgress();
  try {
    // `process.stdout` does not notice when a disk fills up in the middle of a write.
    if (writesToFile) writeFileSync(STANDARD_OUTPUT, output);
    else await new Promise((resolve) => process.stdout.write(output, resolve));
  } catch (error) {
    stopWriting(error as Error);
  }
}

/** Writes an output that may be too long for one string, in few calls. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    if ((text += piece).length < LONGEST_WRITE) continue;
    await write(text);
    text = '';
  }
  await write(text);
}

function stopWriting(error: NodeJS.ErrnoException): never {
  clearProgress();
  // A reader that has seen enough, as `head` does, closes the pipe. That is no fault.
  if (error.code !== 'EPIPE') reportError(`cannot write the output: ${causeOf(error)}`);
  process.exit();
}

/** Reports bad input. The run goes on, and ends with the exit code that says so. */
export function reportError(message: string): void {
  process.exitCode = BAD_INPUT;
  report(message);
}

/** Shows a message, and leaves the exit code as it is. */
export function report(message: string): void {
  // A mistake in a project file would otherwise be repeated for each of its documents.
  if (reported.has(message)) return;
  if (reported.size < MOST_REMEMBERED) reported.add(message);
  if (!isRepeat(message)) showError(message);
}

function showError(message: string): void {
  clearProgress();
  console.error(`shobdo: ${printable(message)}`);
}

/** A missing column is a fault of every row. After its first few lines, the rest are counted and told at the end. */
function isRepeat(message: string): boolean {
  const fault = message.replace(/:\d+(?=: )/, '');
  if (fault === message || (!rowsAtFault.has(fault) && rowsAtFault.size >= MOST_REMEMBERED)) return false;
  if (rowsAtFault.size === 0) process.on('exit', showRepeats);
  rowsAtFault.add(fault);
  return rowsAtFault.of(fault) > ROWS_NAMED;
}

function showRepeats(): void {
  for (const [fault, rows] of rowsAtFault) {
    if (rows > ROWS_NAMED) showError(`${fault} (${counted(rows - ROWS_NAMED, 'more row')})`);
  }
}

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

/** Runs a long computation with its progress on the terminal. */
export function withProgress<T>(what: string, compute: (progress: Progress) => T): T {
  try {
    return compute((share) => showStatus(`${what}: ${percent(share)}`));
  } finally {
    clearProgress();
  }
}

/** Shows on a terminal how far a long run has come. */
export function showProgress(documents: number, share = 0): void {
  showStatus(`Documents read: ${documents}${share ? ` (${percent(share)})` : ''}`);
}

export function showStatus(status: string): void {
  if (Date.now() < nextProgress) return;
  nextProgress = Date.now() + PROGRESS_MILLISECONDS;
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  process.stderr.write(`${CLEAR_LINE}${status}`);
  isProgressShown = true;
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}
