/** The parsers of Markdown and MDX. Offsets in their trees are those of the text that they were given. */
import type { Tree } from '@lezer/common';
import { GFM, parser as commonMark, type MarkdownConfig, type MarkdownParser } from '@lezer/markdown';
import { ZERO_WIDTH_SPACE } from '../letters';
import type { Range } from '../range';
import { TEMPLATE_TAG } from './html';

export interface Dialect {
  readonly parser: MarkdownParser;
  /** Parses the text of one block. */
  readonly inlineParser: MarkdownParser;
  readonly isMdx: boolean;
}

/** Inline mathematics follows Pandoc's rule and holds no Bangla, so that two prices are not taken for it. */
const FORMULA = /\$\$[^$]+\$\$|\$(?!\s)[^$\n\u0980-\u09FF]+(?<!\s)\$(?!\p{Nd})/u;
/** The comments of MDX, lists of attributes, and the names of directives such as `:::note`. */
const EXTENSION = /\{\/\*[^{}]*\*\/\}|\{(?:[#.:]|[\w-]+=)[^{}]*\}|:{2,9}[a-z-]+/u;

const braces = (depth: number): string => String.raw`\{(?:[^{}]${depth > 1 ? `|${braces(depth - 1)}` : ''})*\}`;
/** JavaScript in MDX, and a tag of JSX, whose attributes may hold it. */
const EXPRESSION = braces(6);
const JSX_TAG = String.raw`<\/?(?:[A-Za-z](?:[^<>{}"']|"[^"<]*"|'[^'<]*'|${EXPRESSION})*)?>`;
/** Tags that have their lines to themselves stand between blocks. */
const JSX_LINES = new RegExp(String.raw`(?<=^[ \t]{0,200})(?:${JSX_TAG}[ \t]*){1,20}$`, 'gm');

const JAVASCRIPT = new RegExp(EXPRESSION, 'g');

/** Tags of JSX as HTML of the same length, or nothing if one of them has no name. */
export function jsxAsHtml(tags: string): string {
  return /<\/?>/.test(tags) ? '' : tags.replace(JAVASCRIPT, (code) => '_'.repeat(code.length));
}

/** An inline node that is whatever a pattern matches at one of some characters. */
function inline(name: string, openers: string, pattern: string, before?: string): MarkdownConfig {
  const sticky = new RegExp(pattern, 'uy');
  return {
    defineNodes: [name],
    parseInline: [
      {
        name,
        before,
        parse(context, next, start) {
          if (!openers.includes(String.fromCharCode(next))) return -1;
          sticky.lastIndex = start - context.offset;
          const match = sticky.exec(context.text);
          return match ? context.addElement(context.elt(name, start, start + match[0].length)) : -1;
        },
      },
    ],
  };
}

const FOOTNOTE_LABEL = /^\[\^[^\s\]]+\]:/;
const FOOTNOTE_INDENT = 4;

/** The definition of a footnote holds blocks, as a list item does. */
const footnotes: MarkdownConfig = {
  defineNodes: [
    {
      name: 'Footnote',
      block: true,
      composite(_, line) {
        if (line.next >= 0 && line.indent < line.baseIndent + FOOTNOTE_INDENT) return false;
        line.moveBaseColumn(line.baseIndent + FOOTNOTE_INDENT);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: 'Footnote',
      before: 'LinkReference',
      parse(context, line) {
        const label = FOOTNOTE_LABEL.exec(line.text.slice(line.pos));
        if (!label) return false;
        context.startComposite('Footnote', line.pos);
        line.moveBase(line.skipSpace(line.pos + label[0].length));
        return null;
      },
      endLeaf: (_, line) => FOOTNOTE_LABEL.test(line.text.slice(line.pos)),
    },
  ],
};

const BLOCK_PARSERS = `LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList OrderedList ATXHeading
  HTMLBlock SetextHeading Table TaskList Footnote`.split(/\s+/);

function dialect(isMdx: boolean, ...extensions: MarkdownConfig[]): Dialect {
  const parser = commonMark.configure([GFM, footnotes, ...extensions]);
  return { parser, inlineParser: parser.configure({ remove: BLOCK_PARSERS }), isMdx };
}

export const MARKDOWN = dialect(
  false,
  inline('Embedded', '${:', `${FORMULA.source}|${TEMPLATE_TAG.source}|${EXTENSION.source}`),
);

/** In MDX, indentation makes no code, and what stands between tags is Markdown. */
export const MDX = dialect(
  true,
  inline('Embedded', '${:', `${FORMULA.source}|${EXPRESSION}|${EXTENSION.source}`),
  inline('JsxTag', '<', JSX_TAG, 'HTMLTag'),
  { remove: ['IndentedCode', 'HTMLBlock'] },
);

/** The parser takes quadratic time on runs of spaces or of list marks, so we interrupt those that nobody would type. */
const SLOW_RUN = /[ \t]{200}|(?:(?:[-+*]|\d{1,9}[.)])[ \t]{1,4}){32}/g;

/** It also searches the whole section for the end of each link, so past a few that have none we show it no more. */
const UNCLOSED_LINK = /\]\((?!(?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\))/g;
const MAX_UNCLOSED_LINKS = 8;

/** The tree of a section, and the tags of JSX between its blocks, which the tree lacks. */
export function parseSection({ parser, isMdx }: Dialect, section: string): { tree: Tree; tags: Range[] } {
  const tags: Range[] = [];
  let text = forParser(section);
  if (isMdx) {
    text = text
      .replace(JSX_LINES, (lines: string, index: number) => {
        tags.push([index, index + lines.length]);
        return lines.replace(/./g, '\n');
      })
      // The parser would not see the end of code whose fences are indented.
      .replace(/^([ \t]{1,200})(`{3,}|~{3,})/gm, '$2$1');
  }
  return { tree: parser.parse(text), tags };
}

/** The tree of the text of one block, which may run over the lines of a quotation. */
export function parseInline({ inlineParser }: Dialect, block: string): Tree {
  return inlineParser.parse(forParser(block).replace(/\n[ \t>]*/g, (mark) => ' '.repeat(mark.length)));
}

/** The parser knows only the line feed, and allows no space after the rule of a table. No offset changes here. */
function forParser(section: string): string {
  let unclosed = 0;
  return section
    .replace(/(?<!\\)((?:\\\\)*)\\\r\n/g, '$1  \n')
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(/(?<=[-:] ?)\|([ \t]+)$/gm, '$1|')
    .replace(UNCLOSED_LINK, (mark) => (++unclosed > MAX_UNCLOSED_LINKS ? `]${ZERO_WIDTH_SPACE}` : mark))
    .replace(SLOW_RUN, (run) => run.slice(0, -1) + ZERO_WIDTH_SPACE);
}
