/** Collects the text that Word shows in the paragraphs of a document and of its notes (ECMA-376, part 1, 17.3). */
import { ShobdoError } from '../core/errors';
import { decodeBijoy } from '../core/text/bijoy/convert';
import { plainProse, type Prose } from '../core/text/prose/prose';
import type { Range } from '../core/text/range';
import type { Attributes, PartReader } from './docx-archive';
import { symbolOf, type Fonts, type Shown } from './docx-fonts';
import { readRunFormat, type RunFormat, type Styles } from './docx-styles';
import { Tables } from './docx-tables';
import { checkLength } from './limits';

const UNMERGED =
  'this Word document has text in an attached file (altChunk), which only Word merges. Open it in Word and save it again.';
/** Word shows Unicode Bangla in another font, even in a run that is set in a Bijoy one. */
const NOT_UNICODE_BANGLA = /[^\u0980-\u09FF]+/g;
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '\u2011', softHyphen: '\u00AD' }),
);
/** What tracked changes took out, and the small guide to pronunciation above a word. */
const PASSED_OVER = /^(?:del|moveFrom|\w+Change|rt)$/;
/** Word saves a text box or an emoji in several forms, for programs of different ages. */
const ALTERNATIVE = /:(?:Choice|Fallback)$/;
/** No paragraph goes on past the end of one of these. */
const CONTAINER = /^(?:body|tc|txbxContent|footnote|endnote)$/;
const BETWEEN = '\n\n';

interface Run extends RunFormat {
  style?: string;
}

interface Paragraph {
  /** Its place in the document, which is before that of any text box in it. */
  readonly index: number;
  style?: string;
  /** If its mark is hidden or deleted, it goes on in the next one. */
  readonly mark: Run & { isDeleted?: boolean };
  run: Run;
  /** Neighbouring Bijoy runs are converted together, because Word splits runs anywhere, even inside a syllable. */
  readonly stretches: { readonly parts: string[]; readonly isBijoy: boolean }[];
}

export class Paragraphs implements PartReader {
  private readonly lines: { index: number; text: string; isHeading: boolean }[] = [];
  /** A paragraph lies in another if it is in a text box. */
  private readonly unclosed: Paragraph[] = [];
  private goingOn?: Paragraph;
  private readonly citedNotes = new Set<string>();
  private readonly tables = new Tables();
  /** For each open set of alternatives, the length of the text before it. */
  private readonly alternatives: number[] = [];
  /** How many fields are open, and which of them, from the outside, is the first that is still in its code. */
  private fieldDepth = 0;
  private codeDepth = Infinity;
  /** The format and the text so far of the run's content that is being read. */
  private format: RunFormat = {};
  private pending = '';
  private count = 0;
  private length = 0;

  constructor(
    private readonly styles: Styles,
    private readonly fonts: Fonts,
  ) {}

  open(name: string, attribute: Attributes, parents: readonly string[]): boolean {
    const paragraph = this.unclosed.at(-1);
    const [owner, parent] = [parents.at(-2), parents.at(-1)];
    if (name === 'altChunk') throw new ShobdoError('unsupported-format', UNMERGED);
    if (name === 'footnote' || name === 'endnote') return this.citedNotes.has(`${name}Reference ${attribute('id')}`);
    // The first form that has any text is the one that is read.
    if (ALTERNATIVE.test(name)) return this.length === (this.alternatives.at(-1) ?? this.length);
    const isInRun = parent === 'r' || (ALTERNATIVE.test(parent ?? '') && parents.at(-3) === 'r');
    if (paragraph && isInRun && name !== 'rPr' && !this.openContent(paragraph, name, attribute)) return false;
    this.tables.open(name, attribute);
    if (name.endsWith(':AlternateContent')) this.alternatives.push(this.length);
    else if (name === 'p') this.startParagraph();
    else if (paragraph && name === 'r') paragraph.run = {};
    else if (paragraph && name === 'pStyle') paragraph.style = attribute('val');
    else if (paragraph && parent === 'rPr' && (owner === 'r' || owner === 'pPr')) {
      const run = owner === 'r' ? paragraph.run : paragraph.mark;
      if (name === 'rStyle') run.style = attribute('val');
      else if (owner === 'pPr' && (name === 'del' || name === 'moveFrom')) paragraph.mark.isDeleted = true;
      else readRunFormat(run, name, attribute);
    }
    return !PASSED_OVER.test(name);
  }

