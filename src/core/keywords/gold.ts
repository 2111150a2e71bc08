/** Reads gold keywords as people type them: in any inflected form, and perhaps twice. */
import type { Analysis } from '../analysis';
import { JOINER, NON_JOINER } from '../text/letters';
import type { Span } from '../text/range';
import { searchTerm } from './occurrences';
import { termsOf } from './terms';

export interface Gold {
  /** How many different keywords were given. All forms of a word are one keyword. */
  readonly count: number;
  /** The accepted forms of each that stands in the text. */
  readonly tags: string[][];
}

export function goldIn(analysis: Analysis, typed: readonly string[]): Gold {
  const asTyped = new Set(presentTags(analysis.prose.text, typed).map(([tag]) => tag));
  let keywords: { names: string[]; isPresent: boolean }[] = [];
  for (const text of typed) {
    const tag = plainWords(text);
    if (!tag) continue;
    const labels = new Set(searchTerm(analysis, text).flatMap((span) => labelsOf(analysis, span)));
    const names = [tag, ...Array.from(labels.size > 0 ? labels : labelAlone(analysis, text), plainWords)];
    const same = keywords.filter((keyword) => keyword.names.some((name) => names.includes(name)));
    keywords = keywords.filter((keyword) => !same.includes(keyword));
    keywords.push({
      names: [...new Set([...names, ...same.flatMap((keyword) => keyword.names)])],
      isPresent: labels.size > 0 || asTyped.has(tag) || same.some(({ isPresent }) => isPresent),
    });
  }
  const tags = keywords.filter(({ isPresent }) => isPresent).map(({ names }) => names.flatMap(withEndings));
  return { count: keywords.length, tags };
}

/** What a ranker may call an occurrence: its dictionary form, or the name under which the project merges it. */
function labelsOf(analysis: Analysis, span: Span): string[] {
  const terms = termsOf(analysis);
  const [first, last] = span;
  const isTerm = terms.ofToken[last] >= 0 && terms.spanAt(last)[0] === first;
  return isTerm ? [analysis.label(span), terms.label(terms.ofToken[last])] : [analysis.label(span)];
}

function labelAlone(analysis: Analysis, text: string): string[] {
  const query = analysis.analyse(text);
  return query.tokens.count > 0 ? [query.label([0, query.tokens.count - 1])] : [];
}

/** A keyword matches a tag with one of these endings. */
const FORGIVEN_ENDINGS = ['', ...'র ের ে তে য় য়ের য়ে কে রা দের সহ টি টির গুলো ও ই'.split(' ')];

/**
 * The accepted forms of each tag that stands in the text. No extractor can find the other tags. It does without the
 * lemmatiser, which a benchmark puts under test, so the tags must be in their dictionary forms.
 */
export function presentTags(text: string, gold: readonly string[]): string[][] {
  const body = ` ${plainWords(text)} `;
  return [...new Set(gold.map(plainWords))]
    .filter((tag) => tag !== '')
    .map(withEndings)
    .filter((forms) => forms.some((form) => body.includes(` ${form} `)));
}

const withEndings = (tag: string): string[] => FORGIVEN_ENDINGS.map((ending) => tag + ending);

const JOINERS = new RegExp(`[${JOINER}${NON_JOINER}]`, 'g');

/** A text's words in lower case and NFC, with one space between them. */
export function plainWords(text: string): string {
  const folded = text.replace(JOINERS, '').normalize().toLowerCase();
  return folded.replace(/[^\u0980-\u09F1\p{L}\p{N}_]+/gu, ' ').trim();
}
