import { Option } from 'commander';
import { FrequencyList, type FrequencyOptions } from '../../core/keywords/frequency';
import type { Command } from '../command';
import { Corpus } from '../corpus';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { REPORT_OPTIONS, topOption, type ReportOptions } from '../options';

export const command: Command<ReportOptions & FrequencyOptions & { top?: number }> = {
  description: 'Count the words of all the documents, the commonest first',
  options: [
    topOption('words (default: all)'),
    new Option('--by <unit>', 'count the forms of a word together or apart')
      .choices(['lemma', 'form'])
      .default('lemma'),
    new Option('--stop-words', 'list stop words too'),
    ...REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const list = new FrequencyList(options);
    await new Corpus(await engineWith(), options).forEach(inputs, (analysis) => list.add(analysis));
    await printReport(options.format, { columns: ['count', 'documents', 'perMillion', 'text'] }, list.top(options.top));
  },
};
