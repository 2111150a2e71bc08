/** Turns a change to the prose into a change to the file. */
import { Joiner } from '../text/joiner';
import type { Prose } from '../text/prose/prose';
import type { Range } from '../text/range';

export interface Edit {
  /** Offsets into the file. */
  readonly range: Range;
  readonly text: string;
}

/** Markup that stands inside a stretch of the prose, as in `**নদী**র`, is kept, and follows the new text. */
export function editOf(source: string, prose: Prose, [start, end]: Range, text: string): Edit {
  const range = prose.sourceRange(start, end);
  let markup = '';
  for (let i = start + 1; i < end && range[1] - range[0] !== end - start; i++) {
    markup += source.slice(prose.sourceRange(i - 1, i)[1], prose.sourceRange(i, i + 1)[0]);
  }
  return { range, text: text + markup };
}

/** The edits must be in order and must not overlap. */
export function applyEdits(source: string, edits: Iterable<Edit>): string {
  const result = new Joiner();
  let from = 0;
  for (const { range, text } of edits) {
    result.add(source.slice(from, range[0]) + text);
    from = range[1];
  }
  return result.text + source.slice(from);
}
