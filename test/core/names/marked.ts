import { groupMentions } from '../../../src/core/names/entities';
import { engine } from '../../engine';

const TYPES = { '[': 'person', '{': 'place', '<': 'organisation' };
const NO_RULES = { merge: {}, separate: [], types: {}, ignore: [] };

/** Groups the names that a text marks as [person], {place} or <organisation>, so that the tagger has no say. */
export function entitiesIn(marked, rules = undefined) {
  const analysis = engine.analyse(marked.replace(/[[\]{}<>]/g, ''), { names: rules && { ...NO_RULES, ...rules } });
  const mentions = Array.from(marked.matchAll(/([[{<])[^\]}>]*./g), ({ 0: whole, 1: mark, index }, i) => {
    const start = index - 2 * i;
    return { span: [analysis.tokenAt(start), analysis.tokenAt(start + whole.length - 3)], type: TYPES[mark] };
  });
  return groupMentions(analysis, mentions);
}

/** Each entity as its label and its aliases. */
export const groupsIn = (marked, rules = undefined) =>
  entitiesIn(marked, rules)
    .map(({ text, aliases }) => [text, ...aliases].join(' = '))
    .join('; ');
