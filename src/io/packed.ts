/**
 * A file of plain data with typed arrays in it, which loads without copying them: the length of a header, the header as
 * JSON, and the arrays' bytes. `v8.serialize` would do this too, but an older Node cannot read what a newer one wrote.
 */

const TYPES = { Uint8Array, Uint16Array, Int32Array, Float32Array, Float64Array };
const ALIGNMENT = 8;

/** What stands for an array in the header. */
interface Place {
  readonly type: keyof typeof TYPES;
  readonly offset: number;
  readonly length: number;
}

const padded = (bytes: Uint8Array, fill: number): Buffer =>
  Buffer.concat([bytes, Buffer.alloc(-bytes.length & (ALIGNMENT - 1), fill)]);

export function pack(data: object): Buffer {
  const arrays: Buffer[] = [];
  let size = 0;
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const place = { type: value.constructor.name, offset: size, length: (value as Uint8Array).length };
    arrays.push(padded(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), 0));
    size += arrays[arrays.length - 1].length;
    return place;
  });
  const header = padded(Buffer.from(json), ' '.charCodeAt(0));
  return Buffer.concat([new Uint8Array(Float64Array.of(header.length).buffer), header, ...arrays]);
}

export function unpack(bytes: Buffer): unknown {
  const start = ALIGNMENT + bytes.readDoubleLE();
  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || Array.isArray(value)) return value;
    const { type, offset, length } = value as Place;
    if (type) return new TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + start + offset, length);
    return Object.fromEntries(Object.entries(value!).map(([name, inner]) => [name, revive(inner)]));
  };
  return revive(JSON.parse(bytes.toString('utf8', ALIGNMENT, start)));
}
