import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { Option } from 'commander';
import { BijoyConversion } from '../../core/bijoy/conversion';
import { ShobdoError } from '../../core/errors';
import { counted } from '../../core/wording';
import { DOUBTS } from '../../core/writing/cholito';
import { lineAt } from '../../io/decode';
import { rewriteFile } from '../../io/rewrite';
import { isFolder, type InputOptions } from '../../io/sources';
import { CholitoConversion } from '../../io/to-cholito';
import type { Command } from '../command';
import { files } from '../files';
import { engineWith } from '../host';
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
  async run(inputs, options) {
    const { from, to, ansi } = options;
    if (!from && !to)
      throw new ShobdoError('invalid-argument', 'say which way to convert: --from bijoy, --to bijoy, or --to cholito.');
    const engine = await engineWith(to === 'cholito' ? 'cholito' : 'bijoy');
    for (const { uri, path } of inputs) {
      try {
        if (await isFolder(files, uri))
          throw new ShobdoError('invalid-argument', 'this is a folder. Convert its files one at a time.');
        const bijoy = new BijoyConversion(from ? 'unicode' : 'bijoy', engine);
        const cholito = to === 'cholito' ? new CholitoConversion(engine) : undefined;
        const text = await rewriteFile(files, uri, options, cholito ?? bijoy, ansi ? 'windows-1252' : 'utf-8');
        await write(ansi ? toAnsi(text) : text);
        if (bijoy.left.size > 0) report(`${path}: ${describe(bijoy)}`);
        for (const { line, text: word, reason } of cholito?.left ?? [])
          report(`${path}:${line}: left “${word}”, which ${DOUBTS[reason]}.`);
      } catch (error) {
        reportError(error, path);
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
      throw new ShobdoError('invalid-argument', message, { line: lineAt(text, text.indexOf(character)) });
    }
  }
  return encode(text);
}
