import { derived, type Analysis } from '../analysis';
import { grouped } from '../tally';
import { firstIndex, type Span } from '../text/range';
import { mentionsOf } from './mentions';
import { TAG_TYPES, type Entity, type EntityTag } from './name';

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

/** By token, the index in `entitiesOf` of the entity that it names or helps to name, or -1. */
export const entityIndexesOf = derived((analysis): Int32Array => {
  const indexes = new Int32Array(analysis.tokens.count).fill(-1);
  entitiesOf(analysis).forEach(({ mentions }, index) => {
    for (const [first, last] of mentions) indexes.fill(index, first, last + 1);
  });
  return indexes;
});

/** The mention that a token is part of, and its entity. */
export function mentionAt(analysis: Analysis, token: number): { entity: Entity; span: Span } | undefined {
  const index = entityIndexesOf(analysis)[token] ?? -1;
  if (index < 0) return undefined;
  const entity = entitiesOf(analysis)[index];
  const { mentions } = entity;
  return { entity, span: mentions[firstIndex(mentions.length, (i) => mentions[i][1] >= token)] };
}

export function entityTag(analysis: Analysis, token: number): EntityTag {
  const mention = mentionAt(analysis, token);
  return mention ? `${mention.span[0] === token ? 'B' : 'I'}-${TAG_TYPES[mention.entity.type]}` : 'O';
}
