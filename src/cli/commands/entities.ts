import { entitiesResult } from '../../results/entities';
import { perDocument } from '../per-document';

export const command = perDocument({
  description: 'List the people, places and organisations of each document, the most mentioned first',
  options: [],
  result: (analysis, _options, _document, engine) => entitiesResult(engine, analysis),
  layout: () => ({
    columns: ['count', 'type', 'name', 'aliases'],
    rows: ({ entities }) =>
      entities.map(({ text, type, aliases, ranges }) => ({
        count: ranges.length,
        type,
        name: text,
        aliases: aliases.join('; '),
      })),
    ifEmpty: 'No names were found.',
  }),
});
