/** Finds the `{unl}` blocks of a document among its wrappers, source sentences and comments. */
import type { Range } from '../text/range';
import { error, warning, type Problem } from './problem';

export interface Block {
  /** From the opening tag to the end of the closing one. */
  readonly range: Range;
  readonly body: Range;
}

const COMMENT = /^[ \t\uFEFF]*(?:;|\/\/|#).*/;
const TAG = /\{[ \t]*(?:(?<slash>\/)[ \t]*)?(?<name>[a-z]{2,3})(?:[:=][^{}\n]{0,400})?[ \t]*\}/;
/** The tags of a document, a paragraph, a sentence, and the relations between sentences. */
const WRAPPER = /\[(?<wrapper>\/?(?:[DPS]|RS))(?::[^\]\n]{0,400})?\]/;
const RELATION = /^[ \t\uFEFF]*(?<relation>[a-z]{2,3})(?::\w+)?\(/;
/** A source sentence may look like a relation, but only UNL has this. It shows a mistyped tag, such as {uln}. */
const ENTRY = /(?<entry>\.@entry)/;
const LANDMARKS = new RegExp([COMMENT, TAG, WRAPPER, RELATION, ENTRY].map(({ source }) => source).join('|'), 'gim');

export function blocksOf(text: string): { blocks: Block[]; problems: Problem[] } {
  const blocks: Block[] = [];
  const problems: Problem[] = [];
  let opening: Range | undefined;
  // The opening tag of another language's block, such as {org}, for as long as that block lasts.
  let foreign: Range | undefined;
  // This is set between [RS] and [/RS], and after the first of a run of stray relations.
  let isSkipping = false;
  // An [S] that has had no {unl} so far.
  let emptySentence: Range | undefined;

  const close = (start: number, end = start): void => {
    if (!opening) return;
    if (start === end) problems.push(warning(opening, 'This block has no {/unl}.'));
    blocks.push({ range: [opening[0], end], body: [opening[1], start] });
    opening = undefined;
  };
  for (const match of text.matchAll(LANDMARKS)) {
    const { slash, name, wrapper, relation, entry } = match.groups!;
    const range: Range = [match.index, match.index + match[0].length];
    if (name?.toLowerCase() === 'unl') {
      if (slash && !opening && !isSkipping) problems.push(error(range, 'This {/unl} has no {unl} before it.'));
      close(range[0], slash ? range[1] : range[0]);
      if (!slash) opening = range;
      [foreign, emptySentence, isSkipping] = [undefined, undefined, false];
    } else if (wrapper) {
      const tag = wrapper.toUpperCase();
      close(range[0]);
      if (emptySentence) problems.push(warning(emptySentence, 'This sentence has no {unl}, so it has no Bangla.'));
      if (tag === 'RS') problems.push(warning(range, 'Relations between sentences are not rendered.'));
      [foreign, emptySentence, isSkipping] = [undefined, tag === 'S' ? range : undefined, tag === 'RS'];
    } else if (name && !opening) {
      [foreign, isSkipping] = [slash ? undefined : range, false];
    } else if (!opening && !isSkipping && (foreign ? entry : relation)) {
      problems.push(error(foreign ?? range, 'A relation must stand between {unl} and {/unl}.'));
      [emptySentence, isSkipping] = [undefined, true];
    }
  }
  close(text.length);
  return { blocks, problems };
}
