/** Texts with editors' tags, and how often each term is a tag in them. */
import type { Analysis } from '../../src/core/analysis';
import { findPhrases, type Phrases } from '../../src/core/keywords/blend/candidates';
import { titledProse } from '../../src/core/text/prose/prose';
import { readRows, sourceEngine, Tally, type TextRow } from '../data';

export const engine = sourceEngine();

export const NEWS_SETS = ['ekattor', 'amardesh', 'prothomalo'];
/** These rows are headlines, which show what is a tag but not how to find one in a story. */
export const TAG_VOCABULARY = 'prothomalo-tags';
/** A term seen in fewer tagged texts than this says nothing by not being a tag. */
export const MIN_PRESENT = 2;

export interface TaggedRow extends TextRow {
  readonly keywords: readonly string[];
}

export interface TaggedText {
  readonly set: string;
  readonly row: TaggedRow;
  readonly tags: ReadonlySet<string>;
  readonly present: ReadonlySet<string>;
}

export const analyse = ({ title, text }: Omit<TextRow, 'id'>, by = engine): Analysis =>
  by.analyse(title ? titledProse(title, text) : text);

/** A term as `models/terms.tsv` spells it. */
export function termKey(analysis: Analysis, first: number, last: number): string {
  const leading = Array.from({ length: last - first }, (_, i) => analysis.key(first + i));
  return [...leading, analysis.reading(last).lexeme.head].join(' ');
}

export function phraseKey(analysis: Analysis, { lengths, firstEnds }: Phrases, phrase: number): string {
  return termKey(analysis, firstEnds[phrase] - lengths[phrase] + 1, firstEnds[phrase]);
}

export function phraseKeys(analysis: Analysis): Set<string> {
  const phrases = findPhrases(analysis, 1);
  const ids = Array.from({ length: phrases.count }, (_, id) => id).filter((id) => phrases.canStand[id]);
  return new Set(ids.map((id) => phraseKey(analysis, phrases, id)));
}

/** A tag is in its dictionary form already. */
function tagKey(tag: string): string {
  const analysis = engine.analyse(tag);
  return Array.from(analysis.tokens.forms, (_, i) => analysis.key(i))
    .join(' ')
    .replace(/-(?=\S*$)/g, '');
}

export function tagged(set: string, row: TaggedRow): TaggedText {
  return { set, row, tags: new Set(row.keywords.map(tagKey).filter(Boolean)), present: phraseKeys(analyse(row)) };
}

export const readTagged = (set: string): TaggedText[] =>
  readRows<TaggedRow>(`keywords/${set}.jsonl`).map((row) => tagged(set, row));

export function countTags(texts: readonly TaggedText[]): Record<'tagged' | 'present', Tally<string>> {
  const counts = { tagged: new Tally<string>(), present: new Tally<string>() };
  for (const { tags, present } of texts) {
    for (const key of tags) counts.tagged.add(key);
    for (const key of present) counts.present.add(key);
  }
  return counts;
}
