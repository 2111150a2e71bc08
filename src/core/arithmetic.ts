/** Sums, means and probabilities that several features need. */

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The inner product of two vectors. */
export function inner(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The probability that belongs to log odds. */
export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Turns log scores into probabilities that sum to one. */
export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

/** The logarithm of the sum of some numbers, from their logarithms. */
export function logSumExp(logs: readonly number[]): number {
  const most = Math.max(...logs);
  return most + Math.log(sum(logs.map((log) => Math.exp(log - most))));
}

const LOGS = new Float64Array(1024).map((_, n) => Math.log(n));

/** The natural logarithm, from a table for the small whole numbers that most counts are. */
export function logOf(value: number): number {
  const index = value & (LOGS.length - 1);
  return index === value ? LOGS[index] : Math.log(value);
}
