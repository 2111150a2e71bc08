/** What the characters of a Word document show as in a Bijoy font or a font of symbols. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codePoint } from 'dingbat-to-unicode';
import { isMostlyBijoy } from '../core/text/bijoy/detect';
import type { Attributes, PartReader } from './docx-archive';
import type { RunFormat } from './docx-styles';

export interface Shown {
  readonly text: string;
  readonly isBijoy: boolean;
}

/**
 * The names of Bijoy's own fonts end in their maker's initials, MJ, and those that end in OMJ are Unicode fonts. Other
 * makers mark the Bijoy version of a font as ANSI.
 */
const BIJOY_FONT = /^(?!.*OMJ)(?:sutonny|.*(?:mj|(?<![a-z])ansi)(?![a-z]))/i;
const JOINED_ANSI = /[a-z]ANSI/;
/** Word stores a glyph that it takes for a symbol at F000 plus its code. */
const SYMBOL_CODE = /[\uF020-\uF0FF]/g;
/** A character of Windows-1252 that English lacks, or a run of signs with no letter. */
const HIGH_GLYPH = /[^\0-\xA0\u0980-\u09FF\u200C\u200D‘’“”–—…]|^[‘’“”–—…]+$/;
const THEME_SLOTS: Readonly<Record<string, readonly string[]>> = { latin: ['Ascii', 'HAnsi'], cs: ['Bidi'] };

/** Reads the theme, whose fonts a run may name by their place. */
export class Fonts implements PartReader {
  private readonly theme = new Map<string | undefined, string | undefined>();

  open(name: string, attribute: Attributes, parents: readonly string[]): boolean {
    const kind = /^(major|minor)Font$/.exec(parents.at(-1) ?? '')?.[1];
    if (!kind || !Object.hasOwn(THEME_SLOTS, name)) return true;
    for (const slot of THEME_SLOTS[name]) this.theme.set(kind + slot, attribute('typeface'));
    return true;
  }

  /** The text of a run. */
  show(text: string, { ascii, hAnsi, cs, isComplex }: RunFormat): Shown {
    const fonts = isComplex && cs ? [cs, cs] : [ascii ?? hAnsi, hAnsi ?? ascii];
    const [low, high] = fonts.map((font) => this.theme.get(font) ?? font ?? '');
    // Half of Bijoy's glyphs lie past ASCII. Where only those have its font, the text must tell what was meant.
    const isBijoy = isBijoyFont(low) || (isBijoyFont(high) && (HIGH_GLYPH.test(text) || isMostlyBijoy(text)));
    return { text: text.replace(SYMBOL_CODE, (sign) => signOf(high, sign.charCodeAt(0), isBijoy)), isBijoy };
  }
}

/** What a `sym` element shows, in the font that it names itself. */
export function symbolOf(attribute: Attributes): Shown {
  const font = attribute('font') ?? '';
  const isBijoy = isBijoyFont(font);
  return { text: signOf(font, parseInt(attribute('char') ?? '', 16) & 0xffff, isBijoy), isBijoy };
}

const isBijoyFont = (font: string): boolean => BIJOY_FONT.test(font) || JOINED_ANSI.test(font);

function signOf(font: string, code: number, isBijoy: boolean): string {
  const isSymbol = code >> 8 === 0xf0;
  if (code > 0xff && !isSymbol) return String.fromCharCode(code);
  if (isBijoy) return legacyHookDecode(Uint8Array.of(code), 'windows-1252');
  return codePoint(font, code & 0xff)?.string ?? (isSymbol || !code ? '' : String.fromCharCode(code));
}
