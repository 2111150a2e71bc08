/** Joins what a character is called to their name, where the two sound nothing alike: চুনি to আশা, or সেজদি to অচলা. */
import { tallyOf } from '../../tally';
import { answerers, areDistinct, converse, proximity, SCENE_REACH } from './evidence';
import { join, type Name, type Names } from './groups';
import { isRelative } from './short-forms';

const MIN_ANSWERS = 4;
const MIN_ANSWER_SHARE = 0.55;
const MIN_PROXIMITY = 0.6;

export function joinFormsOfAddress(names: Names, people: readonly Name[]): void {
  if (names.mentions.length < 2 * MIN_ANSWERS) return;
  const frequent = people.filter(({ group }) => group.count >= MIN_ANSWERS);
  for (const called of new Set(frequent.map(({ group }) => group))) {
    const [name] = called.names;
    // A verb that was taken for a name is answered too, as in "দেখুন, …".
    if (name.group !== called || isRelative(name) || name.words[0].lexeme!.source === 'verb') continue;
    const all = answerers(names, called);
    for (const [answerer, count] of tallyOf(all, (group) => group)) {
      if (count < MIN_ANSWERS || count < MIN_ANSWER_SHARE * all.length || answerer === called) continue;
      const isOne =
        answerer.type === 'person' &&
        !areDistinct(names, called, answerer) &&
        !converse(names, called, answerer) &&
        proximity(names, called, answerer, SCENE_REACH) >= MIN_PROXIMITY;
      if (isOne) join(answerer.names[0], name);
    }
  }
}
