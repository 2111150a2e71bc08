/** A part-of-speech corpus: `word_TAG` or `word/TAG`, one sentence a line, as in the Indian Language POS-Tagged Corpus. */
import { ProseBuilder } from './builder';
import type { Prose } from './prose';

export interface TaggedWord {
  readonly text: string;
  /** In capitals, or empty if the word has none. */
  readonly tag: string;
  /** Where the word starts in the file. */
  readonly start: number;
}

/** The markup around the sentences. A bracket that is itself a tagged word opens none. */
const MARKUP = '<[/?]?[A-Za-z][^<>\\r\\n]*>';
const SENTENCE_END_OR_ITEM = new RegExp(`[\\r\\n]|${MARKUP}|((?:(?!${MARKUP})\\S){1,1000})`, 'g');
/** A tag ends its word, after an underscore or a slash of either kind. Marks of doubt may follow it, as in `NN:?`. */
const TAG = /(?<=.)[_/\\]((?:[A-Z]_)?[A-Za-z]{0,8})[^\p{L}_/\\]{0,3}$/u;
const TAGGED_BANGLA = /[\u0980-\u09FF][_/\\][A-Z]/g;
const BANGLA_WORD = /[\u0980-\u09FF]+/g;
const SAMPLE_LENGTH = 500;
const MIN_TAGGED = 3;

/** Whether most of the Bangla words at the start of a text have tags. */
export function isTagged(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const tagged = sample.match(TAGGED_BANGLA)?.length ?? 0;
  return tagged >= MIN_TAGGED && 2 * tagged > sample.match(BANGLA_WORD)!.length;
}

export function* taggedSentences(source: string): Generator<TaggedWord[]> {
  let words: TaggedWord[] = [];
  for (const { 1: item, index: start } of source.matchAll(SENTENCE_END_OR_ITEM)) {
    if (item) {
      const tag = TAG.exec(item);
      words.push({ text: item.slice(0, tag?.index), tag: tag?.[1].toUpperCase() ?? '', start });
    } else if (words.length > 0) {
      yield words;
      words = [];
    }
  }
  if (words.length > 0) yield words;
}

/** The words without their tags. */
export function readTagged(source: string): Prose {
  const builder = new ProseBuilder(source);
  for (const words of taggedSentences(source)) {
    for (const { text, start } of words) {
      builder.space(start, start);
      builder.copy(start, start + text.length);
    }
    builder.endBlock();
  }
  const prose = builder.finish();
  // The first sentence of a corpus is not its title.
  return { text: prose.text, titles: [], sourceRange: (start, end) => prose.sourceRange(start, end) };
}
