/** The files that people keep beside their texts: project files, dictionaries of field terms and classifiers. */
import { ShobdoError, withPathInErrors, type ErrorCode } from '../core/errors';
import { bytesOf } from '../host/bytes';
import type { FileSystem } from '../host/host';
import type { FileRef, Uri } from '../host/uris';
import { decodeText } from './decode';
import { checkSize } from './limits';

/** A kind of kept file. `expected` ends the message if the file is not Unicode text, and `check` refuses a size. */
export interface Kind {
  readonly code: ErrorCode;
  readonly expected: string;
  readonly check?: (bytes: number) => void;
}

export async function readStoredFile(
  files: FileSystem,
  uri: Uri,
  { code, expected, check = checkSize }: Kind,
): Promise<string> {
  const stat = await files.stat(uri);
  // Reading a pipe or a device might never end.
  if (stat && stat.type !== 'file') throw new ShobdoError('file-system', 'this is not a file.');
  check(stat?.size ?? 0);
  const bytes = await bytesOf(files.read(uri));
  try {
    return decodeText(bytes);
  } catch (error) {
    const { message, data } = error as ShobdoError;
    throw new ShobdoError(code, `${message} ${expected}`, data);
  }
}

/** The text that a write would replace, which is empty for a new file. It throws if the write could not succeed. */
export async function readBeforeWriting(files: FileSystem, uri: Uri, kind: Kind): Promise<string> {
  await files.checkWritable(uri);
  return (await files.stat(uri)) ? readStoredFile(files, uri, kind) : '';
}

/** It keeps the old file's line ends: git checks files out with CRLF on Windows. Any error names the file. */
export function writeFileAtomic(files: FileSystem, { uri, path }: FileRef, text: string): Promise<void> {
  return withPathInErrors(path, async () => {
    const old = (await files.stat(uri))?.type === 'file' && !text.includes('\r') && (await bytesOf(files.read(uri)));
    await files.write(
      uri,
      old && new TextDecoder().decode(old).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text,
    );
  });
}
