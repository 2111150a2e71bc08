/** The block of YAML, TOML or JSON that opens the source of a page. Its title is prose. */
import type { Range } from '../range';
import type { ProseBuilder } from './builder';
import { fieldsOf, type Field, type Language } from './front-matter-fields';
import { SCALARS } from './front-matter-syntax';

export interface FrontMatter {
  /** Any other language, such as JavaScript, is passed over. */
  readonly language: Language | undefined;
  /** What stands between the fences. */
  readonly content: Range;
  /** Where the body of the file starts. */
  readonly end: number;
}

/** Nothing longer was typed as front matter. */
const MAX_LENGTH = 100_000;
/** A rule at the top of a page also starts with three hyphens, but no key, comment or second rule follows it. */
const OPENING =
  /^\s*(---|\+\+\+|;;;)[ \t]*([a-z]*)[ \t]*(?:\r\n?|\n)(?=\s*(?:#.*[\r\n]\s*){0,20}(?:\1|\{|\[\w+\]|[^\s:=][^\r\n:=]{0,60}[:=]))/;
const FENCES: Readonly<Record<string, readonly [language: Language, closing: RegExp]>> = {
  '---': ['yaml', /^(?:---|\.\.\.)[ \t]*$/m],
  '+++': ['toml', /^\+\+\+[ \t]*$/m],
  ';;;': ['json', /^;;;[ \t]*$/m],
};
/** Hugo takes an object of JSON without fences. */
const BARE_JSON = /^\s*(?=\{\s*"[^"\r\n]*"\s*:)/;
const DESCRIBING_KEY =
  /(?:title|description|summary|excerpt|abstract|caption|alt|label|authors?|name|tags|categor(?:y|ies)|keywords|series)$/i;

export function frontMatterOf(source: string): FrontMatter | undefined {
  const head = source.slice(0, MAX_LENGTH);
  const start = BARE_JSON.exec(head)?.[0].length;
  if (start !== undefined) {
    const [, end] = fieldsOf(head, 'json', [start, head.length]).fields[0]?.range ?? [0, 0];
    return head[end - 1] === '}' ? { language: 'json', content: [start, end], end } : undefined;
  }
  const [opening, fence, named] = OPENING.exec(head) ?? [];
  const closing = opening && FENCES[fence][1].exec(head.slice(opening.length));
  if (!closing) return undefined;
  const language = named ? (['yaml', 'toml', 'json'] as const).find((name) => name === named) : FENCES[fence][0];
  const contentEnd = opening.length + closing.index;
  return { language, content: [opening.length, contentEnd], end: contentEnd + closing[0].length };
}

/** Where the text after the byte order mark and the front matter starts. */
export function bodyStart(source: string): number {
  return frontMatterOf(source)?.end ?? Number(source.startsWith('\uFEFF'));
}

export function readFrontMatter(builder: ProseBuilder): void {
  const { language, content } = frontMatterOf(builder.source) ?? {};
  if (!language || !content) return;
  const isTitle = ({ path }: Field): boolean => path.length === 1 && /^title$/i.test(path[0]);
  for (const field of fieldsOf(builder.source, language, content).fields) {
    const isWanted = isTitle(field) || (builder.extent === 'metadata' && DESCRIBING_KEY.test(field.path.at(-1) ?? ''));
    if (!isWanted || !field.style) continue;
    if (isTitle(field)) builder.startTitle();
    SCALARS[field.style].read(builder, field.range);
    builder.endBlock();
  }
}
