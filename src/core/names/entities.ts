import { derived } from '../analysis';
import { grouped } from '../tally';
import { mentionsOf } from './mentions';
import type { Entity } from './name';

/** Who and what a document names, the most mentioned first. */
export const entitiesOf = derived((analysis): readonly Entity[] =>
  [...grouped(mentionsOf(analysis), ({ span }) => analysis.label(span))]
    .map(([text, mentions]) => ({
      text,
      type: mentions[0].type,
      aliases: [],
      mentions: mentions.map(({ span }) => span),
    }))
    .sort((a, b) => b.mentions.length - a.mentions.length),
);
