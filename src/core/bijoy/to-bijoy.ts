/** Finds what to write in Bijoy's glyphs, and what a Bijoy font would then draw wrongly. */
import { BANGLA_RUN, toBijoy } from '../text/bijoy/convert';
import { INVISIBLES, ZERO_WIDTH_SPACE } from '../text/letters';
import type { Verdict } from './from-bijoy';

const BANGLA = /[\u0980-\u09FF।॥]/;
const INVISIBLE = `[${INVISIBLES}${ZERO_WIDTH_SPACE}]`;
/** The spaces of typesetting, which Windows-1252 lacks. */
const SPACE = '[\u2000-\u200A\u202F\u205F\u3000]';
/** The font has the ASCII punctuation that is not listed here, and a bar in Bangla text was meant as a danda. */
const FOREIGN = `(?:(?!${BANGLA_RUN.source}|${INVISIBLE})[^\\s!-#%'-/:-@[\\]{|}])`;
const FOREIGN_WORD = `${FOREIGN}(?:${INVISIBLE}?[-.:/@'’]{0,3}${FOREIGN}){0,200}`;
const PIECE = new RegExp(`(${FOREIGN_WORD})|(${BANGLA_RUN.source})|(${SPACE})|${INVISIBLE}+`, 'gu');
const LATIN_LETTER = /[A-Za-z]/;

/** A text without Bangla needs no conversion. In any other, the punctuation of English words stays with them. */
export function* toBijoyVerdicts(text: string): Generator<Verdict> {
  if (!BANGLA.test(text)) return;
  const known = new Map<string, string>();
  for (const { 0: line, index: offset } of text.matchAll(/.+/g)) {
    const isEnglish = LATIN_LETTER.test(line) && !BANGLA.test(line);
    for (const { 0: found, 1: foreign, 2: run, 3: space, index } of line.matchAll(PIECE)) {
      const range = [offset + index, offset + index + found.length] as const;
      if (foreign) yield { range, text: foreign, isLeft: true };
      else if (!run) yield { range, text: space ? ' ' : '' };
      else if (!isEnglish || !/[“”‘’–—…]/.test(run)) {
        yield { range, text: known.get(run) ?? known.set(run, toBijoy(run)).get(run)! };
      }
    }
  }
}
