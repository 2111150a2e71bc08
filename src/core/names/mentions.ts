import { derived } from '../analysis';
import type { Mention } from './name';

/** The names in a document, in the order of the text. They never overlap. */
export const mentionsOf = derived((analysis): readonly Mention[] => {
  const mentions: Mention[] = [];
  analysis.readings.forEach(({ isName, lexeme }, i) => {
    if (!isName) return;
    const type = lexeme.person >= lexeme.place ? 'person' : 'place';
    const last = mentions.at(-1);
    const continues = last?.span[1] === i - 1 && last.type === type && analysis.tokens.gaps[i - 1] === 0;
    mentions.push({ span: [continues ? mentions.pop()!.span[0] : i, i], type });
  });
  return mentions;
});
