/** Prints figures, each beside its target. */
import type { Cost } from './measure';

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

const MAX_TIME = 12;
const MAX_MEMORY = 10;
/** Less processor time than this, in milliseconds, is mostly chance. */
const TOO_SHORT = 50;
const NAME_WIDTH = 42;
const COST_WIDTH = 19;

export function reportHeading(sizes: readonly string[]): void {
  const cells = sizes.map((size) => size.padStart(COST_WIDTH));
  console.log(
    `\n${'ms (CPU ms) peak MB'.padEnd(NAME_WIDTH)}${cells.join('')}   CPU ≤ ${MAX_TIME}×  peak ≤ ${MAX_MEMORY}×`,
  );
}

/** The last of the costs is that of ten times the text of the one before. */
export function reportGrowth(name: string, costs: readonly Cost[], what: string): void {
  const [small, large] = costs.slice(-2);
  const [time, memory] = [large.cpu / small.cpu, large.peak / small.peak];
  const isMet = (time <= MAX_TIME || large.cpu < TOO_SHORT) && memory <= MAX_MEMORY;
  const cells = costs.map(({ time, cpu, peak }) =>
    `${figure(time)} (${figure(cpu)}) ${peak.toFixed(0).padStart(4)}`.padStart(COST_WIDTH),
  );
  const ratios = [time, memory].map((ratio) => `${ratio.toFixed(1)}×`.padStart(12));
  console.log(`${name.padEnd(NAME_WIDTH)}${cells.join('')}${ratios.join('')}${isMet ? '' : '  MISS'}`);
  if (!isMet) misses.push(`${name} on ${what}: ${time.toFixed(1)}× the time, ${memory.toFixed(1)}× the memory`);
}
