import { Option } from 'commander';
import { ShobdoError } from '../../core/errors';
import {
  concordance,
  CONCORDANCE_ORDERS,
  sortConcordance,
  type ConcordanceLine,
  type ConcordanceOrder,
} from '../../core/keywords/concordance';
import { searchTerm } from '../../core/keywords/occurrences';
import type { Command } from '../command';
import { Corpus } from '../corpus';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { REPORT_OPTIONS, TERM_ARGUMENT, wholeNumber, type ReportOptions } from '../options';

const MAX_LINES = 3_000_000;
const COPIED_AT_ONCE = 1000;

export const command: Command<ReportOptions & { term: string; width: number; sort: ConcordanceOrder }> = {
  description: 'List each occurrence of a term with the words around it',
  argument: TERM_ARGUMENT,
  options: [
    wholeNumber('--width <words>', 'how many words to show on each side', 0, 100).default(6),
    new Option('--sort <order>', 'by place in the text, or by the neighbours on one side')
      .choices(CONCORDANCE_ORDERS)
      .default('position'),
    ...REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const lines: (ConcordanceLine & { id: string | number })[] = [];
    await new Corpus(await engineWith(), options).forEach(inputs, (analysis, { id }) => {
      const spans = searchTerm(analysis, options.term);
      if (lines.length + spans.length > MAX_LINES) {
        throw new ShobdoError(
          'too-large',
          `the concordance has over ${MAX_LINES / 1e6} million lines. Work on smaller parts.`,
        );
      }
      for (let from = 0; from < spans.length; from += COPIED_AT_ONCE) {
        const found = concordance(analysis, spans.slice(from, from + COPIED_AT_ONCE), options.width);
        // A copy lets go of the document, which a slice of its text would keep in memory.
        for (const { left, match, right, range, sortKeys } of structuredClone(found)) {
          lines.push({ id, range: [range[0], range[1]], left, match, right, sortKeys });
        }
      }
    });
    const records = sortConcordance(lines, options.sort).map(({ id, range, left, match, right }) => {
      return { id, range, start: range[0], left, match, right };
    });
    await printReport(
      options.format,
      { columns: ['id', 'start', 'left', 'match', 'right'], toRight: ['left'] },
      records,
    );
  },
};
