/** Reads a stream of bytes, whole or line by line. */
import { bytesOf, concatenated } from '../host/bytes';
import type { Chunks, FileSystem } from '../host/host';
import type { Uri } from '../host/uris';
import { checkSize } from './limits';

/** All the bytes of a file, or of its `chunks` if reading has begun. A pipe has no size, so it is checked on the way. */
export async function readBytes(files: FileSystem, uri: Uri, chunks?: Chunks): Promise<Uint8Array> {
  checkSize((await files.stat(uri))?.size ?? 0);
  return bytesOf(chunks ?? files.read(uri), checkSize);
}

/** The first bytes of a stream, and the whole stream again. */
export async function peek(chunks: Chunks, size: number): Promise<[start: Uint8Array, all: Chunks]> {
  const iterator = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  let start: Uint8Array = new Uint8Array(0);
  let next;
  while (start.length < size && !(next = await iterator.next()).done) start = concatenated([start, next.value]);
  async function* all(): AsyncGenerator<Uint8Array> {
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
  readonly bytes: Uint8Array;
}

const [LINE_FEED, RETURN] = [10, 13];

/** The lines that each chunk completes. They stay bytes, so that other threads can decode them and a bad one spoils no other. */
export async function* linesOf(chunks: Chunks, encoding: string): AsyncGenerator<Line[]> {
  const width = encoding.startsWith('utf-16') ? 2 : 1;
  const lowByte = Number(encoding === 'utf-16be');
  /** Where a code unit next stands, or the length of the bytes. */
  const offsetOf = (code: number, bytes: Uint8Array, from: number): number => {
    let at = bytes.indexOf(code, from);
    while (width === 2 && at >= 0 && (at % 2 !== lowByte || bytes[at ^ 1] !== 0)) at = bytes.indexOf(code, at + 1);
    return at < 0 ? bytes.length : at - lowByte;
  };
  let unfinished: Uint8Array[] = [];
  let size = 0;
  let line = 1;
  let isAfterReturn = false;
  for await (const chunk of chunks) {
    // A chunk may end in the middle of a code unit.
    const bytes = size % width === 0 ? chunk : concatenated([...unfinished.splice(-1), chunk]);
    size -= bytes.length - chunk.length;
    const lines: Line[] = [];
    let start = 0;
    let [nextFeed, nextReturn] = [offsetOf(LINE_FEED, bytes, 0), offsetOf(RETURN, bytes, 0)];
    for (let end; (end = Math.min(nextFeed, nextReturn)) < bytes.length; [unfinished, size] = [[], 0]) {
      const isSecondHalf = isAfterReturn && size + end === start && end === nextFeed;
      checkSize(size + end - start, line);
      if (!isSecondHalf) lines.push({ line: line++, bytes: concatenated([...unfinished, bytes.subarray(start, end)]) });
      isAfterReturn = end === nextReturn;
      start = end + width;
      if (isAfterReturn) nextReturn = offsetOf(RETURN, bytes, start);
      else nextFeed = offsetOf(LINE_FEED, bytes, start);
    }
    checkSize((size += bytes.length - start), line);
    const whole = bytes.length - (size % width);
    unfinished.push(...[bytes.subarray(start, whole), bytes.subarray(whole)].filter(({ length }) => length > 0));
    if (lines.length > 0) yield lines;
  }
  if (size > 0) yield [{ line, bytes: concatenated(unfinished) }];
}
