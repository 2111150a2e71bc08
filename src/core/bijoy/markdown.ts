/**
 * Reads Markdown that is typed in Bijoy, where the backtick is দ, the underscore থ, the tilde ূ and the bar a danda. Those
 * that are letters are hidden from the parser behind characters of the private use area, which keeps every offset.
 */
import type { Engine } from '../engine';
import type { Prose } from '../text/prose/prose';
import { CHUNK, piecesOf } from './pieces';
import { wordModelOf, type WordModel } from './word-model';

const SIGNS = '`_~|';
const MASKS = '\uF8F0\uF8F1\uF8F2\uF8F3';
const mask = (text: string): string => text.replace(/[`_~|]/g, (sign) => MASKS[SIGNS.indexOf(sign)]);

const LETTER = '[\\w`~^\\xA1-\\xD0\\xD6-\\u02DC†‡„‚‰‹›™]';
/** Code, emphasis or a deletion, if the signs around it are no letters. */
const SPAN = new RegExp(
  `(?<!${LETTER}|\\\\)(\`{1,8}|_{1,3}|~~)(?=\\S)(.{0,500}?(?:[^\\s\\\\]|\\\\\\\\))\\1(?!${LETTER})`,
  'g',
);
const FIRST_WORD = new RegExp(`^${LETTER}{0,100}`);
const LAST_WORD = new RegExp(`${LETTER}{0,100}$`);
/** Short words are in doubt, and to hide a sign that is no markup does no harm. */
const MIN_ODDS = -4;
/** How much likelier, in log odds, each end of a span and both together must be as markup than as letters. */
const MIN_GAIN = { each: -3, both: 2 };

/** Lines with no empty one among them. */
const BLOCK = /\S[^]*?(?=\n[ \t\r]*\n|$)/g;
const TABLE_RULE = /^(?=.*-)(?=.*\|)[-:|> \t]+$/m;
/** A bar that ends a sentence follows its word without a space. */
const DANDA = /(?<=[^\s\\|])\|(?=[\s|ÓÕ)*]|$)/g;

export function readBijoyMarkdown(source: string, read: (source: string) => Prose, engine: Engine): Prose {
  const prose = read(withLettersMasked(source, wordModelOf(engine)).replace(BLOCK, withDandasMasked));
  const text = prose.text.replace(new RegExp(`[${MASKS}]`, 'g'), (masked, at: number) =>
    source[prose.sourceRange(at, at + 1)[0]] === masked ? masked : SIGNS[MASKS.indexOf(masked)],
  );
  return { text, titles: prose.titles, parts: prose.parts, sourceRange: (start, end) => prose.sourceRange(start, end) };
}

function withLettersMasked(source: string, model: WordModel): string {
  const masked = (text: string): string =>
    text.replace(CHUNK, (chunk) => (/[`_~]/.test(chunk) ? maskedChunk(chunk, model) : chunk));
  const inSpans = (text: string): string => {
    const span = new RegExp(SPAN);
    let [result, done] = ['', 0];
    for (let match; (match = span.exec(text));) {
      const [, sign, content] = match;
      if (isMarkup(sign, content, model)) {
        result += masked(text.slice(done, match.index)) + sign + (sign[0] === '`' ? content : inSpans(content)) + sign;
        done = span.lastIndex;
      } else span.lastIndex = match.index + 1;
    }
    return result + masked(text.slice(done));
  };
  return inSpans(source);
}

/** An escaped sign is a letter already, so its backslash is left out when the word is judged. */
function maskedChunk(chunk: string, model: WordModel): string {
  if (/\\[`_~]/.test(chunk)) {
    const isBijoy = piecesOf(chunk.replaceAll('\\', ''), model).some(({ odds }) => odds > 0);
    return isBijoy ? chunk.replace(/(?<!\\)[`_~]/g, mask) : chunk;
  }
  let [result, done] = ['', 0];
  for (const { kind, start, end, odds } of piecesOf(chunk, model)) {
    if (kind !== 'word' || odds < MIN_ODDS || (/^(?:``|~~)/.test(chunk.slice(start, end)) && odds < -MIN_ODDS))
      continue;
    result += chunk.slice(done, start) + mask(chunk.slice(start, end));
    done = end;
  }
  return result + chunk.slice(done);
}

/** Whether the words at the two ends of a span read better without its signs. */
function isMarkup(sign: string, content: string, model: WordModel): boolean {
  const text = content.replace(/\\(?=[`_~])/g, '');
  const gain = (word: string, withSigns: string): number =>
    word ? Math.max(model.asBijoy(word), model.asLatin(word)) - model.asBijoy(withSigns) : Infinity;
  const [[first], [last]] = [FIRST_WORD.exec(text)!, LAST_WORD.exec(text.slice(-100))!];
  if (first === text) return gain(text, sign + text + sign) > MIN_GAIN.both;
  const gains = [gain(first, sign + first), gain(last, last + sign)];
  return Math.min(...gains) > MIN_GAIN.each && gains[0] + gains[1] > MIN_GAIN.both;
}

const cellCount = (row: string): number => row.replace(/^[ \t>]*\||\|\s*$/g, '').split(/(?<!\\)\|/).length;

/** The rule under the header tells how many cells a row has. A row that seems to have more holds dandas. */
function withDandasMasked(block: string): string {
  const rule = TABLE_RULE.exec(block);
  if (!rule) return block;
  const columns = cellCount(rule[0]);
  return block.replace(/.+/g, (row) => {
    let excess = cellCount(row) - columns;
    return row.replace(DANDA, (bar) => (excess-- > 0 ? mask(bar) : bar));
  });
}
