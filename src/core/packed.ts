/**
 * A file of plain data with typed arrays in it, which loads without copying them: the length of a header, the header as
 * JSON, and the arrays' bytes. `v8.serialize` would do this too, but an older Node cannot read what a newer one wrote.
 */

const TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array, Float64Array };
const ALIGNMENT = 8;

/** What stands for an array in the header. */
interface Place {
  readonly type: keyof typeof TYPES;
  readonly offset: number;
  readonly length: number;
}

const padded = (length: number): number => length + (-length & (ALIGNMENT - 1));

export function pack(data: object): Uint8Array {
  const arrays: [offset: number, bytes: Uint8Array][] = [];
  let size = 0;
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const place = { type: value.constructor.name, offset: size, length: (value as Uint8Array).length };
    arrays.push([size, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)]);
    size += padded(value.byteLength);
    return place;
  });
  const header = new TextEncoder().encode(json);
  const start = ALIGNMENT + padded(header.length);
  const bytes = new Uint8Array(start + size);
  new DataView(bytes.buffer).setFloat64(0, header.length, true);
  bytes.set(header, ALIGNMENT);
  for (const [offset, array] of arrays) bytes.set(array, start + offset);
  return bytes;
}

export function unpack(file: Uint8Array): unknown {
  // A file that came in a message may start anywhere in its buffer.
  const bytes = file.byteOffset % ALIGNMENT === 0 ? file : new Uint8Array(file);
  const headerLength = new DataView(bytes.buffer).getFloat64(bytes.byteOffset, true);
  const start = ALIGNMENT + padded(headerLength);
  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || Array.isArray(value)) return value;
    const { type, offset, length } = value as Place;
    if (type) return new TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + start + offset, length);
    return Object.fromEntries(Object.entries(value!).map(([name, inner]) => [name, revive(inner)]));
  };
  return revive(JSON.parse(new TextDecoder().decode(bytes.subarray(ALIGNMENT, ALIGNMENT + headerLength))));
}
