/** The running text that the lexicon, the context model and the name tagger learn from. */
import { LOOSE_ENDINGS } from '../src/core/morphology/compile/endings';
import { modernised } from '../src/core/morphology/old-spelling';
import { Forms } from '../src/core/text/forms';
import { plainProse } from '../src/core/text/prose/prose';
import { StringTable } from '../src/core/text/string-table';
import { Tokeniser } from '../src/core/text/tokens';
import { readRows } from './data';

/** News and the encyclopaedia are edited, and show the standard. Damaged news gives contexts, but no word counts. */
export type Genre = 'news' | 'damaged news' | 'encyclopaedia' | 'blogs' | 'technical' | 'literature';

const FILES: readonly (readonly [string, Genre])[] = [
  ['corpus/news-articles.jsonl.xz', 'news'],
  ['corpus/news-leads.jsonl.xz', 'news'],
  ['corpus/news-headlines.jsonl.xz', 'news'],
  ['corpus/news-inqilab.jsonl.xz', 'damaged news'],
  ['text/wikipedia.jsonl.gz', 'encyclopaedia'],
  ['corpus/blogs-sachalayatan.jsonl.xz', 'blogs'],
  ['corpus/blogs-istishon.jsonl.xz', 'blogs'],
  ['corpus/technical.jsonl.xz', 'technical'],
  ['corpus/literature-classic.jsonl.xz', 'literature'],
];

/** This publisher's stories lost their linked words. */
export const DAMAGED_SOURCE = 'dailyinqilab.com';

/** These three publishers and four writers are left out, so that what learns from this corpus can be measured on them. */
export const HELD_OUT = /ekattor|amardesh|samakal|manik_|মানিক বন্দ্যো|bibhutibhushan|অদ্বৈত মল্ল|\/বঙ্কিমচন্দ্র/;

export interface CorpusText {
  readonly text: string;
  readonly source: string;
  readonly genre: Genre;
}

/** Every text of some genres, held out or not, a file at a time. */
export function* corpusTexts(genres?: readonly Genre[]): Generator<CorpusText> {
  for (const [name, genre] of FILES) {
    if (genres && !genres.includes(genre)) continue;
    for (const { title, text, source = '' } of readRows(name))
      yield { text: title ? `${title}\n${text}` : text, source, genre };
  }
}

/** The texts to learn from. A line that comes again, as boilerplate and reprints do, counts once. */
export function* trainingTexts(genres?: readonly Genre[]): Generator<CorpusText> {
  const seen = new Set<string>();
  const isNew = (line: string): boolean => line.length < 30 || seen.size < seen.add(line).size;
  for (const row of corpusTexts(genres)) {
    const text = HELD_OUT.test(row.source) ? '' : row.text.split('\n').filter(isNew).join('\n');
    if (text) yield { ...row, text };
  }
}

/** A text's tokens run from `start` up to, and without, `end`. */
export interface CorpusDocument {
  readonly start: number;
  readonly end: number;
  readonly source: string;
  readonly genre: Genre;
}

export interface Corpus {
  /** The distinct spelling keys, in today's spelling, and how often each occurs. */
  readonly keys: readonly string[];
  readonly counts: readonly number[];
  /** The index in `keys` of each token, and the `Gap` flags of what follows it. */
  readonly ids: Int32Array;
  readonly gaps: Uint8Array;
  readonly documents: readonly CorpusDocument[];
  /** The index in `keys`, or -1. */
  idOf(key: string): number;
  countOf(key: string): number;
}

const MAX_TOKENS = 50_000_000;

/** The training texts as tokens. It needs no model. */
export function readCorpus(genres?: readonly Genre[]): Corpus {
  const forms = new Forms();
  const tokeniser = new Tokeniser(forms, { isEnding: (key) => LOOSE_ENDINGS.has(key), isWord: () => false });
  const [allIds, allGaps] = [new Int32Array(MAX_TOKENS), new Uint8Array(MAX_TOKENS)];
  const documents: CorpusDocument[] = [];
  let end = 0;
  for (const { text, source, genre } of trainingTexts(genres)) {
    const tokens = tokeniser.scan(plainProse(text));
    allIds.set(tokens.forms, end);
    allGaps.set(tokens.gaps, end);
    documents.push({ start: end, end: (end += tokens.count), source, genre });
  }

  const table = new StringTable();
  const keyOfForm = forms.keys.map((key) => table.add(modernised(key)));
  const keys = table.all();
  const counts = keys.map(() => 0);
  const ids = allIds.subarray(0, end);
  for (let i = 0; i < end; i++) counts[(ids[i] = keyOfForm[ids[i]])]++;
  const idOf = (key: string): number => table.find(key);
  return {
    keys,
    counts,
    ids,
    gaps: allGaps.subarray(0, end),
    documents,
    idOf,
    countOf: (key) => counts[idOf(key)] ?? 0,
  };
}
