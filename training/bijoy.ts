/** Counts what tells Bijoy from English: the glyphs of Bangla words, and the Latin words that Bangla writers use. */
import { trigramsOf } from '../src/core/bijoy/letter-model';
import { glyphPattern, type BijoyTables } from '../src/core/bijoy/word-model';
import { sum } from '../src/core/arithmetic';
import { tallyOf } from '../src/core/tally';
import { toBijoy } from '../src/core/text/bijoy/convert';
import { readRows, rounded, Tally, writeModel } from './data';

/** No news is among them, so that all news can measure the result. */
const SOURCES = ['text/wikipedia.jsonl.gz', 'text/blogs.jsonl.gz'];
/** A word counts once it is in this many documents, which leaves out typos and stray Bijoy. */
const MIN_DOCUMENTS = { spelling: 2, listing: 4 };
const MIN_TRIGRAM_COUNT = 2;
/** The lexicon lacks the labels of lists and the ordinals, and trigrams say little about words this short. */
const SHORT_WORD = /^(?:.{1,2}|0.{2,4})$/;

class Usage {
  private readonly tokens = new Tally<string>();
  private readonly documents = new Tally<string>();

  addDocument(words: readonly string[]): void {
    for (const word of words) this.tokens.add(word);
    for (const word of new Set(words)) this.documents.add(word);
  }

  wordsIn(minDocuments: number): string[] {
    return [...this.documents.keys()].filter((word) => this.documents.of(word) >= minDocuments).sort();
  }

  logFrequencies(words: readonly string[]): Record<string, number> {
    const total = sum([...this.tokens.values()]);
    return Object.fromEntries(words.map((word) => [word, rounded(Math.log(this.tokens.of(word) / total), 1)]));
  }
}

const [bijoy, latin] = [new Usage(), new Usage()];
for (const { text } of SOURCES.flatMap((name) => readRows(name))) {
  const prose = text.replace(/\S*(?::\/\/|www\.|@)\S*/g, ' ');
  latin.addDocument((prose.match(/(?<!\w)(?:[A-Z]?[a-z]+|[A-Z]+)(?!\w)/g) ?? []).map((word) => word.toLowerCase()));
  const bangla = prose.match(/[ঁ-৯\u200C\u200D]+/g)?.join(' ') ?? '';
  bijoy.addDocument(glyphPattern(toBijoy(bangla)).match(/\S+/g) ?? []);
}

/** Each word counts once, since the words that the tables lack are like the rare ones. */
function trigramCounts(words: readonly string[]): Record<string, number> {
  const counts = tallyOf(words.flatMap(trigramsOf), String);
  return Object.fromEntries([...counts].filter(([, count]) => count >= MIN_TRIGRAM_COUNT).sort());
}

const tables: BijoyTables = {
  glyphs: trigramCounts(bijoy.wordsIn(MIN_DOCUMENTS.spelling)),
  letters: trigramCounts(latin.wordsIn(1)),
  words: latin.logFrequencies(latin.wordsIn(MIN_DOCUMENTS.listing)),
  shortWords: bijoy.logFrequencies(bijoy.wordsIn(MIN_DOCUMENTS.listing).filter((word) => SHORT_WORD.test(word))),
};
writeModel('bijoy.json', JSON.stringify(tables));
