/** The 32-bit FNV-1a hash of UTF-16 code units. Stored models depend on it. */

export const OFFSET = 0x811c9dc5 | 0;

export function extend(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 0x01000193);
}

export function hashOf(text: string): number {
  let hash = OFFSET;
  for (let i = 0; i < text.length; i++) hash = extend(hash, text.charCodeAt(i));
  return hash;
}
