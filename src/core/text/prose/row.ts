/** The prose of a row, whose ranges point into its title, a line break and its text. */
import type { Range } from '../range';
import type { ProseReader } from './formats';
import { readPlain } from './plain';
import { plainProse, titledProse, type Prose } from './prose';

async function readCell(cell: string): Promise<Prose> {
  // Most cells have no markup, and are spared loading its parser.
  const prose = cell.includes('<') || cell.includes('&') ? (await import('./cell')).cellProse(cell) : readPlain(cell);
  return prose.text === cell ? plainProse(cell) : prose;
}

/** `source` is the text that the ranges point into. `readText` is for a text in a format of its own. */
export async function readRow(
  title: string,
  text: string,
  readText?: ProseReader,
): Promise<{ prose: Prose; source: string }> {
  const body = readText?.(text) ?? (await readCell(text));
  if (!title) return { prose: body, source: text };
  const head = await readCell(title);
  const whole = titledProse(title, text);
  if (head.text === title && body.text === text) return { prose: whole, source: whole.text };

  const heading = head.text.trimEnd();
  const shift = heading.length + 1;
  const inBody = (start: number, end: number): Range =>
    shifted(body.sourceRange(start - shift, end - shift), title.length + 1);
  const prose: Prose = {
    text: [heading, body.text].join('\n'),
    titles: [[0, heading.length], ...(body.titles ?? []).map((range) => shifted(range, shift))],
    sourceRange(start, end) {
      if (start >= shift) return inBody(start, end);
      const range = head.sourceRange(start, Math.min(end, heading.length));
      return end > shift ? [range[0], inBody(shift, end)[1]] : range;
    },
  };
  return { prose, source: whole.text };
}

const shifted = ([start, end]: Range, by: number): Range => [start + by, end + by];
