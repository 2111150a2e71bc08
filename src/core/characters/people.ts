import { derived } from '../analysis';
import { entitiesOf } from '../names/entities';
import type { Entity } from '../names/name';

/** The people of a text, the most mentioned first. */
export const peopleOf = derived((analysis): readonly Entity[] =>
  entitiesOf(analysis).filter(({ type }) => type === 'person'),
);
