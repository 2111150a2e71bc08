import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { Option } from 'commander';
import { BijoyConversion } from '../../core/bijoy/conversion';
import { counted } from '../../core/wording';
import { lineAt } from '../../io/decode';
import { describeErrors, InputError } from '../../io/input-error';
import { createEngine } from '../../io/models';
import { rewriteFile } from '../../io/rewrite';
import { isFolder, type InputOptions } from '../../io/sources';
import type { Command } from '../command';
import { FILE_OPTIONS } from '../options';
import { report, reportError, write } from '../terminal';

export const command: Command<InputOptions & { from?: string; to?: string; ansi?: boolean }> = {
  description: 'Convert the text of a file, and print the file with nothing else changed',
  options: [
    new Option('--from <kind>', 'turn this into Unicode Bangla').choices(['bijoy']).conflicts('to'),
    new Option('--to <kind>', 'turn Unicode Bangla into this').choices(['bijoy', 'cholito']),
    new Option('--ansi', 'write Windows-1252, as Bijoy programs expect, and not UTF-8').conflicts('from'),
    ...FILE_OPTIONS,
  ],
  async run(paths, options) {
    const { from, to, ansi } = options;
    if (!from && !to) throw new InputError('say which way to convert: --from bijoy, --to bijoy, or --to cholito.');
    const engine = createEngine();
    const cholito = to === 'cholito' ? (await import('../to-cholito')).toCholito(engine) : undefined;
    for (const path of paths) {
      try {
        if (isFolder(path)) throw new InputError('this is a folder. Convert its files one at a time.');
        const bijoy = new BijoyConversion(from ? 'unicode' : 'bijoy', engine);
        const text = await rewriteFile(path, options, cholito ?? bijoy, ansi ? 'windows-1252' : 'utf-8');
        await write(ansi ? toAnsi(text) : text);
        if (bijoy.left.size > 0) report(`${path}: ${describe(bijoy)}`);
      } catch (error) {
        describeErrors(error, path).forEach(reportError);
      }
    }
  },
};

function describe({ to, words, left }: BijoyConversion): string {
  const rest = to === 'bijoy' ? 'Set these in another font, or they will show as Bangla' : 'These stay as they are';
  return `converted ${counted(words, 'word')}. ${rest}: ${[...left].join(' ')}`;
}

function toAnsi(text: string): Uint8Array {
  const encode = createSinglebyteEncoder('windows-1252');
  for (const character of new Set(text)) {
    try {
      encode(character);
    } catch {
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      const message = `Windows-1252 has no "${character}" (U+${code}). Take it out, or leave out --ansi.`;
      throw new InputError(message, lineAt(text, text.indexOf(character)));
    }
  }
  return encode(text);
}
