/** Tokens that were cut elsewhere may be punctuation, or carry it. The tagger reads such a text by its own tokens. */
import type { Analysis } from '../../analysis';
import { indexFrom } from '../../text/range';
import type { Mention } from '../name';

const PUNCTUATION = /^[^\p{L}\p{N}#]|[^\p{L}\p{M}\p{N}\p{Cf}+#%]$|^$/u;

/** Whether the tokeniser would never have made this token. */
export const hasPunctuation = (typed: string): boolean => PUNCTUATION.test(typed);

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
