/** Finds verse, whose metre and rhyme no change of form would survive. */
import { derived, type Analysis } from '../../analysis';
import { Gap } from '../../text/gaps';
import type { Span } from '../../text/range';
import { gapAfter } from '../finding';

const MAX_LINE_LENGTH = 12;
/** A line may rhyme with one this far away. */
const RHYME_REACH = 2;
/** A passage is verse if this many of its lines rhyme, among those within `REACH` of a line. */
const MIN_RHYMES = 4;
const REACH = 3;

/** The last consonant and vowel, or the last vowel and consonant. Long and short vowels rhyme, and so do ন and ণ. */
const rhymeOf = (key: string): string =>
  key.replace(/[ঁ়]/g, '').slice(-2).replace('ী', 'ি').replace('ূ', 'ু').replace('ণ', 'ন').replace(/[শষ]/, 'স');

function rhyme(analysis: Analysis, a: number, b: number): boolean {
  // The sentences of prose end in verbs, which rhyme by their endings alone.
  const endsProse = (token: number): boolean =>
    analysis.reading(token).wordClass === 'verb' && (analysis.tokens.gaps[token] & Gap.End) !== 0;
  const [first, second] = [analysis.key(a), analysis.key(b)];
  return first !== second && rhymeOf(first) === rhymeOf(second) && !(endsProse(a) && endsProse(b));
}

/** For each token, 1 if it stands in verse: short lines that rhyme, or a couplet that ends in a double danda. */
export const verseOf = derived((analysis): Uint8Array => {
  const { count, gaps } = analysis.tokens;
  const lines: Span[] = [];
  for (let token = 0, first = 0; token < count; token++) {
    if (!(gaps[token] & Gap.Line)) continue;
    lines.push([first, token]);
    first = token + 1;
  }
  const isShort = (line: number): boolean => line in lines && lines[line][1] - lines[line][0] < MAX_LINE_LENGTH;
  /** The short lines that follow each other around a line, itself included. */
  const around = (line: number, reach: number): number[] => {
    let [from, to] = [line, line];
    while (line - from < reach && isShort(from - 1)) from--;
    while (to - line < reach && isShort(to + 1)) to++;
    return isShort(line) ? Array.from({ length: to - from + 1 }, (_, i) => from + i) : [];
  };
  const rhymes = lines.map(([, last], line) =>
    around(line, RHYME_REACH).some((other) => rhyme(analysis, last, lines[other][1])),
  );
  const closesCouplet = (line: number): boolean =>
    isShort(line) && /^ ?(?:॥|।।)/.test(gapAfter(analysis, lines[line][1]));

  const verse = new Uint8Array(count);
  lines.forEach(([first, last], line) => {
    const near = around(line, REACH);
    const isAmongRhymes = near.filter((other) => rhymes[other]).length >= MIN_RHYMES;
    const isInside = rhymes[line] || (rhymes[line + 1] && !(gaps[last] & Gap.End));
    const isCouplet = closesCouplet(line) || (rhymes[line] && closesCouplet(line + 1));
    if ((isAmongRhymes && isInside) || isCouplet) verse.fill(1, first, last + 1);
  });
  return verse;
});
