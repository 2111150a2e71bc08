/** Standard output and messages. */
import { fstatSync, writeFileSync } from 'node:fs';
import { describeFailure, failuresOf, type Failure } from '../core/errors';
import { Tally } from '../core/tally';
import { counted } from '../core/wording';
import { fileSystemError } from '../host/node-files';
import type { Faults } from '../io/documents';
import { ADVICE } from './advice';
import { clearProgress } from './progress';

export const PROBLEMS_FOUND = 1;
export const BAD_INPUT = 2;

const STANDARD_OUTPUT = 1;
/** A terminal obeys control characters and marks of direction instead of showing them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const MAX_WRITE_LENGTH = 1 << 18;
const MAX_REMEMBERED = 10_000;
const ROWS_NAMED = 3;

const reported = new Set<string>();
const rowsAtFault = new Tally<string>();
let writesToFile: boolean | undefined;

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
  if (process.stdout.isTTY) clearProgress();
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
    if ((text += piece).length < MAX_WRITE_LENGTH) continue;
    await write(text);
    text = '';
  }
  await write(text);
}

function stopWriting(error: NodeJS.ErrnoException): never {
  clearProgress();
  // A reader that has seen enough, as `head` does, closes the pipe. That is no fault.
  if (error.code !== 'EPIPE') reportError(new Error(`cannot write the output: ${fileSystemError(error).message}`));
  process.exit();
}

/** Reports bad input. The run goes on, and ends with the exit code that says so. */
export function reportError(error: unknown, path?: string): void {
  reportFaults({ errors: failuresOf(error, { path }), warnings: [] });
}

export function reportFaults({ errors, warnings }: Faults): void {
  if (errors.length > 0) process.exitCode = BAD_INPUT;
  for (const warning of warnings) reportOnce({ ...warning, message: `warning: ${warning.message}` });
  errors.forEach(reportOnce);
}

function reportOnce(failure: Failure): void {
  const message = describeFailure(failure, ADVICE);
  // A mistake in a project file would otherwise be repeated for each of its documents.
  if (reported.has(message)) return;
  if (reported.size < MAX_REMEMBERED) reported.add(message);
  if (!isRepeat(failure)) report(message);
}

/** Shows a message, and leaves the exit code as it is. */
export function report(message: string): void {
  clearProgress();
  console.error(`shobdo: ${printable(message)}`);
}

/** A missing column is a fault of every row. After its first few lines, the rest are counted and told at the end. */
function isRepeat(failure: Failure): boolean {
  const fault = describeFailure({ ...failure, data: { ...failure.data, line: undefined } }, ADVICE);
  if (!failure.data.line || (!rowsAtFault.has(fault) && rowsAtFault.size >= MAX_REMEMBERED)) return false;
  if (rowsAtFault.size === 0) process.on('exit', showRepeats);
  rowsAtFault.add(fault);
  return rowsAtFault.of(fault) > ROWS_NAMED;
}

function showRepeats(): void {
  for (const [fault, rows] of rowsAtFault) {
    if (rows > ROWS_NAMED) report(`${fault} (${counted(rows - ROWS_NAMED, 'more row')})`);
  }
}
