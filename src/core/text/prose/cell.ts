/** The prose of a cell of a table or a field of JSON. Text that was taken from a web page often keeps its HTML. */
import { escapeText } from 'entities/escape';
import { ProseBuilder } from './builder';
import { HtmlReader } from './html';
import { HTML_TEXT } from './html-syntax';
import { readPlain } from './plain';
import type { Extent, Prose } from './prose';
import { escaping } from './syntax';

const ATTRIBUTE = String.raw`\s+[\w:.@-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?`;
/** A whole tag, a comment or an entity. Any other < or & is text. */
const MARKUP = new RegExp(
  String.raw`<(/?)([a-z][a-z\d:-]*)((?:${ATTRIBUTE})*\s*/?)>|<!--(?:(?!<!--)[^])*?-->|<!doctype[^<>]*>|&#?\w{1,32};`,
  'gi',
);
const NEEDS_NO_END = /^(?:p|br|hr|li|wbr|img)$/;
/** These swallow what follows them, so a text that only mentions one must not be taken at its word. */
const NEEDS_END = /^(?:script|style|template|noscript|iframe|svg|math|select|textarea|code|title)$/;
const HAS_OWN_BREAKS = /<(?:p|br)[\s/>]/i;

/** Its ranges point into the cell. Text with no markup is read as plain text. */
export function cellProse(cell: string, extent?: Extent, isInner = false): Prose {
  const markup = markupOf(cell);
  if (markup.length === 0) return readPlain(cell);
  const builder = new ProseBuilder(cell, extent);
  builder.enter(HTML_TEXT, [0, cell.length]);
  const reader = new HtmlReader(builder);
  // Where no tag breaks the lines, the cell's own line breaks do.
  const flows = HAS_OWN_BREAKS.test(cell);
  const addText = (from: number, to: number): void => {
    if (reader.isHiding) return;
    if (flows) builder.copyFlowing(from, to);
    else builder.copy(from, to);
  };
  let start = 0;
  for (const { 0: piece, index } of markup) {
    addText(start, index);
    reader.read(index, (start = index + piece.length));
  }
  addText(start, cell.length);
  const prose = builder.finish();
  const isEscaped = markup.every(([piece]) => piece[0] === '&') && markupOf(prose.text).some(([, , tag]) => tag);
  return isEscaped && !isInner ? unescaped(prose, extent) : prose;
}

/** Feeds escape the HTML of their items, so its prose is read from what the entities spell. */
function unescaped(outer: Prose, extent: Extent | undefined): Prose {
  const inner = cellProse(outer.text, extent, true);
  const syntax = { write: escaping((text) => escapeText(escapeText(text))) };
  return {
    text: inner.text,
    titles: inner.titles,
    parts: [{ ...outer.parts![0], syntax }],
    sourceRange: (start, end) => outer.sourceRange(...inner.sourceRange(start, end)),
  };
}

/** A bare name in angle brackets that nothing closes, as in `List<String>`, is no tag. */
function markupOf(cell: string): RegExpExecArray[] {
  const pieces = [...cell.matchAll(MARKUP)];
  const closed = new Set(pieces.flatMap(([, slash, name]) => (slash ? name.toLowerCase() : [])));
  return pieces.filter(([, , tag, attributes]) => {
    const name = tag?.toLowerCase();
    return !name || closed.has(name) || NEEDS_NO_END.test(name) || (/[=/]/.test(attributes) && !NEEDS_END.test(name));
  });
}
