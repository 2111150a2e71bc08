/**
 * Reads one section of a Markdown file: a stretch that parses the same without the rest, mostly a single paragraph.
 * Sections let an edit be read alone, and their bounded length bounds the parser's time and depth on any input.
 */
import type { SyntaxNode, SyntaxNodeRef } from '@lezer/common';
import { GFM, parser as commonMark, type MarkdownConfig } from '@lezer/markdown';
import { ZERO_WIDTH_SPACE } from '../letters';
import type { ProseBuilder } from './builder';
import { HtmlReader } from './html';

export const LONGEST_SECTION = 8192;

/** Inline mathematics follows Pandoc's rule and holds no Bangla, so that two prices are not taken for it. */
const FORMULA = /\$\$[^$]+\$\$|\$(?!\s)[^$\n\u0980-\u09FF]+(?<!\s)\$(?!\p{Nd})/u;
/** The tags of site generators such as Hugo and Jekyll, and the comments of MDX. */
const TEMPLATE_TAG = /\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{\/\*[^{}]*\*\/\}/u;
const EMBEDDED = new RegExp(`${FORMULA.source}|${TEMPLATE_TAG.source}`, 'uy');

const embedded: MarkdownConfig = {
  defineNodes: ['Embedded'],
  parseInline: [
    {
      name: 'Embedded',
      parse(context, next, start) {
        if (!'${'.includes(String.fromCharCode(next))) return -1;
        EMBEDDED.lastIndex = start - context.offset;
        const match = EMBEDDED.exec(context.text);
        return match ? context.addElement(context.elt('Embedded', start, start + match[0].length)) : -1;
      },
    },
  ],
};

const parser = commonMark.configure([GFM, embedded]);

