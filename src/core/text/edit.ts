import { Joiner } from './joiner';
import { firstIndex, type Range } from './range';

/** A text to put in place of a range. */
export interface Edit {
  readonly range: Range;
  readonly text: string;
}

export const insertion = (at: number, text: string): Edit => ({ range: [at, at], text });

/** A text, or a stretch of it, after edits. They must be in order and must not overlap. */
export function applyEdits(source: string, edits: Iterable<Edit>, [from, to]: Range = [0, source.length]): string {
  const result = new Joiner();
  for (const { range, text } of edits) {
    result.add(source.slice(from, range[0]) + text);
    from = range[1];
  }
  return result.text + source.slice(from, to);
}

/** Gives the place that an offset outside some edits has once they are made. */
export function offsetsAfter(edits: readonly Edit[]): (offset: number) => number {
  const shifts = [0];
  for (const { range, text } of edits) shifts.push(shifts.at(-1)! + text.length - (range[1] - range[0]));
  return (offset) => offset + shifts[firstIndex(edits.length, (i) => edits[i].range[1] > offset)];
}
