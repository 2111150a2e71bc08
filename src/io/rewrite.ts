/** Converts the text in a file, and leaves its markup, its other columns and its line ends as they are. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { escapeText } from 'entities/escape';
import { TABLES } from '../core/row-files';
import { Joiner } from '../core/text/joiner';
import { proseFormatOf, type ProseFormat } from '../core/text/prose/formats';
import { plainProse, type Prose } from '../core/text/prose/prose';
import type { Range } from '../core/text/range';
import { applyEdits, type Edit } from '../core/writing/edits';
import { readBytes } from './bytes';
import { decodeText } from './decode';
import { readFile } from './documents';
import { causeOf, InputError } from './input-error';
import { jsonObjects, jsonStrings } from './json-objects';
import { checkLength } from './limits';
import { cellOf, columnKey, columnName, missingField, parseRow, type Columns } from './rows';
import { openFile, type InputOptions } from './sources';
import { readTable } from './table';

/** It must keep the spaces and line breaks between words. */
export type Conversion = (text: string) => string;

/**
 * The converted file, with its mark if it had the one of UTF-8. Of a Word file it gives only the text. `rewrite` deals
 * with a file that has markup.
 */
export async function rewriteFile(
  path: string,
  options: InputOptions,
  convert: Conversion,
  rewrite = rewriteText,
): Promise<string> {
  const { extension, encoding, chunks } = await openFile(path, options);
  const bytes = await readBytes(path, chunks);
  if (extension === '.docx') return convert((await readFile(bytes, extension, encoding)).prose.text);
  const source = decodeText(bytes, encoding);
  const mark = getBOMEncoding(bytes) === 'utf-8' ? '\uFEFF' : '';
  if (extension === '.jsonl' || extension === '.json')
    return mark + applyEdits(source, inJson(source, options, convert));
  if (TABLES.includes(extension)) return mark + applyEdits(source, inCells(source, options, convert));
  return mark + (await rewrite(source, proseFormatOf(extension), convert));
}

/** A text with its prose converted and its markup as it was. */
export async function rewriteText(source: string, format: ProseFormat, convert: Conversion): Promise<string> {
  checkLength(source.length);
  if (format === proseFormatOf('.txt')) return convert(source);
  const prose = format === proseFormatOf('.md') ? outsideMarkdown(source) : (await format.load('whole'))(source);
  return applyEdits(source, inProse(prose, convert, format === proseFormatOf('.html') ? escapeText : String));
}

/** Fenced code, the number of a list item, and the target of a link. */
const MARKDOWN_SYNTAX = /^ {0,3}(```|~~~)[^]*?^ {0,3}\1|^[ \t]*\d{1,9}[.)](?= )|\]\([^\s()]*\)/gm;
const TABLE_ROW = /^ {0,3}\|.*/gm;
/** In Bijoy, a bar that follows a word is a danda. */
const TABLE_BAR = /(?<![^\s:-])\|/g;

/** Bijoy uses Markdown's own signs as letters, so a parser would misread it. Only what cannot be Bijoy is left out. */
function outsideMarkdown(source: string): Prose {
  const blank = (syntax: string): string => syntax.replace(/\S/g, ' ');
  return plainProse(source.replace(MARKDOWN_SYNTAX, blank).replace(TABLE_ROW, (row) => row.replace(TABLE_BAR, ' ')));
}

function holdsText(name: string, columns: Columns): boolean {
  return (['title', 'text', 'keywords'] as const).some(
    (field) => columnKey(columnName(field, columns)) === columnKey(name),
  );
}

function* inJson(source: string, columns: Columns, convert: Conversion): Generator<Edit> {
  for (const object of jsonObjects(source)) {
    const json = source.slice(object.start, object.end);
    try {
      const row = parseRow(json);
      if (cellOf(row, columnName('text', columns)) === undefined) throw missingField(row, 'text', columns);
      for (const { field, value, start, end } of jsonStrings(json)) {
        const text = holdsText(field, columns) ? convert(value) : value;
        if (text !== value) yield { range: [object.start + start, object.start + end], text: JSON.stringify(text) };
      }
    } catch (error) {
      throw new InputError(causeOf(error), object.line);
    }
  }
}

function* inCells(source: string, columns: Columns, convert: Conversion): Generator<Edit> {
  const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  for (const row of readTable(source, columns)) {
    if ('error' in row) throw new InputError(row.error.message, row.line);
    let start = row.start;
    for (const [i, cell] of row.cells.slice(0, row.header.length).entries()) {
      const isQuoted = source[start] === '"';
      let end = start + (isQuoted ? quote(cell) : cell).length;
      const text = holdsText(row.header[i], columns) ? convert(cell) : cell;
      if (text !== cell)
        yield {
          range: [start, end],
          text: isQuoted || text.includes(row.delimiter) || text[0] === '"' ? quote(text) : text,
        };
      while (source[end] === ' ') end++;
      start = end + 1;
    }
  }
}

/** Converts the prose as a whole, since a word's neighbours tell whether it is Bijoy, and puts each word back. */
function* inProse(prose: Prose, convert: Conversion, escape: Conversion): Generator<Edit> {
  const spaced = new Joiner();
  let previousEnd = 0;
  for (const [start, end] of wordsOf(prose)) {
    if (previousEnd > 0) spaced.add(prose.text.slice(previousEnd, start).includes('\n') ? '\n' : ' ');
    spaced.add(prose.text.slice(start, (previousEnd = end)));
  }
  const converted = `${convert(spaced.text)} `.matchAll(/([^ \n]*)[ \n]/g);
  for (const word of wordsOf(prose)) {
    const [, text] = converted.next().value!;
    const [start, end] = prose.sourceRange(...word);
    if (text !== prose.text.slice(...word)) yield { range: [start, end], text: escape(text) };
  }
}

/** A tag inside a word cuts it in two, so that the tag stays where it is. */
function* wordsOf(prose: Prose): Generator<Range> {
  for (const { 0: word, index } of prose.text.matchAll(/\S+/g)) {
    let start = index;
    for (let i = index + 1; i < index + word.length; i++) {
      if (prose.sourceRange(i, i + 1)[0] <= prose.sourceRange(i - 1, i)[1]) continue;
      yield [start, i];
      start = i;
    }
    yield [start, index + word.length];
  }
}
