/** What a format says about writing into each of its parts. */
import { applyEdits, type Edit } from '../edit';
import { firstIndex, type Range } from '../range';

/** The file that is being edited. A syntax may remember what it has learned of the file under this object. */
export interface EditedFile {
  readonly source: string;
}

/** A wish to turn a rule off for a file, or for one of its lines. */
export interface Switch {
  readonly rule: string;
  readonly scope: 'line' | 'file';
  /** The line on which the comment is wanted. */
  readonly line: Range;
}

export interface Syntax {
  /**
   * Takes edits with plain text, all inside the part, and gives edits after which that text is read as itself. It
   * leaves out any that cannot be made.
   */
  write(edits: readonly Edit[], part: Range, file: EditedFile): readonly Edit[];
  /** The edit that puts a switch into the part. A syntax has none if it has no comment that readers do not see. */
  comment?(wish: Switch, part: Range, source: string): Edit | undefined;
  /** Whether some markup in the part only closes what was opened before it, as the end of a link does. */
  closes?(markup: Range, part: Range, source: string): boolean;
}

/** A stretch of the prose that is written in one syntax. */
export interface Part {
  /** An offset into the prose. The part lasts until the next one starts. */
  readonly start: number;
  /** Offsets into the file. */
  readonly range: Range;
  readonly syntax: Syntax;
}

export const VERBATIM: Syntax = { write: (edits) => edits };

/** The index of the part that holds an offset of the prose, or -1. */
export function partAt(parts: readonly Part[], offset: number): number {
  return firstIndex(parts.length, (i) => parts[i].start > offset) - 1;
}

/** The `write` of a syntax in which each character is escaped by itself. */
export function escaping(escape: (text: string) => string): Syntax['write'] {
  return (edits) => edits.map(({ range, text }) => ({ range, text: escape(text) }));
}

/** The `write` of a value that cannot hold every text. `requote` writes one that it cannot hold in another way. */
export function requoting(requote: (value: string) => string | undefined): Syntax['write'] {
  return (edits, part, { source }) => {
    const text = requote(applyEdits(source, edits, part));
    return text === undefined ? edits : [{ range: part, text }];
  };
}

/** Where the text of a part ends on a line, if it has any there. */
export function endOnLine(source: string, part: Range, line: Range): number | undefined {
  const start = Math.max(part[0], line[0]);
  const { length } = source.slice(start, Math.min(part[1], line[1])).trimEnd();
  return length > 0 ? start + length : undefined;
}
