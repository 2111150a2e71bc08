/** Chooses which of a report's highlights to draw. Fifty thousand decorations would stall the editor. */
import type { Range } from '../core/text/range';

export const TIERS = 3;
/** An unwrapped line counts as visible to its end, however long it is. */
const MAX_DECORATIONS = 3000;
const RULER_PARTS = 150;
/** With a mark in every part, the ruler of a novel would be one solid bar. */
const RULER_MARKS = 50;

/** The best fifth of the keywords is strongest, and the weaker half is faintest. */
function tierOf(rank: number, keywordCount: number): number {
  const place = rank / keywordCount;
  return place < 0.2 ? 0 : place < 0.5 ? 1 : 2;
}

const emptyTiers = (): Range[][] => Array.from({ length: TIERS }, () => []);

/** The highlights that touch some windows, which are in text order, by tier. */
export function highlightsIn(
  highlights: readonly number[],
  keywordCount: number,
  windows: readonly Range[],
): Range[][] {
  const tiers = emptyTiers();
  let i = 0;
  for (const [from, to] of windows) {
    while (highlights[i + 1] <= from) i += 3;
    for (let room = MAX_DECORATIONS; room > 0 && highlights[i] < to; room--, i += 3) {
      tiers[tierOf(highlights[i + 2], keywordCount)].push([highlights[i], highlights[i + 1]]);
    }
  }
  return tiers;
}

/** The best-ranked highlight in each of the parts of the text where keywords are thickest, by tier. */
export function rulerMarks(highlights: readonly number[], keywordCount: number): Range[][] {
  const length = highlights.at(-2) ?? 0;
  const parts = new Map<number, { best: number; weight: number }>();
  for (let i = 0; i < highlights.length; i += 3) {
    const index = Math.floor((RULER_PARTS * highlights[i]) / length);
    const part = parts.get(index) ?? { best: i, weight: 0 };
    if (highlights[i + 2] < highlights[part.best + 2]) part.best = i;
    part.weight += TIERS - tierOf(highlights[i + 2], keywordCount);
    parts.set(index, part);
  }
  const tiers = emptyTiers();
  for (const { best } of [...parts.values()].sort((a, b) => b.weight - a.weight).slice(0, RULER_MARKS)) {
    tiers[tierOf(highlights[best + 2], keywordCount)].push([highlights[best], highlights[best + 1]]);
  }
  return tiers;
}

/** A highlight is drawn over the selection, so it gives way where it would hide the start or the end of one. */
export function hidesSelection([start, end]: Range, selections: readonly Range[]): boolean {
  return selections.some(([from, to]) => from < to && ((start <= from && from < end) || (start < to && to <= end)));
}
