/** Counts, groups and numbers things by their keys. */

/** Sums by key. */
export class Tally<Key> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }
}

/** How many of the items have each key, in the order in which the keys first occur. */
export function tallyOf<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Tally<Key> {
  const tally = new Tally<Key>();
  for (const item of items) tally.add(keyOf(item));
  return tally;
}

/** The items that have each key, in the same order. */
export function grouped<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  items.forEach((item, i) => {
    const key = keyOf(item, i);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

/** A number for each item, which is the same for equal items. They count from 0 by first occurrence. */
export function numbered<Item>(items: readonly Item[]): number[] {
  const numbers = new Map<Item, number>();
  return items.map((item) => numbers.get(item) ?? numbers.set(item, numbers.size).size - 1);
}
