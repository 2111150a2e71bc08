/** Results with an item for each word or edge of a long text, which would take gigabytes as one string of JSON. */

const SLICE = 10_000;

/** A list whose items are made only as they are asked for. */
export class LazyList<Item> {
  constructor(
    readonly length: number,
    readonly at: (index: number) => Item,
  ) {}

  slice(start: number, end: number): Item[] {
    const items: Item[] = [];
    for (let i = start; i < Math.min(end, this.length); i++) items.push(this.at(i));
    return items;
  }

  toJSON(): Item[] {
    return this.slice(0, this.length);
  }
}

const isLong = (value: unknown): value is unknown[] | LazyList<unknown> =>
  (Array.isArray(value) || value instanceof LazyList) && value.length > SLICE;

/** What `JSON.stringify` gives for a record, in pieces. Its long lists come a slice at a time. */
export function jsonPieces(record: object): string[] {
  if (!Object.values(record).some(isLong)) return [JSON.stringify(record)];
  const pieces: string[] = [];
  for (const [name, value] of Object.entries(record)) {
    if (value === undefined) continue;
    pieces.push(`${pieces.length === 0 ? '{' : ','}${JSON.stringify(name)}:`);
    if (!isLong(value)) pieces.push(JSON.stringify(value));
    else {
      for (let start = 0; start < value.length; start += SLICE) {
        pieces.push(start === 0 ? '[' : ',', JSON.stringify(value.slice(start, start + SLICE)).slice(1, -1));
      }
      pieces.push(']');
    }
  }
  return [...pieces, '}'];
}
