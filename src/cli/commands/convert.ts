import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { Option } from 'commander';
import { fromBijoy, toBijoy } from '../../core/text/bijoy/convert';
import { lineAt } from '../../io/decode';
import { describeErrors, InputError } from '../../io/input-error';
import { rewriteFile, type Conversion } from '../../io/rewrite';
import { isFolder, type InputOptions } from '../../io/sources';
import type { Command } from '../command';
import { FILE_OPTIONS } from '../options';
import { reportError, write } from '../terminal';

const FROM: Readonly<Record<string, Conversion>> = { bijoy: fromBijoy };
const TO: Readonly<Record<string, Conversion>> = { bijoy: toBijoy };
const CHOLITO = 'cholito';

export const command: Command<InputOptions & { from?: string; to?: string; ansi?: boolean }> = {
  description: 'Convert the text of a file, and print the file with nothing else changed',
  options: [
    new Option('--from <kind>', 'turn this into Unicode Bangla').choices(Object.keys(FROM)).conflicts('to'),
    new Option('--to <kind>', 'turn Unicode Bangla into this').choices([...Object.keys(TO), CHOLITO]),
    new Option('--ansi', 'write Windows-1252, as Bijoy programs expect, and not UTF-8').conflicts('from'),
    ...FILE_OPTIONS,
  ],
  async run(paths, options) {
    const cholito = options.to === CHOLITO ? await import('../to-cholito') : undefined;
    const convert = cholito?.convert ?? (options.from ? FROM[options.from] : options.to && TO[options.to]);
    if (!convert) throw new InputError('say which way to convert: --from bijoy, --to bijoy, or --to cholito.');
    for (const path of paths) {
      try {
        if (isFolder(path)) throw new InputError('this is a folder. Convert its files one at a time.');
        const text = await rewriteFile(path, options, convert, cholito?.rewrite);
        await write(options.ansi ? toAnsi(text.replace(/^\uFEFF/, '')) : text);
      } catch (error) {
        describeErrors(error, path).forEach(reportError);
      }
    }
  },
};

function toAnsi(text: string): Uint8Array {
  const encode = createSinglebyteEncoder('windows-1252');
  for (const character of new Set(text)) {
    try {
      encode(character);
    } catch {
      const message = `Windows-1252 has no "${character}". Take it out, or leave out --ansi.`;
      throw new InputError(message, lineAt(text, text.indexOf(character)));
    }
  }
  return encode(text);
}
