/** The YAML or TOML block that opens a Markdown file. Only its title is prose. */
import type { ProseBuilder } from './builder';

/** A rule at the top of a page also starts with three hyphens, but no key or comment follows it. */
const OPENING = /^\uFEFF?(---|\+\+\+)[ \t]*(?=[\r\n]\s*(?:#.*[\r\n]\s*){0,20}[^\s:=][^\r\n:=]{0,60}[:=])/;
const CLOSING = { '---': /^(?:---|\.\.\.)[ \t]*$/m, '+++': /^\+\+\+[ \t]*$/m };
/** A YAML value may go on over indented lines, after a sign that says how to fold them. */
const TITLE = /^["']?title["']?[ \t]*[:=][ \t]*(?:[>|][-+]?(?=\s))?(.*(?:(?:\r\n?|\n)[ \t].*){0,20})/dim;
const QUOTED = /^\s*(["'])([^]*)\1/d;

/** Where the text after the byte order mark and the front matter starts. */
export function bodyStart(source: string): number {
  const opening = OPENING.exec(source);
  const closing = opening && CLOSING[opening[1] as keyof typeof CLOSING].exec(source.slice(opening[0].length));
  return closing ? opening[0].length + closing.index + closing[0].length : Number(source.startsWith('\uFEFF'));
}

export function readFrontMatter(builder: ProseBuilder, end: number): void {
  const title = TITLE.exec(builder.source.slice(0, end));
  if (!title) return;
  const [start] = title.indices![1]!;
  const [from, to] = QUOTED.exec(title[1])?.indices![2] ?? [0, title[1].search(/\s#|$/)];
  builder.startTitle();
  builder.copyFlowing(start + from, start + to);
  builder.endBlock();
}