/** After an empty line, a line that is not indented closes every block but code and some kinds of HTML. */
const SECTION_BREAK = /(?:\n[ \t\r]*\n|\r[ \t]*\r)(?=\S)/;
/** Where to cut a longer stretch that has no such break, from the least harmful place down. */
const FORCED_BREAKS = [/^[^]*[।?!.]\r?\n(?=\S)/, /^[^]*\n(?=\S)/, /^[^]*[\r\n][ \t]*/, /^[^]*[।?!] /, /^[^]* /];
/** One line that starts with a Bangla letter and has no markup needs no parser. */
const PLAIN_PARAGRAPH = /^[“‘]?[অ-হ][^\r\n\\`*_~[\]<&@/w${]*(?=[\r\n]*$)/;
/**
 * The start of a block of MDX that is JavaScript. Site generators allow one in a `.md` file too, where a sentence
 * about programming may also open with an import.
 */
const MODULE_CODE =
  /^[\r\n]*(?:import (?:[\w$*{},\s]+\bfrom )?['"](?![^\r\n]*['"];? [অ-হ])|export (?:(?:const|let|var) [\w$]+ ?=|(?:async )?function [\w$]+ ?\(|default [\w$({]|[{*]))/;

/** The parser takes quadratic time on runs of spaces or of list marks, so we interrupt those that nobody would type. */
const SLOW_RUN = /[ \t]{200}|(?:(?:[-+*]|\d{1,9}[.)])[ \t]{1,4}){32}/g;

/** It also searches the whole section for the end of each link, so past a few that have none we show it no more. */
const UNCLOSED_LINK = /\]\((?!(?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\))/g;
const MOST_UNCLOSED_LINKS = 8;

const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const HTML = new Set(['HTMLTag', 'Entity']);
const NOT_PROSE = new Set(['InlineCode', 'Image', 'Autolink', 'URL', 'Embedded']);
const STYLED = new Set(['Emphasis', 'StrongEmphasis', 'Strikethrough']);
/** Footnote marks and the labels of alerts, which the parser takes for links. */
const LABEL = /^\[(?:\^|![A-Z]+\])/;

/** Adds the prose of the section that starts at an offset, and returns its end. */
export function readSection(builder: ProseBuilder, start: number): number {
  const { source } = builder;
  const section = source.slice(start, sectionEnd(source, start));
  const plain = PLAIN_PARAGRAPH.exec(section);
  if (plain) {
    builder.copy(start, start + plain[0].length);
    builder.endBlock();
    return start + section.length;
  }
  if (MODULE_CODE.test(section)) return start + section.length;
  const tree = parser.parse(forParser(section));
  tree.iterate({
    enter: (node) => {
      if (node.name === 'HTMLBlock') new HtmlReader(builder).read(start + node.from, start + node.to);
      else if (TEXT_BLOCK.test(node.name)) readText(builder, node.node, start);
      else return true;
      builder.endBlock();
      return false;
    },
  });
  return Math.max(start + section.length, verbatimEnd(source, tree.topNode.lastChild, start));
}

/** The parser knows only the line feed, and allows no space after the rule of a table. No offset changes here. */
function forParser(section: string): string {
  let unclosed = 0;
  return section
    .replaceAll('\\\r\n', '  \n')
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(/(?<=[-:] ?)\|([ \t]+)$/gm, '$1|')
    .replace(UNCLOSED_LINK, (mark) => (++unclosed > MOST_UNCLOSED_LINKS ? `]${ZERO_WIDTH_SPACE}` : mark))
    .replace(SLOW_RUN, (run) => run.slice(0, -1) + ZERO_WIDTH_SPACE);
}

function sectionEnd(source: string, start: number): number {
  const window = source.slice(start, start + LONGEST_SECTION);
  const clean = SECTION_BREAK.exec(window);
  if (clean) return start + clean.index + clean[0].length;
  if (window.length < LONGEST_SECTION) return source.length;
  for (const pattern of FORCED_BREAKS) {
    const head = pattern.exec(window);
    if (head) return start + head[0].length;
  }
  return start + window.length;
}

/** The end of a section's last block if it is code or a comment, which may hold empty lines; otherwise 0. */
function verbatimEnd(source: string, block: SyntaxNode | null, offset: number): number {
  if (!block || !/^(?:FencedCode|HTMLBlock|CommentBlock)$/.test(block.name)) return 0;
  const start = offset + block.from;
  const opening = /^(?:(`{3,}|~{3,})|<!--|<(script|style|textarea)(?=[\s>]))/i.exec(
    source.slice(start, offset + block.to),
  );
  if (!opening) return 0;
  const [{ length }, fence, element] = opening;
  const pattern = fence ? `[\\r\\n] {0,3}${fence[0]}{${length},}[ \\t]*$` : element ? `</${element}>` : '-->';
  const closing = new RegExp(pattern, 'gim');
  closing.lastIndex = start + length;
  return closing.test(source) ? closing.lastIndex : source.length;
}

/** The text of a block is whatever lies between the marks in it. */
function readText(builder: ProseBuilder, block: SyntaxNode, offset: number): void {
  const html = new HtmlReader(builder);
  let done = offset + block.from;
  const copyUpTo = (end: number): void => {
    if (!html.isHiding) builder.copy(done, end);
  };
  const enter = (node: SyntaxNodeRef): boolean => {
    const { name } = node;
    const [from, to] = [offset + node.from, offset + node.to];
    if (name === block.name || STYLED.has(name) || (name === 'Link' && !LABEL.test(builder.source.slice(from, to)))) {
      return true;
    }
    if (from < done) return false;
    copyUpTo(from);
    // The parser takes a danda after an address for a part of it.
    done = name === 'URL' ? from + builder.source.slice(from, to).search(/।|$/) : to;
    if (HTML.has(name)) html.read(from, to);
    else if (name === 'Escape' && !html.isHiding) builder.put(builder.source[from + 1], from, to);
    else if (name === 'HardBreak') builder.put('\n', from, to);
    else if (NOT_PROSE.has(name)) builder.space(from, done);
    // All that follows the bracket which closes the text of a link is its address and its tooltip.
    else if (name === 'LinkMark' && builder.source[from] === ']') done = offset + node.node.parent!.to;
    return false;
  };
  if (block.name.includes('Heading')) builder.startTitle();
  block.cursor().iterate(enter);
  copyUpTo(offset + block.to);
}
