/** The running text that the lexicon is counted on. No set that keywords or lemmas are scored on is part of it. */
import { LOOSE_ENDINGS } from '../../src/core/morphology/compile/endings';
import { modernised } from '../../src/core/morphology/old-spelling';
import { Forms } from '../../src/core/text/forms';
import { StringTable } from '../../src/core/text/string-table';
import { plainProse } from '../../src/core/text/prose/prose';
import { Tokeniser, type Tokens } from '../../src/core/text/tokens';
import { readRows } from '../data';

const SOURCES = [
  'text/blogs.jsonl.gz',
  'text/wikipedia.jsonl.gz',
  'labels/news-desk.jsonl',
  'labels/news-headlines.jsonl',
  'labels/satire.jsonl',
  'labels/authors-prose.jsonl',
  'keywords/prothomalo-tags.jsonl',
];
/** This publisher's rows lost their linked words, which would skew the counts. */
export const DAMAGED_SOURCE = 'dailyinqilab.com';
/** Texts run from headlines to essays, so document frequency is counted on stretches of one length. */
export const DOCUMENT_LENGTH = 400;

export interface Corpus {
  /** The distinct spelling keys, and how often each occurs. */
  readonly keys: readonly string[];
  readonly counts: readonly number[];
  /** The index in `keys` of each token, and the gap after it. */
  readonly ids: Int32Array;
  readonly gaps: Int32Array;
  countOf(key: string): number;
}

export function readCorpus(): Corpus {
  const forms = new Forms();
  const tokeniser = new Tokeniser(forms, { isEnding: (key) => LOOSE_ENDINGS.has(key), isWord: () => false });
  const scans: Tokens[] = SOURCES.map((name) => {
    const rows = readRows(name).filter(({ source }) => source !== DAMAGED_SOURCE);
    return tokeniser.scan(plainProse(rows.map(({ title = '', text }) => `${title}\n\n${text}`).join('\n\n')));
  });

  const table = new StringTable();
  const keyOfForm = forms.keys.map((key) => table.add(modernised(key)));
  const keys = Array.from({ length: table.size }, (_, id) => table.get(id));
  const counts = keys.map(() => 0);
  const ids = new Int32Array(scans.reduce((sum, { count }) => sum + count, 0));
  const gaps = new Int32Array(ids.length);
  let next = 0;
  for (const scan of scans) {
    gaps.set(scan.gaps, next);
    for (const form of scan.forms) counts[(ids[next++] = keyOfForm[form])]++;
  }
  return { keys, counts, ids, gaps, countOf: (key) => counts[table.find(key)] ?? 0 };
}
