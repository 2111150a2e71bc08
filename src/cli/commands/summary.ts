import { DEFAULT_SENTENCES } from '../../core/keywords/summary';
import { summaryResult } from '../../results/summary';
import { topOption } from '../options';
import { perDocument } from '../per-document';

export const command = perDocument({
  description: 'List the key sentences of each document, in text order',
  options: [topOption('sentences', DEFAULT_SENTENCES)],
  result: (analysis, { top }: { top: number }, _document, engine) => summaryResult(engine, analysis, top),
  layout: () => ({
    columns: ['rank', 'start', 'end', 'text'],
    rows: ({ sentences }) => sentences.map(({ rank, range: [start, end], text }) => ({ rank, start, end, text })),
  }),
});
