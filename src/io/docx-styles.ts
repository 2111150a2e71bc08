/** The styles of a Word document: their fonts, their headings, and what they inherit (ECMA-376, part 1, 17.7). */
import type { Attributes, PartReader } from './docx-archive';

type StyleId = string | undefined;

interface Style {
  parent?: string;
  font?: string;
  isHeading?: boolean;
}

/** Word stores the names of built-in styles in English, whatever the language of its menus. */
const HEADING = /^(?:heading ?\d|title|subtitle)$/i;
const BODY_TEXT_LEVEL = '9';
/** Styles that are based on each other in a circle end here. */
const LONGEST_CHAIN = 20;

/** The font for Latin letters that an `rFonts` element gives. A theme's font overrides one that is given by name. */
export function latinFont(attribute: Attributes): string | undefined {
  return attribute('asciiTheme') ?? attribute('ascii');
}

export class Styles implements PartReader {
  private readonly styles = new Map<StyleId, Style>();
  private readonly defaults: Style = {};
  private defaultStyle: StyleId;
  private current: Style = {};

  open(name: string, attribute: Attributes): boolean {
    const { current } = this;
    if (name === 'docDefaults') this.current = this.defaults;
    else if (name === 'basedOn') current.parent = attribute('val');
    else if (name === 'rFonts') current.font ??= latinFont(attribute);
    else if (name === 'name' && HEADING.test(attribute('val') ?? '')) current.isHeading = true;
    else if (name === 'outlineLvl') current.isHeading ||= attribute('val') !== BODY_TEXT_LEVEL;
    else if (name === 'style') {
      const id = attribute('styleId') ?? '';
      this.styles.set(id, (this.current = {}));
      if (attribute('type') === 'paragraph' && /^(?:1|true|on)$/.test(attribute('default') ?? '')) {
        this.defaultStyle ??= id;
      }
    }
    return !name.endsWith('Change');
  }

  /** The font for Latin letters in a run that names none itself. */
  fontOf(runStyle: StyleId, paragraphStyle: StyleId): string {
    return (
      this.inherited(runStyle, 'font') ??
      this.inherited(this.styles.has(paragraphStyle) ? paragraphStyle : this.defaultStyle, 'font') ??
      this.defaults.font ??
      ''
    );
  }

  isHeading(paragraphStyle: StyleId): boolean {
    return this.inherited(paragraphStyle, 'isHeading') ?? HEADING.test(paragraphStyle ?? '');
  }

  private inherited<Key extends keyof Style>(id: StyleId, key: Key): Style[Key] {
    let style = this.styles.get(id);
    for (let i = 0; style && style[key] === undefined && i < LONGEST_CHAIN; i++) style = this.styles.get(style.parent);
    return style?.[key];
  }
}
