/** The prose of a Word document (ECMA-376, part 1, 17). Its ranges point into the prose itself, since the file is not text. */
import { ShobdoError } from '../core/errors';
import type { Prose } from '../core/text/prose/prose';
import { startsWith } from './decode';
import { openArchive } from './docx-archive';
import { Fonts } from './docx-fonts';
import { Paragraphs } from './docx-paragraphs';
import { Styles } from './docx-styles';

const DAMAGED = 'this is not a Word document, or it is damaged. Open it in Word and save it again as .docx.';
const OLD_OR_LOCKED = 'this Word document has a password or is an old .doc. Save it as .docx without a password.';
const COMPOUND_FILE_SIGNATURE = '\xD0\xCF\x11\xE0';

export function readDocx(bytes: Uint8Array): Prose {
  if (startsWith(bytes, COMPOUND_FILE_SIGNATURE)) throw new ShobdoError('unsupported-format', OLD_OR_LOCKED);
  try {
    const read = openArchive(bytes);
    const styles = new Styles();
    read('styles', styles);
    const fonts = new Fonts();
    read('theme', fonts);
    const paragraphs = new Paragraphs(styles, fonts);
    if (!read('document', paragraphs)) throw new ShobdoError('malformed', DAMAGED);
    read('footnotes', paragraphs);
    read('endnotes', paragraphs);
    return paragraphs.prose();
  } catch (error) {
    throw error instanceof ShobdoError ? error : new ShobdoError('malformed', DAMAGED);
  }
}
