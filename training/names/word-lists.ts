/** What the public lists say of a word. They give features and weak labels, and are not shipped. */
import { spellingKey } from '../../src/core/text/spelling-key';
import { readRows, readTable } from '../data';

export const enum Listed {
  None = 0,
  FirstName = 1,
  Surname = 2,
  /** A country, a district or an upazila. */
  Region = 4,
  Union = 8,
  Noun = 16,
  OtherWord = 32,
}

export const NAME_LISTS = Listed.FirstName | Listed.Surname | Listed.Region | Listed.Union;

/** The `Listed` flags of each word. */
export function listedWords(): Map<string, Listed> {
  const flags = new Map<string, number>();
  const add = (word: string, flag: Listed): unknown =>
    flags.set(spellingKey(word), (flags.get(spellingKey(word)) ?? 0) | flag);
  for (const name of ['bangladesh', 'countries', 'name-parts']) {
    for (const { text, kind } of readRows<{ text: string; kind: string }>(`entities/list-${name}.jsonl`))
      add(
        text,
        kind.endsWith('first')
          ? Listed.FirstName
          : kind === 'last'
            ? Listed.Surname
            : kind === 'union'
              ? Listed.Union
              : Listed.Region,
      );
  }
  for (const [word, wordClass] of readTable('lexicon/bengaliai-lemma-pos.tsv'))
    add(word, wordClass === 'noun' ? Listed.Noun : Listed.OtherWord);
  return flags;
}
