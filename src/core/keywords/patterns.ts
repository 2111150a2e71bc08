/** Finds words and phrases that the user typed, whatever form they were typed in and whatever form the text has. */
import { perVocabulary, type Analysis, type TextAnalyser } from '../analysis';
import { grown } from '../text/arrays';
import { PHRASE_BREAK } from '../text/gaps';
import type { Span } from '../text/range';

interface Pattern {
  readonly index: number;
  /** The spelling keys of the words before the last, which do not inflect. */
  readonly leading: readonly string[];
}

/** Whether some tokens could be a term: no punctuation and no empty line stands between them. */
export function isUnbroken({ tokens }: Analysis, [first, last]: Span): boolean {
  for (let i = first; i < last; i++) if (tokens.gaps[i] & PHRASE_BREAK) return false;
  return first <= last;
}

export class Patterns {
  private readonly analyse: TextAnalyser['analyse'];
  /** By the head of the last word, and by that word's key as it was typed. */
  private readonly byHead = new Map<string, Pattern[]>();
  private readonly byKey = new Map<string, Pattern[]>();
  /** A text with punctuation in it matches nothing, but it is still the same term as itself. */
  private readonly byText = new Map<string, number>();
  /** Flags the readings that are known to end no pattern, so that each is looked up once and not in every text. */
  private readonly missesOf = perVocabulary(() => ({ flags: new Uint8Array(0) }));

  constructor(
    { analyse }: TextAnalyser,
    readonly texts: readonly string[],
  ) {
    this.analyse = analyse;
    const file = (table: Map<string, Pattern[]>, name: string, pattern: Pattern): void => {
      table.set(name, [...(table.get(name) ?? []), pattern]);
    };
    texts.forEach((text, index) => {
      if (!this.byText.has(text)) this.byText.set(text, index);
      const query = analyse(text);
      const last = query.tokens.count - 1;
      if (last < 0) return;
      const pattern = { index, leading: Array.from({ length: last }, (_, i) => query.key(i)) };
      const key = query.key(last);
      // People mostly type dictionary forms, so a word that can be read as one is: ঢাকা, হাসান, মানে.
      const { readings } = query.entry(last);
      const heads = readings.some(({ lemma }) => lemma === key)
        ? readings.filter(({ lemma }) => lemma === key)
        : [readings[0]];
      const likeliest = heads[0].lexeme.source === 'guess' ? [heads[0], readings[0]] : [heads[0]];
      for (const head of new Set([key, ...likeliest.map(({ lexeme }) => lexeme.head)]))
        file(this.byHead, head, pattern);
      if (!heads[0].lexeme.verb && likeliest.some(({ lexeme }) => lexeme.source === 'guess'))
        file(this.byKey, key, pattern);
    });
  }

  /** The occurrences of each text that occurs, by its index. */
  find(analysis: Analysis): Map<number, Span[]> {
    const found = new Map<number, Span[]>();
    if (this.byHead.size === 0) return found;
    const byWord = this.byWord(analysis);
    if (byWord.size === 0) return found;
    for (let last = 0; last < analysis.tokens.count; last++) {
      const patterns = byWord.get(analysis.reading(last).word);
      if (!patterns) continue;
      for (const { index, leading } of patterns) {
        const first = last - leading.length;
        if (first < 0 || leading.some((key, i) => key !== analysis.key(first + i))) continue;
        if (!isUnbroken(analysis, [first, last])) continue;
        const spans = found.get(index);
        if (spans) spans.push([first, last]);
        else found.set(index, [[first, last]]);
      }
    }
    return found;
  }

  /** The index of the first text that is the same term as another, in whatever form, or -1. */
  indexOf(term: string): number {
    const query = this.analyse(term);
    const isWhole = ([first, last]: Span): boolean => last - first + 1 === query.tokens.count;
    const same = [...this.find(query)].filter(([, spans]) => spans.some(isWhole)).map(([index]) => index);
    if (this.byText.has(term)) same.push(this.byText.get(term)!);
    return same.length > 0 ? Math.min(...same) : -1;
  }

  /** The patterns that each of a document's words can end. The document decides what an unknown form belongs to. */
  private byWord(analysis: Analysis): Map<number, Set<Pattern>> {
    const byWord = new Map<number, Set<Pattern>>();
    const { readingIds, idSpace } = analysis;
    const misses = this.missesOf(analysis);
    const isMiss = (misses.flags = grown(misses.flags, idSpace.readings.length));
    const seen = new Set<number>();
    for (let token = 0; token < readingIds.length; token++) {
      const id = readingIds[token];
      if (isMiss[id] || seen.has(id)) continue;
      const { lexeme, word } = idSpace.readings[id];
      const patterns = [...(this.byHead.get(lexeme.head) ?? []), ...(this.byKey.get(analysis.key(token)) ?? [])];
      if (patterns.length === 0) isMiss[id] = 1;
      else seen.add(id);
      for (const pattern of patterns) byWord.set(word, (byWord.get(word) ?? new Set<Pattern>()).add(pattern));
    }
    return byWord;
  }
}
