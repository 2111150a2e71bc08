/** How text and comments are written in the parts of HTML. */
import { escapeText, escapeUTF8 } from 'entities/escape';
import { insertion } from '../edit';
import { switchText } from './switch-comments';
import { endOnLine, escaping, requoting, type Syntax } from './syntax';

/** The text of a title or of a caption has entities, but no comments. */
export const RAW_TEXT: Syntax = {
  write: escaping(escapeText),
  closes: (markup, _, source) => /^(?:<\/[^<>]*>)+$/.test(source.slice(...markup)),
};

export const HTML_TEXT: Syntax = {
  ...RAW_TEXT,
  comment({ scope, rule, line }, part, source) {
    const end = endOnLine(source, part, line);
    return end === undefined ? undefined : insertion(end, `<!-- ${switchText(scope, rule)} -->`);
  },
};

export const CDATA: Syntax = { write: escaping((text) => text.replaceAll(']]>', ']]]]><![CDATA[>')) };

export const ATTRIBUTE: Syntax = { write: escaping(escapeUTF8) };

const quoteIfNeeded = requoting((value) => (/[\s=`]/.test(value) ? `"${value.replaceAll('"', '&quot;')}"` : undefined));

export const UNQUOTED_ATTRIBUTE: Syntax = {
  write: (edits, part, file) => quoteIfNeeded(ATTRIBUTE.write(edits, part, file), part, file),
};
