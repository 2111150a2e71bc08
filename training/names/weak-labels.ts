/** Labels for forms that no labelled sentence has, from the lists and from how widely books use them. */
import { Ending, endingOf } from '../../src/core/names/tagger/features';
import type { TypeCounts } from './priors';
import { JOINED_TITLE, PERSONAL_NOUNS, PLACES } from './seeds';
import type { TrainingText } from './text';
import { Listed, NAME_LISTS } from './word-lists';

/** A word of the dictionary that so many books have is no name. Only a noun is likely to be one at all. */
const MIN_BOOKS = { noun: 30, other: 6 };
const MIN_PLACE_COUNT = 8;

/** `stems` has the stem of each form to label. */
export function weakLabels(text: TrainingText, stems: ReadonlyMap<number, string>): TypeCounts {
  const [books, lastBook] = [new Int32Array(text.keys.length), new Int32Array(text.keys.length)];
  for (const { forms, work } of text.documents.filter(({ genre }) => genre === 'literature')) {
    for (const form of forms) if (lastBook[form] !== work) [lastBook[form], books[form]] = [work, books[form] + 1];
  }
  const labels: TypeCounts = new Map();
  for (const [form, stem] of stems) {
    const listed = text.listed.get(stem) ?? 0;
    const reading = text.reading(form);
    const isGrammatical = reading.lexeme.source === 'verb' || reading.lexeme.source === 'function';
    const isNoun = !isGrammatical && Boolean(listed & Listed.Noun);
    if (PERSONAL_NOUNS.has(stem)) labels.set(form, [1, 0, 0, 0]);
    else if (PLACES.has(stem)) labels.set(form, [0, 0, 4, 0]);
    else if (isGrammatical || listed >= Listed.Noun) {
      if (!(listed & NAME_LISTS) && books[form] >= (isNoun ? MIN_BOOKS.noun : MIN_BOOKS.other))
        labels.set(form, [1, 0, 0, 0]);
    } else if (endingOf(reading) >= Ending.PersonalPlural) continue;
    else if (listed === Listed.FirstName || JOINED_TITLE.test(stem)) labels.set(form, [0, 1, 0, 0]);
    else if (listed & Listed.Region || (listed === Listed.Union && text.corpus.counts[form] >= MIN_PLACE_COUNT))
      labels.set(form, [0, 0, 0.5, 0]);
  }
  return labels;
}
