/** Computes `models/terms.tsv`: npx tsx training/blend/terms.ts DATA-FOLDER */
import { findPhrases } from '../../src/core/keywords/blend/candidates';
import { isLikeName } from '../../src/core/keywords/reading-flags';
import { readRows, Tally, writeModel } from '../data';
import { DAMAGED_SOURCE } from '../general-corpus';
import {
  analyse,
  countTags,
  MIN_PRESENT,
  NEWS_SETS,
  phraseKey,
  phraseKeys,
  readTagged,
  TAG_VOCABULARY,
} from './tagged';

const MIN_HEADLINES = 3;
const MIN_DOCUMENTS = 5;

const headlines = new Tally<string>();
for (const row of readRows('labels/news-headlines.jsonl'))
  for (const key of phraseKeys(analyse(row))) headlines.add(key);

const documents = new Tally<string>();
const afterName = new Tally<string>();
const occurrences = new Tally<string>();
for (const name of ['labels/news-desk.jsonl', 'text/wikipedia.jsonl.gz']) {
  for (const row of readRows(name).filter(({ source }) => source !== DAMAGED_SOURCE)) {
    const analysis = analyse(row);
    const phrases = findPhrases(analysis, 1);
    for (let phrase = 0; phrase < phrases.count; phrase++) {
      const key = phraseKey(analysis, phrases, phrase);
      documents.add(key);
      occurrences.add(key, phrases.frequencies[phrase]);
      const leader = analysis.readings[phrases.firstEnds[phrase] - 1];
      if (phrases.lengths[phrase] === 2 && isLikeName(leader))
        afterName.add(key.slice(key.indexOf(' ') + 1), phrases.frequencies[phrase]);
    }
  }
}

const longestHost = new Tally<string>();
for (const [key, count] of occurrences) {
  if (!key.includes(' ') || documents.of(key) < MIN_DOCUMENTS) continue;
  for (const part of [key.slice(key.indexOf(' ') + 1), key.slice(0, key.lastIndexOf(' '))]) {
    longestHost.set(part, Math.max(longestHost.of(part), count));
  }
}

// Each column is cut off by itself, so that a row's being there tells nothing that its counts do not.
const { tagged, present } = countTags([...NEWS_SETS, TAG_VOCABULARY].flatMap(readTagged));
const atLeast = (fewest: number, count: number): number => (count >= fewest ? count : 0);
const lines = [...new Set([tagged, present, headlines, documents].flatMap((counts) => [...counts.keys()]))]
  .sort()
  .flatMap((key) => {
    const seen = atLeast(MIN_DOCUMENTS, documents.of(key));
    const tenths = (part: Tally<string>): number =>
      seen && Math.min(10, Math.round((10 * part.of(key)) / (occurrences.of(key) + 1)));
    const cells = [
      tagged.of(key),
      atLeast(MIN_PRESENT, present.of(key)),
      atLeast(MIN_HEADLINES, headlines.of(key)),
      seen,
      tenths(longestHost),
      tenths(afterName),
    ];
    return cells.some(Boolean) ? `${key}\t${cells.join('\t')}\n` : [];
  });
writeModel('terms.tsv', lines.join(''));
