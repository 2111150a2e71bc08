import { ShobdoError } from '../core/errors';

/** The most characters in one document: a file, or a row of a table. */
const MAX_DOCUMENT_LENGTH = 30_000_000;
/** The most bytes that are read at once: a file other than JSONL, or one line of JSONL. */
export const MAX_BYTES = 500_000_000;

export function checkLength(characters: number, subject = 'the document has'): void {
  if (characters <= MAX_DOCUMENT_LENGTH) return;
  throw new ShobdoError(
    'too-large',
    `${subject} over ${MAX_DOCUMENT_LENGTH / 1e6} million characters. Work on smaller parts.`,
  );
}

export function checkSize(bytes: number, line?: number): void {
  if (bytes <= MAX_BYTES) return;
  const what = line ? 'line' : 'file';
  throw new ShobdoError(
    'too-large',
    `the ${what} is over ${MAX_BYTES / 1e6} MB. Split it, or use JSONL with a document a line.`,
    { line },
  );
}
