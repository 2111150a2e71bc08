import { Option } from 'commander';
import { byGrade, readabilityOf } from '../../core/writing/readability';
import { registerOf } from '../../core/writing/register';
import type { Command } from '../command';
import { Corpus } from '../corpus';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { REPORT_OPTIONS, type ReportOptions } from '../options';

export const command: Command<ReportOptions & { hardestFirst?: boolean }> = {
  description: 'Sort documents by their reading grade, the easiest first',
  options: [new Option('--hardest-first', 'sort the other way'), ...REPORT_OPTIONS],
  async run(inputs, options) {
    const rows: { grade: number | null }[] = [];
    await new Corpus(await engineWith('readability'), options).forEach(inputs, (analysis, { id }) => {
      const { grade, level, reasons } = readabilityOf(analysis);
      const row = { id, grade, level, words: analysis.tokens.count, register: registerOf(analysis), reasons };
      rows.push(row);
    });
    rows.sort(byGrade(options.hardestFirst));
    await printReport(options.format, { columns: ['grade', 'level', 'words', 'register', 'id'] }, rows);
  },
};
