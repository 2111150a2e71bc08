/** Where the names of a document stand, as flags by token for the passes over all of them. */
import { derived } from '../../analysis';
import { mentionsOf } from '../../names/mentions';

/** A token outside all names has none of these. */
export const enum NameTag {
  Person = 1,
  Place = 2,
  Organisation = 4,
  /** The name has begun before this token, and goes on after it. */
  GoesLeft = 8,
  GoesRight = 16,
}

const TYPE_TAGS = { person: NameTag.Person, place: NameTag.Place, organisation: NameTag.Organisation } as const;

export const nameTagsOf = derived((analysis): Uint8Array => {
  const tags = new Uint8Array(analysis.tokens.count);
  for (const { span, type } of mentionsOf(analysis)) {
    const [first, last] = span;
    for (let i = first; i <= last; i++)
      tags[i] = TYPE_TAGS[type] | (i > first ? NameTag.GoesLeft : 0) | (i < last ? NameTag.GoesRight : 0);
  }
  return tags;
});
