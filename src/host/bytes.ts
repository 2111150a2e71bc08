import type { Chunks } from './host';

export function concatenated(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const bytes = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  parts.reduce((offset, part) => (bytes.set(part, offset), offset + part.length), 0);
  return bytes;
}

/** All the bytes of a stream. `check` may refuse their number on the way. */
export async function bytesOf(chunks: Chunks, check?: (size: number) => void): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    check?.((size += chunk.length));
    parts.push(chunk);
  }
  return concatenated(parts);
}