  /** Reads an element of a run, and tells whether it shows. */
  private openContent(paragraph: Paragraph, name: string, attribute: Attributes): boolean {
    if (name === 'fldChar') this.followField(attribute('fldCharType'));
    this.format = this.formatOf(paragraph.run, paragraph);
    if (this.format.isHidden || this.fieldDepth >= this.codeDepth) return false;
    if (name.endsWith('noteReference')) this.citedNotes.add(`${name} ${attribute('id')}`);
    else if (name === 'sym') this.add(paragraph, symbolOf(attribute));
    else if (CHARACTERS.has(name)) this.add(paragraph, this.fonts.show(CHARACTERS.get(name)!, this.format));
    return true;
  }

  /** A field has its code, and after a separator its result. The code may hold other fields, with their results. */
  private followField(mark: string | undefined): void {
    if (mark === 'begin') this.codeDepth = Math.min(this.codeDepth, ++this.fieldDepth);
    else if (this.codeDepth === this.fieldDepth) this.codeDepth = Infinity;
    if (mark === 'end') this.fieldDepth--;
  }

  private formatOf(run: Run, { style }: Paragraph): RunFormat {
    return { ...this.styles.formatOf(run.style, style, this.tables.cell), ...run };
  }

  text(text: string, parent: string | undefined): void {
    if (parent === 't') checkLength((this.pending += text).length);
  }

  close(name: string): void {
    const paragraph = this.unclosed.at(-1);
    this.tables.close(name);
    if (name.endsWith(':AlternateContent')) this.alternatives.pop();
    else if (name === 't') {
      if (paragraph) this.add(paragraph, this.fonts.show(this.pending, this.format));
      this.pending = '';
    } else if (name === 'p') {
      const { mark } = this.unclosed.pop()!;
      if (mark.isDeleted || this.formatOf(mark, paragraph!).isHidden) this.goingOn = paragraph;
      else this.addLine(paragraph!);
    } else if (CONTAINER.test(name)) {
      if (name === 'body' && this.fieldDepth >= this.codeDepth) throw new Error('The code of a field has no end.');
      if (this.goingOn) this.addLine(this.goingOn);
      this.goingOn = undefined;
    }
  }

  prose(): Prose {
    const titles: Range[] = [];
    let start = 0;
    for (const { text, isHeading } of this.lines.sort((a, b) => a.index - b.index)) {
      if (isHeading) titles.push([start, start + text.length]);
      start += text.length + BETWEEN.length;
    }
    return plainProse(this.lines.map(({ text }) => text).join(BETWEEN), titles.length ? titles : undefined);
  }

  private add({ stretches }: Paragraph, { text, isBijoy }: Shown): void {
    checkLength((this.length += text.length));
    const last = stretches.at(-1);
    if (last?.isBijoy === isBijoy) last.parts.push(text);
    else if (text) stretches.push({ parts: [text], isBijoy });
  }

  private startParagraph(): void {
    this.unclosed.push({ index: this.count++, mark: {}, run: {}, stretches: this.goingOn?.stretches ?? [] });
    this.goingOn = undefined;
  }

  private addLine({ index, style, stretches }: Paragraph): void {
    const text = stretches
      .map(({ parts, isBijoy }) => (isBijoy ? parts.join('').replace(NOT_UNICODE_BANGLA, decodeBijoy) : parts.join('')))
      .join('')
      .trim();
    if (!text) return;
    this.length += BETWEEN.length;
    // A copy lets go of the markup, which a slice of it would keep in memory.
    this.lines.push({ index, text: structuredClone(text), isHeading: this.styles.isHeading(style) });
  }
}
