export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle around its centre. */
export type Box = Point & Size;

export function overlap(a: Box, b: Box, gap = 0): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;
}

/** Steps of this angle never repeat a direction. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
