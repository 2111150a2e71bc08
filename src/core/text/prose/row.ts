/** The prose of a row, whose ranges point into its title, a line break and its text. */
import type { Range } from '../range';
import type { ProseReader } from './formats';
import { readPlain } from './plain';
import type { Prose } from './prose';

/** Most rows have no markup, and are spared loading its parser. */
async function cellReader(row: string): Promise<(cell: string) => Prose> {
  return row.includes('<') || row.includes('&') ? (await import('./cell')).cellProse : readPlain;
}

/**
 * Takes the markup out of a row's title and text. `readText` is for a text in a format of its own. `source` is what the
 * ranges point into, if that is not the prose's own text.
 */
export async function readRow(row: Prose, readText?: ProseReader): Promise<{ prose: Prose; source?: string }> {
  const { text: source, titles } = row;
  const readCell = await cellReader(source);
  const bodyStart = titles ? titles[0][1] + 1 : 0;
  const cells = [source.slice(0, Math.max(0, bodyStart - 1)), source.slice(bodyStart)];
  const [title, body] = [readCell(cells[0]), (readText ?? readCell)(cells[1])];
  if (!readText && title.text === cells[0] && body.text === cells[1]) return { prose: row };
  if (!titles) return { prose: body, source };

  const heading = title.text.trimEnd();
  const shift = heading.length + 1;
  const inBody = (start: number, end: number): Range =>
    shifted(body.sourceRange(start - shift, end - shift), bodyStart);
  const prose: Prose = {
    text: [heading, body.text].join('\n'),
    titles: [[0, heading.length], ...(body.titles ?? []).map((range) => shifted(range, shift))],
    sourceRange(start, end) {
      if (start >= shift) return inBody(start, end);
      const range = title.sourceRange(start, Math.min(end, heading.length));
      return end > shift ? [range[0], inBody(shift, end)[1]] : range;
    },
  };
  return { prose, source };
}

const shifted = ([start, end]: Range, by: number): Range => [start + by, end + by];
