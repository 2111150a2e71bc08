import type { Entity, NameType } from '../name';
import { keyOf, type Group, type Name, type Names } from './groups';
import { JOINED_SHORT_HONORIFIC } from './name-parts';

/** A full name heads its entity unless another name is this many times as common, as in a novel. */
const MAX_FREQUENCY_RATIO = 25;
/** The same for a given name that is longer but has no more words, as বিলাসবিহারী beside বিলাস. */
const MAX_COMPOUND_RATIO = 2;

const countOf = ({ mentions }: Name): number => mentions.length;

const isBare = ({ core, words }: Name): boolean => core[0] === words[0] && core.at(-1) === words.at(-1);

/** The fullest of the usual names, and without a title if the text has it so. `names` has the commonest first. */
function labelOf(names: readonly Name[], type: NameType): string {
  const isUsual = (name: Name, ratio: number): boolean => countOf(name) * ratio >= countOf(names[0]);
  const usual = names.filter(
    (name, i) => i === 0 || (isUsual(name, MAX_FREQUENCY_RATIO) && !(type === 'person' && name.isDoubtful)),
  );
  const full = usual.reduce((best, name) => {
    const lengthens =
      keyOf(name.core).length > keyOf(best.core).length && keyOf(name.core).startsWith(keyOf(best.core));
    const isFuller = name.core.length - best.core.length || (lengthens && isUsual(name, MAX_COMPOUND_RATIO) ? 1 : 0);
    return isFuller > 0 ? name : best;
  });
  const bare = (key: string): Name | undefined => usual.find((name) => isBare(name) && keyOf(name.core) === key);
  return (bare(keyOf(full.core).replace(JOINED_SHORT_HONORIFIC, '')) ?? bare(keyOf(full.core)) ?? full).text;
}

export function entityOf({ mentions }: Names, group: Group): Entity {
  const { names, ruledLabel, ruledType: type = group.type } = group;
  if (names.length === 1 && !ruledLabel) {
    return { text: names[0].text, type, aliases: [], mentions: names[0].mentions.map((i) => mentions[i].span) };
  }
  names.sort((a, b) => countOf(b) - countOf(a) || a.mentions[0] - b.mentions[0]);
  const text = ruledLabel ?? labelOf(names, group.type);
  const indexes: number[] = [];
  for (const name of names) for (const i of name.mentions) indexes.push(i);
  return {
    text,
    type,
    aliases: names.map((name) => name.text).filter((alias) => alias !== text),
    mentions: indexes.sort((a, b) => a - b).map((i) => mentions[i].span),
  };
}
