/** How text and comments are written in the blocks of Markdown and MDX. */
import type { SyntaxNode } from '@lezer/common';
import { insertion, type Edit } from '../edit';
import type { Range } from '../range';
import { MARKDOWN, MDX, parseInline, type Dialect } from './markdown-dialects';
import { switchText } from './switch-comments';
import { endOnLine, type EditedFile, type Switch, type Syntax } from './syntax';

const PLACES = ['paragraph', 'heading', 'cell', 'tooltip'] as const;
export type Place = (typeof PLACES)[number];

/** What would be read as markup anywhere. An underscore inside a word is not. */
const SPECIAL = /[\\`*[\]<~$]|&(?=#?\w*(?:;|$))|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u;
const SPECIAL_IN: Readonly<Record<Place, RegExp>> = {
  paragraph: /[{}]/,
  heading: /[{}#]/,
  cell: /[{}|]/,
  tooltip: /["'()]/,
};
/** The place of the backslash that keeps a line from opening a block, as the dot in `1\. ` does. */
const BLOCK_OPENER = /^(?:\d{1,9}(?=[.)](?:\s|$))|(?=(?:#{1,6}|[-+])(?:\s|$)|>|[-=]+[ \t]*(?:[\r\n]|$)))/;
const LOOK_AROUND = 200;
const PUNCTUATION = /[\p{P}\p{S}]/u;
const LETTER = /[^\s\p{P}\p{S}]/u;
const DELIMITER = /^(?:Emphasis|Strikethrough)Mark$/;
const HOLDS_TEXT = /^(?:Document|Paragraph|Emphasis|StrongEmphasis|Strikethrough)$/;
/** A list of attributes, such as the anchor of a heading, must stay last. So must the name of a block in Obsidian. */
const ATTRIBUTES = /[ \t]?\{[#.:][^{}]*\}$| \^[\w-]+$/;
/** A line that opens with signs may belong to another dialect, as `:::note` and `[[TOC]]` do, and allow nothing after it. */
const DIRECTIVE = /^[ \t>]*(?:([^\s\p{L}\p{N}*_~`#>.])\1|\*\[|[%{])/u;
const DEFINITION = /^[ \t>]*\[([^[\]]{1,999})\]:/gm;

/** The nodes of a block, with their offsets in the file. */
function nodesIn(dialect: Dialect, source: string, [start, end]: Range): { node: SyntaxNode; range: Range }[] {
  const nodes: { node: SyntaxNode; range: Range }[] = [];
  parseInline(dialect, source.slice(start, end)).iterate({
    enter: ({ node, from, to }) => void nodes.push({ node, range: [start + from, start + to] }),
  });
  return nodes;
}

class MarkdownSyntax implements Syntax {
  private readonly special: RegExp;

  constructor(
    private readonly dialect: Dialect,
    private readonly place: Place,
  ) {
    this.special = new RegExp(`${SPECIAL.source}|${SPECIAL_IN[place].source}`, 'gu');
  }

  write(edits: readonly Edit[], part: Range, file: EditedFile): readonly Edit[] {
    const { source } = file;
    let written = edits.map((edit) => ({ range: edit.range, text: this.escaped(edit, part, source) }));
    if (!/[*_~[]/.test(source.slice(...part))) return written;
    for (const { node, range } of nodesIn(this.dialect, source, part)) {
      if (DELIMITER.test(node.name)) written = keepingDelimiter(written, source, range, node.prevSibling === null);
      else if (/^(?:Link|Image)$/.test(node.name) && !node.getChild('URL')) written = keepingLink(written, file, range);
    }
    return written;
  }

  comment({ scope, rule, line }: Switch, part: Range, source: string): Edit | undefined {
    let end = endOnLine(source, part, line);
    if (end === undefined || this.place === 'tooltip') return undefined;
    const text = source.slice(Math.max(part[0], line[0]), end);
    if (DIRECTIVE.test(text)) return undefined;
    // A backslash at the end of a line breaks it.
    end -= (ATTRIBUTES.exec(text) ?? /(?<!\\)(?:\\\\)*(\\)$/.exec(text)?.slice(1))?.[0].length ?? 0;
    const isInMarkup = nodesIn(this.dialect, source, part).some(
      ({ node, range }) => range[0] < end && end < range[1] && !HOLDS_TEXT.test(node.name),
    );
    if (isInMarkup) return undefined;
    const comment = this.dialect.isMdx ? `{/* ${switchText(scope, rule)} */}` : `<!-- ${switchText(scope, rule)} -->`;
    // A space would become part of the anchor of a heading.
    return insertion(end, this.place === 'heading' ? comment : ` ${comment}`);
  }

  closes([start, end]: Range, part: Range, source: string): boolean {
    const around = nodesIn(this.dialect, source, part).filter(({ range }) => range[0] < end && start < range[1]);
    return around.every(({ node, range }) => {
      if (range[0] < start) return range[1] <= end || HOLDS_TEXT.test(node.name) || node.name === 'Link';
      return node.name.endsWith('Tag') ? source[range[0] + 1] === '/' : node.firstChild === null;
    });
  }

  private escaped({ range: [start, end], text }: Edit, part: Range, source: string): string {
    const escaped = text.replace(this.special, '\\$&').replace(/!$/, source[end] === '[' ? '\\!' : '!');
    // What stands before a paragraph on its line only opens the blocks around it.
    const lead = source.slice(Math.max(this.place === 'cell' ? 0 : part[0], start - LOOK_AROUND), start);
    const opensLine = /(?:^(?:\[.\])?|[\r\n])[ \t>]*$/.test(lead);
    const at = opensLine ? BLOCK_OPENER.exec(escaped + source.slice(end, end + LOOK_AROUND))?.[0].length : undefined;
    return at === undefined || at > escaped.length ? escaped : `${escaped.slice(0, at)}\\${escaped.slice(at)}`;
  }
}

/**
 * A mark of emphasis with a letter on its outside counts only if it is no underscore and has no punctuation on its
 * inside (CommonMark, section 6.2). Where an edit would end that, the letter is written as an entity.
 */
function keepingDelimiter(edits: Edit[], source: string, [start, end]: Range, opens: boolean): Edit[] {
  const before = edits.find(({ range }) => range[1] === start);
  const after = edits.find(({ range }) => range[0] === end);
  if (!before && !after) return edits;
  const [left, right] = [before?.text.at(-1) ?? source[start - 1] ?? ' ', after?.text[0] ?? source[end] ?? ' '];
  const [outside, inside] = opens ? [left, right] : [right, left];
  if (!LETTER.test(outside) || !(source[start] === '_' || PUNCTUATION.test(inside))) return edits;
  const entity = `&#${outside.charCodeAt(0)};`;
  const old = opens ? before : after;
  const edit: Edit = opens
    ? { range: old?.range ?? [start - 1, start], text: (old?.text.slice(0, -1) ?? '') + entity }
    : { range: old?.range ?? [end, end + 1], text: entity + (old?.text.slice(1) ?? '') };
  return inOrder([...edits.filter((other) => other !== old), edit]);
}

const inOrder = (edits: Edit[]): Edit[] => edits.sort(({ range: a }, { range: b }) => a[0] - b[0] || a[1] - b[1]);
const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();
const definedLabels = new WeakMap<EditedFile, Set<string>>();

/** The text of `[নদী]` also says where it leads, so it becomes `[পাহাড়][নদী]`. That of `[[নদী]]` names a page, and stays. */
function keepingLink(edits: Edit[], file: EditedFile, [start, end]: Range): Edit[] {
  const { source } = file;
  const isInside = ({ range }: Edit): boolean => start <= range[0] && range[1] <= end;
  const [, label, emptyLabel] = /^!?\[([^[\]]*)\](\[\])?$/.exec(source.slice(start, end)) ?? [];
  if (!label || !edits.some(isInside)) return edits;
  if (source[start - 1] === '[' && source[end] === ']') {
    const nameEnd = start + source.slice(start, end).search(/\||$/);
    return edits.filter((edit) => !isInside(edit) || edit.range[0] > nameEnd);
  }
  if (!definedLabels.has(file)) {
    definedLabels.set(file, new Set(Array.from(source.matchAll(DEFINITION), ([, defined]) => labelKey(defined))));
  }
  if (!definedLabels.get(file)!.has(labelKey(label))) return edits;
  return inOrder([...edits, emptyLabel ? insertion(end - 1, label) : insertion(end, `[${label}]`)]);
}

const SYNTAXES = new Map(
  [MARKDOWN, MDX].map((dialect) => [dialect, PLACES.map((place) => new MarkdownSyntax(dialect, place))]),
);

export const markdownSyntax = (dialect: Dialect, place: Place): Syntax => SYNTAXES.get(dialect)![PLACES.indexOf(place)];
