/** The labelled news that the corpus scripts learn from and measure on. */
import type { Analysis } from '../../src/core/analysis';
import type { Corpus } from '../../src/core/corpus/corpus';
import { TermTable, type Digest } from '../../src/core/corpus/digest';
import { plainProse, titledProse } from '../../src/core/text/prose/prose';
import { readRows, sourceEngine, type TextRow } from '../data';

export interface NewsRow extends TextRow {
  readonly label: string;
}

export type Story = Digest & { readonly field: string };

export const engine = sourceEngine();

/** This publisher's stories lost their linked words, so nothing is learned from them. */
export const UNSEEN_PUBLISHER = 'dailyinqilab.com';

/** Where the desks stand in the field tree. The others have the same name in both. */
const DESKS: Readonly<Record<string, string | undefined>> = {
  national: 'bangladesh',
  politics: 'bangladesh/politics',
  international: 'world',
};

export function readNews(name: 'fields' | 'headlines' | 'desk'): NewsRow[] {
  return readRows<NewsRow>(`labels/news-${name}.jsonl`).map((row) => ({
    ...row,
    label: DESKS[row.label] ?? row.label,
  }));
}

export function analyse({ title, text }: Pick<TextRow, 'title' | 'text'>): Analysis {
  return engine.analyse(title ? titledProse(title, text) : plainProse(text));
}

export function corpusOf(rows: readonly NewsRow[], prepare = (analysis: Analysis) => analysis): Corpus<Story> {
  const terms = new TermTable();
  return { terms, documents: rows.map((row) => ({ ...terms.digest(prepare(analyse(row))), field: row.label })) };
}
