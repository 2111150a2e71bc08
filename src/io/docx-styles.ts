/** The styles of a Word document: their fonts, their headings, and what they inherit (ECMA-376, part 1, 17.7). */
import type { Attributes, PartReader } from './docx-archive';

type StyleId = string | undefined;

/** What decides how the text of a run shows. A font is a name, or a place in the theme such as `minorHAnsi`. */
export interface RunFormat {
  /** The fonts for ASCII, for other Latin characters, and for complex scripts (17.3.2.26). */
  ascii?: string;
  hAnsi?: string;
  cs?: string;
  /** Whether the whole run takes the font for complex scripts. */
  isComplex?: boolean;
  isHidden?: boolean;
}

interface Style extends RunFormat {
  parent?: string;
  isHeading?: boolean;
  /** What a table style sets for a region, such as `firstRow`. */
  regions?: Map<string, RunFormat>;
}

export interface TableCell {
  readonly style: StyleId;
  /** The regions that it lies in, the strongest first. */
  readonly regions: readonly string[];
}

/** Word stores the names of built-in styles in English, whatever the language of its menus. */
const HEADING = /^(?:heading ?\d|title|subtitle)$/i;
const BODY_TEXT_LEVEL = '9';
/** Styles that are based on each other in a circle end here. */
const MAX_CHAIN = 20;

export const isOn = (value = 'true'): boolean => /^(?:1|true|on)$/.test(value);

/** Adds what an element of `rPr` says to a format. A theme's font overrides one that is given by name. */
export function readRunFormat(format: RunFormat, name: string, attribute: Attributes): void {
  if (name === 'vanish') format.isHidden = isOn(attribute('val'));
  else if (name === 'cs') format.isComplex = isOn(attribute('val'));
  else if (name === 'rFonts') {
    for (const slot of ['ascii', 'hAnsi', 'cs'] as const) {
      const font = attribute(slot === 'cs' ? 'cstheme' : `${slot}Theme`) ?? attribute(slot);
      if (font !== undefined) format[slot] = font;
    }
  }
}

export class Styles implements PartReader {
  private readonly styles = new Map<StyleId, Style>();
  private readonly defaults: Style = {};
  /** By type, the style of a paragraph or a table that names none. */
  private readonly defaultIds = new Map<string | undefined, string>();
  /** Most runs of a document share a few formats. */
  private readonly formats = new Map<string, RunFormat>();
  private current: Style = {};
  private region?: RunFormat;

  open(name: string, attribute: Attributes): boolean {
    const { current } = this;
    if (name === 'docDefaults') this.current = this.defaults;
    else if (name === 'basedOn') current.parent = attribute('val');
    else if (name === 'name' && HEADING.test(attribute('val') ?? '')) current.isHeading = true;
    else if (name === 'outlineLvl') current.isHeading ||= attribute('val') !== BODY_TEXT_LEVEL;
    else if (name === 'tblStylePr') (current.regions ??= new Map()).set(attribute('type') ?? '', (this.region = {}));
    else if (name === 'style') {
      const id = attribute('styleId') ?? '';
      this.styles.set(id, (this.current = {}));
      if (isOn(attribute('default') ?? '')) this.defaultIds.set(attribute('type'), id);
    } else readRunFormat(this.region ?? current, name, attribute);
    return !name.endsWith('Change');
  }

  close(name: string): void {
    if (name === 'tblStylePr') this.region = undefined;
  }

  /** The format of a run that sets nothing itself. */
  formatOf(runStyle: StyleId, paragraphStyle: StyleId, cell?: TableCell): RunFormat {
    const key = JSON.stringify([runStyle, paragraphStyle, cell]);
    if (!this.formats.has(key)) this.formats.set(key, this.inherited(runStyle, paragraphStyle, cell));
    return this.formats.get(key)!;
  }

  private inherited(runStyle: StyleId, paragraphStyle: StyleId, cell?: TableCell): RunFormat {
    const table = cell ? this.chain(cell.style, 'table') : [];
    const regions = cell?.regions.flatMap((region) => table.flatMap((style) => style.regions?.get(region) ?? [])) ?? [];
    const levels = [this.chain(runStyle), this.chain(paragraphStyle, 'paragraph'), [...regions, ...table]].map(merged);
    // Two styles that both hide a text cancel each other (17.7.3).
    const isHidden = this.defaults.isHidden || levels.filter((level) => level.isHidden).length % 2 === 1;
    return { ...merged([...levels, this.defaults]), isHidden };
  }

  isHeading(paragraphStyle: StyleId): boolean {
    return merged(this.chain(paragraphStyle)).isHeading ?? HEADING.test(paragraphStyle ?? '');
  }

  /** A style and those that it is based on. Given a type, its default style stands in for an unknown one. */
  private chain(id: StyleId, type = ''): Style[] {
    const chain: Style[] = [];
    let style = this.styles.get(id) ?? this.styles.get(this.defaultIds.get(type));
    for (; style && chain.length < MAX_CHAIN; style = this.styles.get(style.parent)) chain.push(style);
    return chain;
  }
}

/** Each property as the first style that sets it has it. */
function merged(styles: readonly Style[]): Style {
  return Object.assign({}, ...styles.toReversed()) as Style;
}
