/** Finds the `{unl}` blocks of a document among its wrappers, source sentences and comments. */
import type { Range } from '../text/range';
import { error, warning, type Problem } from './problem';

export interface Block {
  /** From the opening tag to the end of the closing one. */
  readonly range: Range;
  readonly body: Range;
}

const COMMENT = /^[ \t\uFEFF]*(?:;|\/\/|#).*/;
const TAG = /\{[ \t]*(?:(?<slash>\/)[ \t]*)?(?<name>[a-z]{2,3})(?:[:=][^{}\n]{0,80})?[ \t]*\}/;
const SENTENCE_TAG = /(?<wrapper>\[\/?S(?::[^\]\n]{0,80})?\])/;
const RELATION = /^[ \t\uFEFF]*(?<relation>[a-z]{2,3})(?::\w+)?\(/;
const LANDMARKS = new RegExp([COMMENT, TAG, SENTENCE_TAG, RELATION].map(({ source }) => source).join('|'), 'gim');

export function blocksOf(text: string): { blocks: Block[]; problems: Problem[] } {
  const blocks: Block[] = [];
  const problems: Problem[] = [];
  let opening: Range | undefined;
  // This is set in another language's block, and after the first of a run of stray relations.
  let isSkipping = false;

  const close = (start: number, end = start): void => {
    if (!opening) return;
    if (start === end) problems.push(warning(opening, 'This block has no {/unl}.'));
    blocks.push({ range: [opening[0], end], body: [opening[1], start] });
    opening = undefined;
  };
  for (const match of text.matchAll(LANDMARKS)) {
    const { slash, name, wrapper, relation } = match.groups!;
    const range: Range = [match.index, match.index + match[0].length];
    if (name?.toLowerCase() === 'unl') {
      if (slash && !opening && !isSkipping) problems.push(error(range, 'This {/unl} has no {unl} before it.'));
      close(range[0], slash ? range[1] : range[0]);
      if (!slash) opening = range;
      isSkipping = false;
    } else if (wrapper) {
      close(range[0]);
      isSkipping = false;
    } else if (name && !opening) {
      isSkipping = !slash;
    } else if (relation && !opening && !isSkipping) {
      problems.push(error(range, 'A relation must stand between {unl} and {/unl}.'));
      isSkipping = true;
    }
  }
  close(text.length);
  return { blocks, problems };
}
