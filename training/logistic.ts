/** Logistic regression on named features, by AdaGrad. */
import { sigmoid } from '../src/core/arithmetic';

export type Features = ReadonlyMap<string, number>;

/** Gives a function from features to log odds. A target may lie between 0 and 1. */
export function fitLogistic(
  examples: readonly (readonly [Features, target: number])[],
): (features: Features) => number {
  const ids = new Map<string, number>();
  const rows = examples.map(([features, target]) => ({
    columns: Int32Array.from(features.keys(), (name) => ids.get(name) ?? ids.set(name, ids.size).size - 1),
    values: Float64Array.from(features.values()),
    target,
  }));
  const [weights, squares] = [new Float64Array(ids.size), new Float64Array(ids.size)];
  // A stride that shares no factor with the length visits every example, and not in the order of the alphabet.
  const stride = 1_000_003;
  for (let step = 0; step < 8 * rows.length; step++) {
    const { columns, values, target } = rows[(step * stride) % rows.length];
    let odds = 0;
    for (let i = 0; i < columns.length; i++) odds += weights[columns[i]] * values[i];
    const error = sigmoid(odds) - target;
    for (let i = 0; i < columns.length; i++) {
      const gradient = error * values[i] + 0.001 * weights[columns[i]];
      squares[columns[i]] += gradient ** 2;
      weights[columns[i]] += (-0.25 * gradient) / Math.sqrt(squares[columns[i]] + 0.05);
    }
  }
  return (features) => {
    let odds = 0;
    for (const [name, value] of features) if (ids.has(name)) odds += weights[ids.get(name)!] * value;
    return odds;
  };
}
