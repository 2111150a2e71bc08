/** The files that people keep beside their texts: project files, dictionaries of field terms and classifiers. */
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText } from './decode';
import { InputError, naming } from './input-error';
import { checkSize } from './limits';

/** `advice` ends the message if the file is not Unicode text. `check` refuses a size in bytes. */
export function readKept(path: string, advice: string, check = checkSize): string {
  const stats = statSync(path);
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) throw new InputError('this is not a file.');
  check(stats.size);
  return decodeText(readFileSync(path), undefined, advice);
}

/** The text that a write would replace, which is empty for a new file. It throws if the write could not succeed. */
export function readBeforeWriting(path: string, advice: string): string {
  accessSync(dirname(path), constants.W_OK);
  if (!existsSync(path)) return '';
  accessSync(path, constants.W_OK);
  return readKept(path, advice);
}

/**
 * The earlier file stays whole until the new one is. The message of any error names the file. write-file-atomic is not
 * used, because it takes a write that a full disk cut short for a whole one.
 */
export function writeKept(path: string, text: string): void {
  naming(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    const target = old ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}`);
    // Ctrl+C in these few milliseconds would leave the draft behind, so the write goes on to its end.
    const ignore = (): void => {};
    process.on('SIGINT', ignore);
    try {
      writeFileSync(draft, old?.isFile() ? withLineEndsOf(path, text) : text, {
        flag: 'wx',
        flush: true,
        mode: old?.mode,
      });
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      process.off('SIGINT', ignore);
      rmSync(draft, { force: true });
    }
  });
}

/** Git checks files out with CRLF on Windows, and other line ends would show as a change to every line. */
function withLineEndsOf(path: string, text: string): string {
  return !text.includes('\r') && readFileSync(path).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
