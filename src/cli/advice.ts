import type { Advice } from '../core/errors';

/** What a user of the command line can do about each kind of failure. */
export const ADVICE: Advice = {
  binary: () => 'Unpack it, or save it as .txt, .docx or .csv. For UTF-16 without a mark, give --encoding utf-16le.',
  'wrong-encoding': () =>
    'Name the encoding with --encoding. For a Bijoy (ANSI) file, run: shobdo convert --from bijoy --encoding windows-1252',
  bijoy: () => 'Convert it first: shobdo convert --from bijoy',
  'outside-prose': () => 'To read all of it, give --input-format txt.',
  'missing-column': ({ field }) => (field ? `Name it with --${field}-column.` : ''),
};
