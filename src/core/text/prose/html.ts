/** The prose of HTML. It needs no tree, so it reads tags as a flat stream, and any depth of nesting costs nothing. */
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { ProseBuilder } from './builder';
import type { Prose } from './prose';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const TITLES = names('title h1 h2 h3 h4 h5 h6');
const BLOCKS = names(`address article aside blockquote body button caption center dd details dialog div dl dt fieldset
  figcaption figure footer form head header hr legend li main menu nav ol p pre section summary table td th tr ul`);
const NOT_PROSE = names('script style template noscript iframe svg math select textarea code');
/** What a site puts around each of its texts. Older pages mark it by the role, id or class of a plain container. */
const FURNITURE = names('nav footer');
const CONTAINERS = names('div ul ol table section header aside');
const NAMING_ATTRIBUTES = names('role id class');
const FURNITURE_NAME =
  /(?:^|\s)(?:(?:site|page|main)[-_])?(?:nav|navbar|navigation|footer|contentinfo|breadcrumbs?)(?:\s|$)/i;

const ignore = (): void => {};
const IGNORED = {
  onattribentity: ignore,
  onattribend: ignore,
  oncdata: ignore,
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
  isFurniture: boolean;
}

/** Reads stretches of HTML into a builder. Markdown and subtitles hand it the HTML that they hold. */
export class HtmlReader {
  /** The element whose content is being passed over, and how many of its kind are open. */
  private hidden = { name: '', depth: 0, isFurniture: false };
  private isPreformatted = false;

  constructor(
    private readonly builder: ProseBuilder,
    /** Only a whole page has menus. In Markdown, a footer is the writer's own, such as the source of a quotation. */
    private readonly keepsFurniture = true,
  ) {}

  get isHiding(): boolean {
    return this.hidden.depth > 0;
  }

  read(from: number, to: number): void {
    const { builder } = this;
    const html = builder.source.slice(from, to);
    let tag: Tag;
    let attribute = '';
    const callbacks: TokenizerCallbacks = {
      ...IGNORED,
      onopentagname: (start, end) => {
        const name = html.slice(start, end).toLowerCase();
        tag = { name, start: from + start, end: from + end, isFurniture: FURNITURE.has(name) };
      },
      onattribname: (start, end) => (attribute = CONTAINERS.has(tag.name) ? html.slice(start, end).toLowerCase() : ''),
      onattribdata: (start, end) => {
        tag.isFurniture ||= NAMING_ATTRIBUTES.has(attribute) && FURNITURE_NAME.test(html.slice(start, end));
      },
      onopentagend: () => this.open(tag),
      onselfclosingtag: () => {
        this.open(tag);
        this.close(tag.name);
      },
      onclosetag: (start, end) => this.close(html.slice(start, end).toLowerCase()),
      ontext: (start, end) => {
        // The tokenizer reports what is left of a tag that the text cuts short as text without a start.
        if (this.isHiding || start < 0) return;
        if (this.isPreformatted) builder.copy(from + start, from + end);
        else builder.copyFlowing(from + start, from + end);
      },
      ontextentity: (code, end) => {
        if (!this.isHiding) builder.put(String.fromCodePoint(code), from + html.lastIndexOf('&', end - 1), from + end);
      },
    };
    const tokenizer = new Tokenizer({}, callbacks);
    tokenizer.write(html);
    tokenizer.end();
  }

  private open({ name, start, end, isFurniture }: Tag): void {
    if (this.passesOver(name, 1)) return;
    if (NOT_PROSE.has(name) || (isFurniture && !this.keepsFurniture)) this.hidden = { name, depth: 1, isFurniture };
    if (NOT_PROSE.has(name) || name === 'img') this.builder.space(start, end);
    else if (name === 'br') this.builder.put('\n', start, end);
    else if (TITLES.has(name)) this.builder.startTitle();
    else if (BLOCKS.has(name)) this.builder.endBlock();
    if (name === 'pre') this.isPreformatted = true;
  }

  private close(name: string): void {
    if (this.passesOver(name, -1)) return;
    if (TITLES.has(name) || BLOCKS.has(name)) this.builder.endBlock();
    if (name === 'pre') this.isPreformatted = false;
  }

  /** Whether a tag lies in a hidden element. Code that nobody closed ends with its block, as it does in a browser. */
  private passesOver(name: string, step: number): boolean {
    const { hidden } = this;
    if (hidden.name === 'code' && step < 0 && /^(?:p|pre|li|td)$/.test(name)) hidden.depth = 0;
    // A menu that nobody closed must not swallow the text.
    if (hidden.isFurniture && step > 0 && name === 'main') hidden.depth = 0;
    if (!hidden.depth) return false;
    if (name === hidden.name) hidden.depth += step;
    return true;
  }
}

export const readHtml = (source: string): Prose => readPage(source, false);

/** All that a visitor can read, with the menus and the footer. */
export const readWholeHtml = (source: string): Prose => readPage(source, true);

function readPage(source: string, keepsFurniture: boolean): Prose {
  const builder = new ProseBuilder(source);
  new HtmlReader(builder, keepsFurniture).read(0, source.length);
  return builder.finish();
}
