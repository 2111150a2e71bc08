import type { Entity } from '../name';
import type { Group, Name, Names } from './groups';

/** A full name heads its entity unless another name is this many times as common, as in a novel. */
const MAX_FREQUENCY_RATIO = 25;

const countOf = ({ mentions }: Name): number => mentions.length;

/** The fullest of the usual names, and without a title if the text has it so. `names` has the commonest first. */
function labelOf(names: readonly Name[]): string {
  const isPlain = ({ core, words }: Name): number => +(core.at(-1) === words.at(-1) && core[0] === words[0]);
  const usual = names.filter((name) => countOf(name) * MAX_FREQUENCY_RATIO >= countOf(names[0]));
  const fullest = Math.max(...usual.map(({ core }) => core.length));
  const full = usual.filter(({ core }) => core.length === fullest);
  return (full.find((name) => isPlain(name) && name.core[0].key === full[0].core[0].key) ?? full[0]).text;
}

export function entityOf({ mentions }: Names, group: Group): Entity {
  const { names, ruledLabel, ruledType: type = group.type } = group;
  if (names.length === 1 && !ruledLabel) {
    return { text: names[0].text, type, aliases: [], mentions: names[0].mentions.map((i) => mentions[i].span) };
  }
  names.sort((a, b) => countOf(b) - countOf(a) || a.mentions[0] - b.mentions[0]);
  const text = ruledLabel ?? labelOf(names);
  const indexes: number[] = [];
  for (const name of names) for (const i of name.mentions) indexes.push(i);
  return {
    text,
    type,
    aliases: names.map((name) => name.text).filter((alias) => alias !== text),
    mentions: indexes.sort((a, b) => a - b).map((i) => mentions[i].span),
  };
}
