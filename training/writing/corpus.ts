/** The text that the spelling models are counted on, by how carefully it was edited. */
import type { Analysis } from '../../src/core/analysis';
import { readRows, sourceEngine } from '../data';
import { DAMAGED_SOURCE } from '../general-corpus';

export const KINDS = ['edited', 'informal', 'literary'] as const;
export type Kind = (typeof KINDS)[number];

/** The news in `keywords/` and `summaries/` stays out, since false alarms are measured on it. */
const SOURCES: Readonly<Record<Kind, readonly string[]>> = {
  edited: [
    'labels/news-desk.jsonl',
    'labels/news-headlines.jsonl',
    'labels/satire.jsonl',
    'keywords/prothomalo-tags.jsonl',
    'text/wikipedia.jsonl.gz',
    'writing/readability.jsonl',
  ],
  informal: ['text/blogs.jsonl.gz'],
  literary: ['labels/authors-prose.jsonl', 'writing/register.jsonl'],
};
const BATCH = 500;

export const engine = sourceEngine();

export function* readCorpus(): Generator<[Analysis, Kind]> {
  let previous: Analysis | undefined;
  for (const kind of KINDS) {
    for (const name of SOURCES[kind]) {
      const rows = readRows(name).filter(({ source }) => source !== DAMAGED_SOURCE);
      for (let from = 0; from < rows.length; from += BATCH) {
        const texts = rows.slice(from, from + BATCH).map(({ title = '', text }) => `${title}\n\n${text}`);
        // Naming a previous analysis keeps one vocabulary for the whole corpus.
        yield [(previous = engine.analyse(texts.join('\n\n'), {}, previous)), kind];
      }
    }
  }
}
