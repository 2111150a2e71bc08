import { extend, OFFSET } from '../hash';
import { grown } from './arrays';

/** A table as plain data, which a file can hold. */
export interface Strings {
  /** The UTF-16 code units of all strings. Those of string `id` run from `bounds[id]` to `bounds[id + 1]`. */
  readonly units: Uint16Array;
  readonly bounds: Int32Array;
  /** Open addressing with linear probing. A slot's low bits are an id plus one, and its high bits those of the hash. */
  readonly slots: Int32Array;
}

const MAX_LOAD_FACTOR = 0.7;
const EMPTY: Strings = { units: new Uint16Array(0), bounds: new Int32Array(1), slots: new Int32Array(1) };

const SCRATCH = new Uint16Array(512);

/** The code units of a text, at the start of `room` if they fit. By default, the next call overwrites them. */
export function unitsOf(text: string, room: Uint16Array = SCRATCH): Uint16Array {
  const { length } = text;
  const units = grown(room, length);
  for (let i = 0; i < length; i++) units[i] = text.charCodeAt(i);
  return units;
}

/**
 * Gives each distinct string a dense id. It can read a string from a stretch of code units, so that looking up a word
 * or a part of one allocates nothing.
 */
export class StringTable {
  size: number;
  private units: Uint16Array;
  private bounds: Int32Array;
  private slots: Int32Array;

  constructor({ units, bounds, slots } = EMPTY) {
    this.size = bounds.length - 1;
    this.units = units;
    this.bounds = bounds;
    this.slots = slots;
  }

  /** A table of distinct strings, whose ids are their indexes. */
  static of(texts: Iterable<string>): StringTable {
    const table = new StringTable();
    for (const text of texts) table.add(text);
    return table;
  }

  get strings(): Strings {
    const { size, units, bounds, slots } = this;
    return { units: units.subarray(0, bounds[size]), bounds: bounds.subarray(0, size + 1), slots };
  }

  /** The id of a string, or -1 if it is not in the table. */
  find(text: string): number {
    return this.findUnits(unitsOf(text), 0, text.length);
  }

  /** The id of a string, which is the next free one if the string is new. */
  add(text: string): number {
    const units = unitsOf(text);
    const id = this.findUnits(units, 0, text.length);
    return id < 0 ? this.append(units, text.length) : id;
  }

  findUnits(sought: Uint16Array, start: number, end: number): number {
    const { slots, units, bounds } = this;
    const code = hash(sought, start, end);
    const mask = slots.length - 1;
    for (let slot = code & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if ((slots[slot] ^ code) & ~mask) continue;
      const id = (slots[slot] & mask) - 1;
      let unit = bounds[id];
      let i = start;
      if (bounds[id + 1] - unit === end - start) while (i < end && units[unit++] === sought[i]) i++;
      if (i === end && unit === bounds[id + 1]) return id;
    }
    return -1;
  }

  /** The string with an id. It is passed as arguments, so it must be no longer than a word. */
  get(id: number): string {
    const units = this.units.subarray(this.bounds[id], this.bounds[id + 1]);
    return Reflect.apply(String.fromCharCode, null, units) as string;
  }

  all(): string[] {
    return Array.from({ length: this.size }, (_, id) => this.get(id));
  }

  /** Adds a string that the table lacks, and gives its id. */
  private append(added: Uint16Array, length: number): number {
    const id = this.size;
    const start = this.bounds[id];
    if (
      id + 1 > MAX_LOAD_FACTOR * this.slots.length ||
      id + 1 >= this.bounds.length ||
      start + length > this.units.length
    ) {
      this.makeRoom(start + length);
    }
    const { units } = this;
    for (let i = 0; i < length; i++) units[start + i] = added[i];
    this.bounds[++this.size] = start + length;
    this.place(id);
    return id;
  }

  private makeRoom(unitCount: number): void {
    this.units = grown(this.units, unitCount);
    this.bounds = grown(this.bounds, this.size + 2);
    if (this.size + 1 <= MAX_LOAD_FACTOR * this.slots.length) return;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let id = 0; id < this.size; id++) this.place(id);
  }

  private place(id: number): void {
    const { slots } = this;
    const code = hash(this.units, this.bounds[id], this.bounds[id + 1]);
    const mask = slots.length - 1;
    let slot = code & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = (code & ~mask) | (id + 1);
  }
}

/** The high bits are folded into the low ones that choose a slot. It is kept to 30 bits, a small integer. */
function hash(units: Uint16Array, start: number, end: number): number {
  let code = OFFSET;
  for (let i = start; i < end; i++) code = extend(code, units[i]);
  return (code ^ (code >>> 15)) & 0x3fffffff;
}
