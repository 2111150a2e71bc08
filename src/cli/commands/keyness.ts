import { Option } from 'commander';
import { countsOf, generalBangla, keyness } from '../../core/corpus/keyness';
import { ShobdoError } from '../../core/errors';
import type { Command } from '../command';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { documentsCalled, INDEX_REPORT_OPTIONS, Indexer, placeOf, type IndexFlags } from '../indexed';
import { topOption, type ReportOptions } from '../options';

export const command: Command<ReportOptions & IndexFlags & { top: number; of?: string; against?: string }> = {
  description: 'List the words that set documents apart from others, or from general Bangla',
  options: [
    new Option('--of <part>', 'an id, a field, a file or a folder, to compare with the rest of the input'),
    new Option('--against <path>', 'the corpus to compare the input with (default: general Bangla)').conflicts('of'),
    topOption('words', 30),
    ...INDEX_REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const indexer = new Indexer(await engineWith(), inputs, options);
    const corpus = await indexer.read();
    const own = options.of === undefined ? corpus.documents : documentsCalled(corpus, options.of);
    if (own.length === 0)
      throw new ShobdoError('invalid-argument', `the input has no id, field, file or folder called "${options.of}".`);

    // The documents themselves are no part of what they are compared with, even if it holds their files.
    const others = options.against ? await indexer.readBeside(corpus, options.against) : corpus.documents;
    const places = new Set(own.map(placeOf));
    const rest = others.filter((member) => !places.has(placeOf(member)));
    const isGeneral = options.of === undefined && !options.against;
    if (!isGeneral && rest.length === 0)
      throw new ShobdoError('invalid-argument', 'no other document is left to compare with.');

    const { terms } = corpus;
    const reference = isGeneral ? generalBangla(indexer.engine, terms) : countsOf(rest, terms);
    const rows = keyness(terms, countsOf(own, terms), reference, options.top).map((row) => ({
      ...row,
      term: undefined,
    }));
    await printReport(options.format, { columns: ['g2', 'logRatio', 'count', 'referenceCount', 'text'] }, rows);
  },
};
