/** Analyses a row by the tokens that it brings. */
import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import { plainProse } from '../core/text/prose/prose';
import { firstIndex, type Range } from '../core/text/range';

/** A token is looked for this far past the one before it. Further on, a match would be another occurrence. */
const FARTHEST = 200;

/** Ranges point into the row's text. A token that is not in the text has an empty range where it would stand. */
export function analyseGivenTokens(engine: Engine, { prose, options }: Analysis, tokens: readonly string[]): Analysis {
  // The tokens may be those of the text alone, or of the title too.
  const body = prose.titles?.length ? prose.titles[0][1] + 1 : 0;
  const found = (ranges: Range[]): number => ranges.filter(([start, end]) => end > start).length;
  const [ranges] = [...new Set([body, 0])]
    .map((from) => locate(tokens, prose.text, from))
    .sort((a, b) => found(b) - found(a));
  if (found(ranges) === tokens.length) return engine.analyseTokens(prose, ranges, options);

  let end = -1;
  const joined = tokens.map((token): Range => [end + 1, (end += 1 + token.length)]);
  const sourceRange = (start: number, end: number): Range => {
    const first = firstIndex(tokens.length - 1, (i) => joined[i][1] >= start);
    const last = firstIndex(tokens.length - 1, (i) => joined[i][1] >= end);
    return prose.sourceRange(ranges[first][0], ranges[last][1]);
  };
  return engine.analyseTokens({ ...plainProse(tokens.join(' ')), sourceRange }, joined, options);
}

function locate(tokens: readonly string[], text: string, from: number): Range[] {
  return tokens.map((token) => {
    const skipped = text.slice(from, from + FARTHEST + token.length).indexOf(token);
    return skipped < 0 ? [from, from] : [from + skipped, (from += skipped + token.length)];
  });
}
