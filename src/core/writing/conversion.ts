/** What a conversion of whole files needs to be, so that one piece of code can apply it to every format. */
import type { ProseFormat } from '../text/prose/formats';
import type { Prose } from '../text/prose/prose';
import type { Range } from '../text/range';
import type { Change } from './edits';

/** The prose of a file or a cell. Only what lies in `scope`, which are rising ranges of its source, is converted. */
export interface Passage {
  /** The text that the prose was read from. */
  readonly source: string;
  readonly prose: Prose;
  /** For a cell, the place in its file of an offset in its source. */
  readonly inFile?: (offset: number) => number;
  readonly scope?: readonly Range[];
}

export interface Conversion {
  /** The prose of a file that it applies to. */
  read(source: string, format: ProseFormat): Promise<Prose>;
  /** The changes to each of the passages of one file. They must be taken in order. */
  changes(passages: readonly Passage[], file: string): Iterable<Iterable<Change>>;
  /** What it applies to in the text of a Word file, if that is not all of it. */
  scopeInWordFile?(text: string): Range[] | undefined;
}
