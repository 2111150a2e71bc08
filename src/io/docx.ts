/** The prose of a Word document (ECMA-376, part 1, 17). Its ranges point into the prose itself, since the file is not text. */
import { codePoint } from 'dingbat-to-unicode';
import { decodeBijoy } from '../core/text/bijoy/convert';
import { plainProse, type Prose } from '../core/text/prose/prose';
import type { Range } from '../core/text/range';
import { startsWith } from './decode';
import { openArchive, type Attributes, type PartReader } from './docx-archive';
import { latinFont, Styles } from './docx-styles';
import { InputError } from './input-error';
import { checkLength } from './limits';

const DAMAGED = 'this is not a Word document, or it is damaged. Open it in Word and save it again as .docx.';
const OLD_OR_LOCKED = 'this Word document has a password or is an old .doc. Save it as .docx without a password.';
const COMPOUND_FILE_SIGNATURE = '\xD0\xCF\x11\xE0';

/** The names of Bijoy fonts end in their maker's initials, MJ. Those that end in OMJ are Unicode fonts. */
const BIJOY_FONT = /^(?!.*OMJ)(?:[Ss]utonny|.*(?:MJ|mj)\b)/;
/** Word shows Unicode Bangla in another font, even in a run that is set in a Bijoy one. */
const NOT_UNICODE_BANGLA = /[^\u0980-\u09FF]+/g;
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '\u2011', softHyphen: '\u00AD' }),
);
/** What tracked changes took out, and the newer of the two forms in which Word saves a text box. */
const PASSED_OVER = /^(?:del|moveFrom|\w+Change|\w+:Choice)$/;
const BETWEEN = '\n\n';

export async function readDocx(bytes: Uint8Array): Promise<Prose> {
  if (startsWith(bytes, COMPOUND_FILE_SIGNATURE)) throw new InputError(OLD_OR_LOCKED);
  try {
    const read = await openArchive(bytes);
    const styles = new Styles();
    await read('styles', styles);
    const paragraphs = new Paragraphs(styles);
    if (!(await read('document', paragraphs))) throw new InputError(DAMAGED);
    await read('footnotes', paragraphs);
    await read('endnotes', paragraphs);
    return paragraphs.prose();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/** A sign of a font such as Symbol or Wingdings. Word may add F000 to its code. */
function symbolOf(attribute: Attributes): string {
  return codePoint(attribute('font') ?? '', parseInt(attribute('char') ?? '', 16) & 0xff)?.string ?? '';
}

interface Paragraph {
  /** Its place in the document, which is before that of any text box in it. */
  readonly index: number;
  style?: string;
  /** Whether its mark was deleted, so that it goes on in the next one. */
  goesOn?: boolean;
  run: { style?: string; font?: string };
  /** Neighbouring Bijoy runs are converted together, because Word splits runs anywhere, even inside a syllable. */
  readonly stretches: { readonly parts: string[]; readonly isBijoy: boolean }[];
}

class Paragraphs implements PartReader {
  private readonly lines: { index: number; text: string; isHeading: boolean }[] = [];
  /** A paragraph lies in another if it is in a text box. */
  private readonly unclosed: Paragraph[] = [];
  private goingOn: Paragraph['stretches'] = [];
  private readonly citedNotes = new Set<string>();
  private count = 0;
  private length = 0;

  constructor(private readonly styles: Styles) {}

  open(name: string, attribute: Attributes, parents: readonly string[]): boolean {
    const paragraph = this.unclosed.at(-1);
    const [owner, parent] = [parents.at(-2), parents.at(-1)];
    if (name === 'footnote' || name === 'endnote') return this.citedNotes.has(`${name}Reference ${attribute('id')}`);
    if (name === 'p') this.startParagraph();
    else if (!paragraph) return !PASSED_OVER.test(name);
    else if (name === 'r') paragraph.run = {};
    else if (name === 'pStyle') paragraph.style = attribute('val');
    else if (name === 'rStyle' && owner === 'r') paragraph.run.style = attribute('val');
    else if (name === 'rFonts' && owner === 'r') paragraph.run.font = latinFont(attribute);
    else if (name === 'del' && owner === 'pPr') paragraph.goesOn = true;
    else if (name.endsWith('noteReference')) this.citedNotes.add(`${name} ${attribute('id')}`);
    else if (name === 'sym') this.add(paragraph, symbolOf(attribute), false);
    else if (parent === 'r' && CHARACTERS.has(name)) this.text(CHARACTERS.get(name)!, 't');
    return !PASSED_OVER.test(name);
  }

  text(text: string, parent: string | undefined): void {
    const paragraph = this.unclosed.at(-1);
    if (parent !== 't' || !paragraph) return;
    const { run, style } = paragraph;
    this.add(paragraph, text, BIJOY_FONT.test(run.font ?? this.styles.fontOf(run.style, style)));
  }

  close(name: string): void {
    if (name !== 'p') return;
    const paragraph = this.unclosed.pop()!;
    if (paragraph.goesOn) this.goingOn = paragraph.stretches;
    else this.addLine(paragraph);
  }

  prose(): Prose {
    this.addLine({ index: this.count, run: {}, stretches: this.goingOn });
    const titles: Range[] = [];
    let start = 0;
    for (const { text, isHeading } of this.lines.sort((a, b) => a.index - b.index)) {
      if (isHeading) titles.push([start, start + text.length]);
      start += text.length + BETWEEN.length;
    }
    return plainProse(this.lines.map(({ text }) => text).join(BETWEEN), titles.length ? titles : undefined);
  }

  private add({ stretches }: Paragraph, text: string, isBijoy: boolean): void {
    checkLength((this.length += text.length));
    const last = stretches.at(-1);
    if (last?.isBijoy === isBijoy) last.parts.push(text);
    else if (text) stretches.push({ parts: [text], isBijoy });
  }

  private startParagraph(): void {
    this.unclosed.push({ index: this.count++, run: {}, stretches: this.goingOn });
    this.goingOn = [];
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
