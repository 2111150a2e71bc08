/** Real-word errors put into sound text, so that the check can be measured on thousands of them. */
import type { Analysis } from '../../src/core/analysis';
import { WordClasses, type ClassTables } from '../../src/core/context/classes';
import { seededRandom } from '../../src/core/random';
import { applyEdits } from '../../src/core/text/edit';
import { confusionSets } from '../../src/core/writing/confusion-sets';
import { spellerOf, spellingOf } from '../../src/core/writing/speller';
import { Tally } from '../data';
import { engine } from './corpus';

export interface PlantedText {
  readonly text: string;
  /** The right word for each token that was changed. */
  readonly answers: ReadonlyMap<number, string>;
}

/** Without a limit, a few very common words would make most of the errors. */
const MAX_PER_WORD = 5;
const MIN_DISTANCE = 20;
/** A word is typed in error only if it is among so many of the commonest. */
const TYPED_WORDS = 60_000;

/** For each word, the words of the dictionary whose confusion sets hold it. */
function typosByWord(): Map<string, string[]> {
  const { words } = new WordClasses(engine.compiled<ClassTables>('classes'));
  const list = engine.analyse(words.all().slice(0, TYPED_WORDS).join('\n'));
  const setAt = confusionSets(list);
  const typos = new Map<string, string[]>();
  for (let token = 0; token < list.tokens.count; token++) {
    const [typed, ...others] = setAt(token) ?? [];
    if (!typed || !spellerOf(list).spellings.get(spellingOf(typed.form, typed.reading))?.isInDictionary) continue;
    for (const { form } of others) typos.set(form, [...(typos.get(form) ?? []), typed.form]);
  }
  return typos;
}

export function plantErrors(documents: readonly Analysis[]): PlantedText[] {
  const typos = typosByWord();
  const random = seededRandom(1);
  const planted = new Tally<string>();
  return documents.map((analysis) => {
    const answers = new Map<number, string>();
    const edits = [];
    for (let token = 0; token < analysis.tokens.count; token++) {
      const key = analysis.key(token);
      const choices = typos.get(key);
      if (!choices || planted.of(key) >= MAX_PER_WORD) continue;
      planted.add(key);
      answers.set(token, key);
      edits.push({ range: analysis.range([token, token]), text: choices[Math.floor(random() * choices.length)] });
      token += MIN_DISTANCE;
    }
    return { text: applyEdits(analysis.prose.text, edits), answers };
  });
}
