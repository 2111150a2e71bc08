/**
 * Linear-time work on columns of whole numbers. Plain loops are several times faster here than `map`. The columns are
 * pooled, so `slice` one that is to leave `graph`.
 */
import { pooledInt32 } from '../text/arrays';

/** 0, 1, 2 and so on. */
export function indexes(count: number): Int32Array {
  const column = pooledInt32(count);
  for (let i = 0; i < count; i++) column[i] = i;
  return column;
}

/** `values[place]` for each place. */
export function pick(values: Int32Array, places: Int32Array): Int32Array {
  const column = pooledInt32(places.length);
  for (let i = 0; i < places.length; i++) column[i] = values[places[i]];
  return column;
}

/** The place of each item in a list of distinct items, which are less than `limit`. */
export function placesOf(items: Int32Array, limit: number): Int32Array {
  const places = pooledInt32(limit);
  for (let i = 0; i < items.length; i++) places[items[i]] = i;
  return places;
}

/** The greatest number, or 0 if none is greater. */
export function greatest(column: Int32Array): number {
  let most = 0;
  for (let i = 0; i < column.length; i++) most = Math.max(most, column[i]);
  return most;
}

export interface Groups {
  readonly items: Int32Array;
  /** The items with key `k` are those from `offsets[k]` up to, and without, `offsets[k + 1]`. */
  readonly offsets: Int32Array;
}

/** A stable counting sort by `keys[item]`, which must be at least 0 and less than `limit`. */
export function sortBy(unsorted: Int32Array, keys: Int32Array, limit: number): Groups {
  const offsets = pooledInt32(limit + 1);
  for (let i = 0; i < unsorted.length; i++) offsets[keys[unsorted[i]]]++;
  for (let key = 1; key <= limit; key++) offsets[key] += offsets[key - 1];
  const items = pooledInt32(unsorted.length);
  for (let i = unsorted.length - 1; i >= 0; i--) items[--offsets[keys[unsorted[i]]]] = unsorted[i];
  return { items, offsets };
}
