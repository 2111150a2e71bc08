// Node's own `TextDecoder` reads Windows-1252 as Latin-1, which would lose Bijoy's vowel signs.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ShobdoError } from '../core/errors';
import { placesIn } from '../core/text/lines';

/** These would pass for text, or get a message that does not help. Each is known by its first bytes. */
const OTHER_FORMATS: readonly (readonly [signature: string, refusal: string])[] = [
  [
    '%PDF-',
    'this is a PDF, which holds glyphs and not text. Use the document that it was made from, or OCR, and save as .txt or .docx.',
  ],
  ['{\\rtf', 'this is Rich Text. Open it in a word processor and save it as .docx.'],
];

/** The encoding of a file that starts with these bytes. A byte order mark outranks the stated encoding. */
export function encodingOf(start: Uint8Array, stated = 'utf-8'): string {
  return getBOMEncoding(start) ?? stated;
}

/** The text of a file, without its byte order mark and with nothing else changed. It refuses what is not text. */
export function decodeText(bytes: Uint8Array, stated?: string): string {
  for (const [signature, refusal] of OTHER_FORMATS)
    if (startsWith(bytes, signature)) throw new ShobdoError('unsupported-format', refusal);
  const encoding = encodingOf(bytes, stated);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notText(legacyHookDecode(bytes, encoding), encoding);
  }
  if (isBinary(text)) throw notText(text, encoding);
  return text;
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  for (let i = 0; i < signature.length; i++) if (bytes[i] !== signature.charCodeAt(i)) return false;
  return true;
}

/** Exports from databases have a stray NUL now and then, but not one in a hundred characters. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 8000);
  return start.includes('\0') && 100 * (start.split('\0').length - 1) > start.length;
}

function notText(text: string, encoding: string): ShobdoError {
  const name = encoding.toUpperCase();
  if (text.includes('\0')) return new ShobdoError('binary', `this is binary data, not ${name} text.`);
  const line = lineAt(text, text.indexOf('\uFFFD'));
  return new ShobdoError('wrong-encoding', `the bytes are not ${name} text.`, { line });
}

/** The line of an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  return placesIn(text)(Math.max(0, offset)).line;
}
