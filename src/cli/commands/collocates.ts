import { CollocateList } from '../../core/keywords/collocates';
import { searchTerm } from '../../core/keywords/occurrences';
import type { Command } from '../command';
import { Corpus } from '../corpus';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { REPORT_OPTIONS, TERM_ARGUMENT, topOption, wholeNumber, type ReportOptions } from '../options';

export const command: Command<ReportOptions & { term: string; top: number; reach: number; minCount: number }> = {
  description: 'List the words that keep a term company, by logDice',
  argument: TERM_ARGUMENT,
  options: [
    topOption('collocates', 20),
    wholeNumber('--reach <words>', 'how far from the term a collocate may stand', 1, 100).default(5),
    wholeNumber('--min-count <count>', 'how often it must stand there').default(1),
    ...REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const list = new CollocateList(options.reach);
    await new Corpus(await engineWith(), options).forEach(inputs, (analysis) =>
      list.add(analysis, searchTerm(analysis, options.term)),
    );
    const collocates = list.top(options.top, options.minCount);
    await printReport(options.format, { columns: ['logDice', 'count', 'frequency', 'text'] }, collocates);
  },
};
