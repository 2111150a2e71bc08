/** Prints figures, each beside its target. */

export type Target = { least: number } | { most: number };

/** The lines of the figures that missed their targets. */
export const misses: string[] = [];

export const figure = (value: number): string => value.toFixed(Math.abs(value) < 20 ? 1 : 0);

export function report(name: string, value: number, unit: string, target?: Target, remark = ''): void {
  const isMet = !target || ('least' in target ? value >= target.least : value <= target.most);
  const wanted = !target ? '' : 'least' in target ? `at least ${target.least}` : `at most ${target.most}`;
  const shown = unit === '×' ? value.toFixed(2) : figure(value);
  const cells = [name.padEnd(62), `${shown.padStart(7)} ${unit.padEnd(2)}`, wanted.padEnd(12), isMet ? '    ' : 'MISS'];
  console.log([...cells, remark].join('  ').trimEnd());
  if (!isMet) misses.push(`${name}: ${shown} ${unit}, ${wanted}`);
}
