/** Tokens that were cut elsewhere may be punctuation, or carry it. The tagger reads such a text by its own tokens. */
import type { Analysis } from '../../analysis';
import { Kind, kindAt } from '../../text/letters';
import { indexFrom } from '../../text/range';
import type { Mention } from '../name';

/** Whether a token is empty, or starts or ends with a mark. The tokeniser makes no such token, but for a hashtag. */
export function hasPunctuation(key: string): boolean {
  if (key === '' || (kindAt(key, 0) > Kind.Digit && key[0] !== '#')) return true;
  const last = kindAt(key, key.length - 1);
  return (last >= Kind.Terminator && last <= Kind.Closer) || key.endsWith(',');
}

/** Moves mentions to the given tokens that hold their words. Of two in one token, the first stays. */
export function onGivenTokens(
  mentions: readonly Mention[],
  { tokens: own }: Analysis,
  { tokens }: Analysis,
): Mention[] {
  const moved: Mention[] = [];
  for (const { span, type } of mentions) {
    const first = Math.max(indexFrom(tokens.ends, own.starts[span[0]] + 1), (moved.at(-1)?.span[1] ?? -1) + 1);
    const last = indexFrom(tokens.starts, own.ends[span[1]]) - 1;
    if (first <= last) moved.push({ span: [first, last], type });
  }
  return moved;
}
