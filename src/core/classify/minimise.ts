/** Finds the minimum of a smooth function by L-BFGS (Nocedal 1980). */
import { inner } from '../arithmetic';

/** Gives the value at a point, and adds the gradient there to an array of zeros. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 8;
const MAX_STEPS = 100;
const TOLERANCE = 1e-5;

function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  return a.map((value, i) => value + factor * b[i]);
}

export function minimise(objective: Objective, start: readonly number[]): Float64Array {
  const at = (point: Float64Array): { point: Float64Array; value: number; gradient: Float64Array } => {
    const gradient = new Float64Array(point.length);
    return { point, value: objective(point, gradient), gradient };
  };
  const history: { move: Float64Array; change: Float64Array; curvature: number }[] = [];
  let here = at(Float64Array.from(start));
  for (let step = 0; step < MAX_STEPS; step++) {
    let direction = here.gradient;
    const factors = history.map(({ move, change, curvature }) => {
      const factor = inner(move, direction) / curvature;
      direction = plus(direction, -factor, change);
      return factor;
    });
    const [latest] = history;
    const scale = latest ? latest.curvature / inner(latest.change, latest.change) : 1 / (1 + Math.hypot(...direction));
    direction = direction.map((value) => value * scale);
    for (let i = history.length - 1; i >= 0; i--) {
      const { move, change, curvature } = history[i];
      direction = plus(direction, factors[i] - inner(change, direction) / curvature, move);
    }

    const slope = inner(here.gradient, direction);
    if (!(slope > TOLERANCE * (1 + Math.abs(here.value)))) break;
    let next = at(plus(here.point, -1, direction));
    for (
      let length = 0.5;
      !(Number.isFinite(next.value) && next.value <= here.value - 1e-4 * length * slope);
      length /= 2
    ) {
      if (length < TOLERANCE) return here.point;
      next = at(plus(here.point, -length, direction));
    }
    const move = plus(next.point, -1, here.point);
    const change = plus(next.gradient, -1, here.gradient);
    const curvature = inner(move, change);
    if (curvature > 0) history.unshift({ move, change, curvature });
    history.length = Math.min(history.length, MEMORY);
    here = next;
  }
  return here.point;
}
