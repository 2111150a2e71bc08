/** The prose of HTML. It needs no tree, so it reads tags as a flat stream, and any depth of nesting costs nothing. */
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Range } from '../range';
import type { ProseBuilder } from './builder';
import { ATTRIBUTE, CDATA, HTML_TEXT, RAW_TEXT, UNQUOTED_ATTRIBUTE } from './html-syntax';
import type { Syntax } from './syntax';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const TITLES = names('title h1 h2 h3 h4 h5 h6');
const BLOCKS = names(`address article aside blockquote body button caption center dd details dialog div dl dt fieldset
  figcaption figure footer form head header hr legend li main menu nav ol option p pre section summary table td th tr ul`);
const NOT_PROSE = names('script style template iframe svg math code');
/** Their text is seldom shown, or is part of a form. */
const METADATA = names('noscript select textarea');
const DESCRIBING_ATTRIBUTES = names('alt title label placeholder aria-label');
const DESCRIBING_META = /\s(?:name|property)\s*=\s*["']?[\w:]*(?:title|description|keywords|author)\b/i;
const ATTRIBUTE_VALUE = /\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>{]+))/dy;
/** The tags of site generators such as Hugo and Jekyll. */
export const TEMPLATE_TAG = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;
/** The code of PHP, ASP and EJS may hold a `>`, at which a browser's parser would take it to end. */
const SERVER_CODE = /<\?(?:php\b|=|\s)[^]*?(?:\?>|$)|<%[=@#\s-][^]*?(?:%>|$)/g;
const ENTITY = /&#?\w+;/g;
/** In these, a comment would be shown as text. */
const WITHOUT_TAGS = names('title textarea');
/** What a site puts around each of its texts. Older pages mark it by the role, id or class of a plain container. */
const BOILERPLATE = names('nav footer');
const CONTAINERS = names('div ul ol table section header aside');
const NAMING_ATTRIBUTES = names('role id class');
const BOILERPLATE_NAME =
  /(?:^|\s)(?:(?:site|page|main)[-_])?(?:nav|navbar|navigation|footer|contentinfo|breadcrumbs?)(?:\s|$)/i;

const ignore = (): void => {};
const IGNORED = {
  onattribentity: ignore,
  onattribend: ignore,
  oncomment: ignore,
  ondeclaration: ignore,
  onend: ignore,
  onprocessinginstruction: ignore,
};

interface Tag {
  readonly name: string;
  /** Where its name stands in the file. */
  readonly start: number;
  readonly end: number;
  isBoilerplate: boolean;
  /** The names of its attributes, each with where it ends in the file. */
  readonly attributes: [name: string, end: number][];
}

/** Reads stretches of HTML into a builder. Markdown and subtitles hand it the HTML that they hold. */
export class HtmlReader {
  /** The element whose content is being passed over, and how many of its kind are open. */
  private hidden = { name: '', depth: 0, isBoilerplate: false };
  private isPreformatted = false;
  private syntax = HTML_TEXT;

  constructor(
    private readonly builder: ProseBuilder,
    /** Only a whole page has menus. In Markdown, a footer is the writer's own, such as the source of a quotation. */
    private readonly keepsBoilerplate = true,
  ) {}

  get isHiding(): boolean {
    return this.hidden.depth > 0;
  }

  /** Reads HTML that is written as HTML throughout. */
  readBlock(from: number, to: number): void {
    const html = this.builder.source
      .slice(from, to)
      .replace(SERVER_CODE, (code) => (code.endsWith('>') ? `${'<?'.padEnd(code.length - 1)}>` : code));
    this.scan(html, from, (syntax, range) => this.builder.enter(syntax, range));
  }

  /** Reads tags and entities amid text that has a syntax of its own. `html` may be that stretch with parts masked. */
  read(from: number, to: number, html = this.builder.source.slice(from, to)): void {
    this.scan(html, from);
  }

  private scan(html: string, from: number, enter?: (syntax: Syntax, range: Range) => void): void {
    const { builder } = this;
    let tag: Tag;
    const copy = (syntax: Syntax, start: number, end: number): void => {
      if (html.slice(start, end).trim()) enter?.(syntax, [from + start, from + end]);
      if (this.isPreformatted) builder.copy(from + start, from + end);
      else builder.copyFlowing(from + start, from + end);
    };
    const readText = (syntax: Syntax, start: number, end: number): void => {
      // The tokenizer reports what is left of a tag that the text cuts short as text without a start.
      if (this.isHiding || start < 0) return;
      let done = start;
      for (const { 0: code, index } of html.slice(start, end).matchAll(TEMPLATE_TAG)) {
        copy(syntax, done, start + index);
        done = start + index + code.length;
        builder.space(from + start + index, from + done);
      }
      copy(syntax, done, end);
    };
    const callbacks: TokenizerCallbacks = {
      ...IGNORED,
      onopentagname: (start, end) => {
        const name = html.slice(start, end).toLowerCase();
        tag = { name, start: from + start, end: from + end, isBoilerplate: BOILERPLATE.has(name), attributes: [] };
      },
      onattribname: (start, end) => tag.attributes.push([html.slice(start, end).toLowerCase(), from + end]),
      onattribdata: (start, end) => {
        const isNaming = CONTAINERS.has(tag.name) && NAMING_ATTRIBUTES.has(tag.attributes.at(-1)![0]);
        tag.isBoilerplate ||= isNaming && BOILERPLATE_NAME.test(html.slice(start, end));
      },
      onopentagend: (end) => this.open(tag, from + end),
      onselfclosingtag: (end) => {
        this.open(tag, from + end);
        this.close(tag.name);
      },
      onclosetag: (start, end) => this.close(html.slice(start, end).toLowerCase()),
      ontext: (start, end) => readText(this.syntax, start, end),
      oncdata: (start, end, closing) => readText(CDATA, start, end - closing),
      ontextentity: (code, end) => {
        if (this.isHiding) return;
        const range: Range = [from + html.lastIndexOf('&', end - 1), from + end];
        enter?.(this.syntax, range);
        builder.put(String.fromCodePoint(code), ...range);
      },
    };
    // XHTML may close any element in its opening tag, even a script.
    const tokenizer = new Tokenizer({ recognizeSelfClosing: true }, callbacks);
    tokenizer.write(html);
    tokenizer.end();
  }

  private open(tag: Tag, tagEnd: number): void {
    const { name, start, end, isBoilerplate } = tag;
    const hasMetadata = this.builder.extent === 'metadata';
    if (this.passesOver(name, 1)) return;
    if (hasMetadata) this.readAttributes(tag, tagEnd);
    const isHidden = NOT_PROSE.has(name) || (METADATA.has(name) && !hasMetadata);
    if (isHidden || (isBoilerplate && !this.keepsBoilerplate)) this.hidden = { name, depth: 1, isBoilerplate };
    if (isHidden || METADATA.has(name) || name === 'img') this.builder.space(start, end);
    else if (name === 'br') this.builder.put('\n', start, end);
    else if (TITLES.has(name)) this.builder.startTitle();
    else if (BLOCKS.has(name)) this.builder.endBlock();
    if (name === 'pre') this.isPreformatted = true;
    if (WITHOUT_TAGS.has(name)) this.syntax = RAW_TEXT;
  }

  private readAttributes({ name, start, attributes }: Tag, tagEnd: number): void {
    const { builder } = this;
    const hasContent = name === 'meta' && DESCRIBING_META.test(builder.source.slice(start, tagEnd));
    for (const [attribute, end] of attributes) {
      if (!DESCRIBING_ATTRIBUTES.has(attribute) && !(hasContent && attribute === 'content')) continue;
      ATTRIBUTE_VALUE.lastIndex = end;
      const [, double, single, bare] = ATTRIBUTE_VALUE.exec(builder.source)?.indices ?? [];
      const value = double ?? single ?? bare;
      if (!value || value[0] === value[1]) continue;
      builder.aside(bare ? UNQUOTED_ATTRIBUTE : ATTRIBUTE, value, () =>
        builder.copyEscaped(...value, ENTITY, (_, entity) => this.read(...entity)),
      );
    }
  }

  private close(name: string): void {
    if (WITHOUT_TAGS.has(name)) this.syntax = HTML_TEXT;
    if (this.passesOver(name, -1)) return;
    if (TITLES.has(name) || BLOCKS.has(name)) this.builder.endBlock();
    if (name === 'pre') this.isPreformatted = false;
  }

  /** Whether a tag lies in a hidden element. Code that nobody closed ends with its block, as it does in a browser. */
  private passesOver(name: string, step: number): boolean {
    const { hidden } = this;
    if (hidden.name === 'code' && step < 0 && /^(?:p|pre|li|td)$/.test(name)) hidden.depth = 0;
    // A menu that nobody closed must not swallow the text.
    if (hidden.isBoilerplate && step > 0 && name === 'main') hidden.depth = 0;
    if (!hidden.depth) return false;
    if (name === hidden.name) hidden.depth += step;
    return true;
  }
}
