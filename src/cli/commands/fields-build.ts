import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_FIELD_OPTIONS, type FieldOptions } from '../../core/corpus/fields/build';
import { dictionaryToRebuild } from '../../io/corpus/dictionary-file';
import { rebuild } from '../../io/corpus/rebuild';
import { writeFileAtomic } from '../../io/kept-file';
import type { Command } from '../command';
import { files, outputAt } from '../files';
import { engineWith } from '../host';
import { INDEX_OPTIONS, Indexer, type IndexFlags } from '../indexed';
import { wholeNumber } from '../options';
import { withProgress } from '../progress';
import { printable } from '../terminal';

const { alpha, weights, rounds } = DEFAULT_FIELD_OPTIONS;

export const command: Command<IndexFlags & FieldOptions & { out: string }> = {
  description: 'Build a dictionary of field terms from sub-folders or labels, and keep the edits in it',
  options: [
    new Option('-o, --out <file>', 'the dictionary to write or rebuild').makeOptionMandatory(),
    new Option('--alpha <share>', 'how much of a term a field must hold').default(alpha).argParser(parseAlpha),
    new Option('--weights <title,abstract,body>', 'the weights of the parts of a document')
      .default(weights, Object.values(weights).join())
      .argParser(parseWeights),
    wholeNumber('--rounds <count>', 'the most rounds of Power Link; 0 gives the seed dictionary', 0).default(rounds),
    ...INDEX_OPTIONS,
  ],
  async run(inputs, options) {
    const out = outputAt(options.out);
    await dictionaryToRebuild(files, out);
    const index = await new Indexer(await engineWith(), inputs, options).index({ corrects: true });
    const { text, summary } = await withProgress('Linking terms', (progress) =>
      rebuild(files, out, index, options, progress),
    );
    await writeFileAtomic(files, out, text);
    console.error(`${printable(options.out)}: ${summary}`);
  },
};

function parseAlpha(typed: string): number {
  const share = Number(typed);
  if (share > 0.5 && share <= 1) return share;
  throw new InvalidArgumentError('Give a number above 0.5 and up to 1.');
}

function parseWeights(typed: string): FieldOptions['weights'] {
  const numbers = typed.split(',').map(Number);
  const [title, abstract, body] = numbers;
  if (numbers.length === 3 && numbers.every((weight) => weight > 0 && weight <= 1000)) return { title, abstract, body };
  throw new InvalidArgumentError('Give three numbers above 0 and up to 1000, such as 3,2,1.');
}
