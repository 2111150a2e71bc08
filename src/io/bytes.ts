/** Reads a file or standard input, whole or line by line. */
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { checkSize } from './limits';
import { readableBytes, STANDARD_INPUT } from './own-output';

export { STANDARD_INPUT };

/** Small enough to spread a corpus evenly over the cores, and large enough to make handing it over cheap. */
export const CHUNK_BYTES = 256 * 1024;

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

export function chunksOf(path: string): Chunks {
  const size = readableBytes(path);
  return path === STANDARD_INPUT && size === Infinity ? process.stdin : fileChunks(path, size);
}

function* fileChunks(path: string, size: number): Generator<Buffer> {
  const file = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  try {
    for (let left = size; left > 0;) {
      const chunk = Buffer.allocUnsafeSlow(Math.min(left, CHUNK_BYTES));
      const length = readSync(file, chunk);
      if (length === 0) return;
      left -= length;
      yield chunk.subarray(0, length);
    }
  } finally {
    if (path !== STANDARD_INPUT) closeSync(file);
  }
}

/** All the bytes of a file. A pipe or a device has no size to ask for, so the limit is checked on the way too. */
export async function readBytes(path: string, chunks?: Chunks): Promise<Buffer> {
  const stats = path === STANDARD_INPUT ? undefined : statSync(path);
  checkSize(stats?.size ?? 0);
  if (stats?.isFile() && !chunks) return readableBytes(path) > 0 ? readFileSync(path) : Buffer.alloc(0);
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks ?? chunksOf(path)) {
    checkSize((size += chunk.length));
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

/** The first bytes of a stream, and the whole stream again. */
export async function peek(chunks: Chunks, size: number): Promise<[start: Buffer, all: Chunks]> {
  const iterator = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  let start: Buffer = Buffer.alloc(0);
  let next;
  while (start.length < size && !(next = await iterator.next()).done) start = Buffer.concat([start, next.value]);
  async function* all(): AsyncGenerator<Buffer> {
    try {
      yield start;
      for (let next; !(next = await iterator.next()).done;) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return [start, all()];
}

export interface Line {
  readonly line: number;
  readonly bytes: Buffer;
}

const [LINE_FEED, RETURN] = [10, 13];

/** The lines that each chunk completes. They stay bytes, so that other threads can decode them and a bad one spoils no other. */
export async function* linesOf(chunks: Chunks, encoding: string): AsyncGenerator<Line[]> {
  const unit = (code: number): Buffer =>
    Buffer.from({ 'utf-16le': [code, 0], 'utf-16be': [0, code] }[encoding] ?? [code]);
  const [lineFeed, carriageReturn] = [unit(LINE_FEED), unit(RETURN)];
  let unfinished: Buffer[] = [];
  let size = 0;
  let line = 1;
  let isAfterReturn = false;
  for await (const chunk of chunks) {
    // A line end in UTF-16LE ends in a zero, which may open this chunk.
    const before = unfinished.at(-1)?.at(-1);
    unfinished.push(chunk);
    checkSize((size += chunk.length), line);
    if (![LINE_FEED, RETURN].some((code) => before === code || chunk.includes(code))) continue;
    const bytes = Buffer.concat(unfinished);
    const lines: Line[] = [];
    let start = 0;
    let [nextFeed, nextReturn] = [offsetOf(lineFeed, bytes, 0), offsetOf(carriageReturn, bytes, 0)];
    for (let end; (end = Math.min(nextFeed, nextReturn)) < bytes.length;) {
      const isSecondHalf = isAfterReturn && end === start && end === nextFeed;
      if (!isSecondHalf) lines.push({ line: line++, bytes: bytes.subarray(start, end) });
      isAfterReturn = end === nextReturn;
      start = end + lineFeed.length;
      if (isAfterReturn) nextReturn = offsetOf(carriageReturn, bytes, start);
      else nextFeed = offsetOf(lineFeed, bytes, start);
    }
    unfinished = [bytes.subarray(start)];
    size = bytes.length - start;
    yield lines;
  }
  if (size > 0) yield [{ line, bytes: Buffer.concat(unfinished) }];
}

/** Where a code unit next stands, or the length of the bytes. */
function offsetOf(unit: Buffer, bytes: Buffer, from: number): number {
  let at = bytes.indexOf(unit, from);
  while (at > 0 && at % unit.length !== 0) at = bytes.indexOf(unit, at + 1);
  return at < 0 ? bytes.length : at;
}
