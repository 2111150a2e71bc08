/** The corpus as one run of word ids, with the punctuation between them. */
import { contextKey } from '../../src/core/context/classes';
import { EDGE, markOf, UNKNOWN } from '../../src/core/context/neighbours';
import { StringTable } from '../../src/core/text/string-table';
import type { Corpus, Genre } from '../general-corpus';

export interface Stream {
  /** The commonest word comes first. */
  readonly words: readonly string[];
  /** It starts and ends with `EDGE`. */
  readonly ids: Int32Array;
  /** Each document runs from the edge at `start` to the edge at `end`. */
  readonly documents: readonly { readonly start: number; readonly end: number; readonly genre: Genre }[];
}

/** News is a small part of the corpus and has most of its names, so a word of the news is kept on less evidence. */
const MIN_COUNT = 10;
const NEWS_WEIGHT = 2;

export function streamOf({ keys, ids: tokens, gaps, documents }: Omit<Corpus, 'idOf' | 'countOf'>): Stream {
  const table = new StringTable();
  const entries = keys.map((key) => table.add(contextKey(key)));
  const counts = new Int32Array(table.size);
  for (const { start, end, genre } of documents) {
    const weight = genre.endsWith('news') ? NEWS_WEIGHT : 1;
    for (let i = start; i < end; i++) counts[entries[tokens[i]]] += weight;
  }
  const kept = [...counts.keys()].filter((entry) => counts[entry] >= MIN_COUNT).sort((a, b) => counts[b] - counts[a]);
  const idOfEntry = new Int32Array(table.size).fill(UNKNOWN);
  kept.forEach((entry, id) => (idOfEntry[entry] = id));

  const ids = new Int32Array(2 * tokens.length + 1).fill(EDGE, 0, 1);
  let last = 0;
  const spans = documents.map(({ start, end, genre }) => {
    const first = last;
    for (let i = start; i < end; i++) {
      ids[++last] = idOfEntry[entries[tokens[i]]];
      const mark = markOf(gaps[i]);
      if (mark) ids[++last] = mark;
    }
    return { start: first, end: last, genre };
  });
  return { words: kept.map((entry) => table.get(entry)), ids: ids.subarray(0, last + 1), documents: spans };
}
