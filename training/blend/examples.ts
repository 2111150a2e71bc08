/** Turns tagged texts into examples for the network. */
import { featuresOf } from '../../src/core/keywords/blend/features';
import { knownTermsOf, type KnownTerms } from '../../src/core/keywords/blend/known-terms';
import { shortlist } from '../../src/core/keywords/blend/shortlist';
import { plainWords } from '../../src/core/keywords/gold';
import { readModel, readRows } from '../data';
import type { Example } from './fit';
import {
  analyse,
  countTags,
  MIN_PRESENT,
  NEWS_SETS,
  readTagged,
  tagged,
  TAG_VOCABULARY,
  termKey,
  type TaggedText,
} from './tagged';

export const WIKIPEDIA = 'wikipedia';
const ARTICLES = 'articles';
const MIN_ARTICLE_LENGTH = 600;
const MAX_ARTICLE_LENGTH = 8000;

/** All the texts. An article of Wikipedia has its title as its one tag, and loses its opening, which names it. */
export function readTexts(): TaggedText[] {
  const articles = readRows('text/wikipedia.jsonl.gz').flatMap(({ id, title = '', text }) => {
    const body = text.slice(text.indexOf('\n', 200) + 1).slice(0, MAX_ARTICLE_LENGTH);
    return body.length < MIN_ARTICLE_LENGTH ? [] : tagged(ARTICLES, { id, text: body, keywords: [title] });
  });
  return [...[...NEWS_SETS, TAG_VOCABULARY, WIKIPEDIA].flatMap(readTagged), ...articles];
}

const hasEditorsTags = ({ set }: TaggedText): boolean => set !== WIKIPEDIA && set !== ARTICLES;

/** The text of `terms.tsv` as it would be if only these texts were tagged. */
export function termsFrom(texts: readonly TaggedText[]): string {
  const counts = countTags(texts.filter(hasEditorsTags));
  return readModel('terms.tsv').replace(/^([^\t]+)\t\d+\t\d+/gm, (_, key: string) => {
    const present = counts.present.of(key);
    return `${key}\t${counts.tagged.of(key)}\t${present >= MIN_PRESENT ? present : 0}`;
  });
}

/**
 * A story is shown three ways: as one more story of a known publisher, as one of an unknown publisher, and without its
 * title. In none of them do its own tags count towards the features.
 */
export function examplesFrom(texts: readonly TaggedText[]): Example[] {
  const news = texts.filter(hasEditorsTags);
  const all = countTags(news);
  const others = new Map(NEWS_SETS.map((set) => [set, countTags(news.filter((text) => text.set !== set))]));

  const example = (text: TaggedText, weight: number, counts = all, title = text.row.title): Example[] => {
    const own = Number(counts === all && hasEditorsTags(text));
    const factsOf: KnownTerms['factsOf'] = (analysis, first, last) => {
      const key = termKey(analysis, first, last);
      const present = counts.present.of(key) - own * Number(text.present.has(key));
      const tags = counts.tagged.of(key) - own * Number(text.tags.has(key));
      return {
        ...knownTermsOf(analysis).factsOf(analysis, first, last),
        tagged: tags,
        present: present >= MIN_PRESENT ? present : 0,
      };
    };
    const analysis = analyse({ title, text: text.row.text });
    const list = shortlist(analysis, { factsOf });
    const gold = new Set(text.row.keywords.map(plainWords));
    const targets = Uint8Array.from(list.candidates, ({ first, last }) =>
      Number(gold.has(plainWords(analysis.label([first, last])))),
    );
    return targets.includes(1) ? [{ features: featuresOf(analysis, list), targets, weight }] : [];
  };
  return texts.flatMap((text, n) => {
    if (text.set === TAG_VOCABULARY) return [];
    if (!hasEditorsTags(text)) return example(text, text.set === WIKIPEDIA ? 2 : 1);
    return [
      ...example(text, 1),
      ...example(text, 0.6, others.get(text.set)),
      ...(n % 3 ? [] : example(text, 0.4, all, '')),
    ];
  });
}
