/** Joins the names that differ only in their spelling, their titles or their honorifics. */
import { join, keyOf, type Name } from './groups';
import { Part } from './name-parts';
import { NameWord } from './name-words';

/** Joins each name to the first that has its key. */
function joinByKey(names: readonly Name[], key: (name: Name) => string): void {
  const firsts = new Map<string, Name>();
  for (const name of names) {
    if (name.isSeparate) continue;
    const own = key(name);
    const first = firsts.get(own);
    if (first) join(first, name);
    else firsts.set(own, name);
  }
}

export function joinSpellings(names: readonly Name[]): void {
  joinByKey(names, ({ words }) => keyOf(words));
  let hasCores = false;
  for (const name of names) {
    name.core = CORES[name.group.type](name.words);
    hasCores ||= name.core !== name.words;
  }
  if (hasCores) joinByKey(names, ({ core, group }) => group.type + keyOf(core));
}

type Words = readonly NameWord[];

function personCore(words: Words): Words {
  if (words.every((word) => !(word.parts & (Part.Title | Part.Honorific | Part.SecondElement)) && word.plain === word))
    return words;
  let first = 0;
  let last = words.length - 1;
  while (last > 0 && words[last].parts & Part.Honorific && !(words[last - 1].parts & Part.Rank)) last--;
  while (first < last && words[first].parts & Part.Title) first++;
  const core: NameWord[] = [];
  for (const { plain } of words.slice(first, last + 1)) {
    const continues = plain.parts & Part.SecondElement && core.length > 0;
    core.push(continues ? new NameWord(core.pop()!.key + plain.key) : plain);
  }
  return core;
}

/** বাংলাদেশ ব্যাংক is not just any ব্যাংক, so the country goes only where two words remain. */
function organisationCore(words: Words): Words {
  const [first, last] = [words[0], words[words.length - 1]];
  const trimmed = words.length > 1 && last.parts & Part.LegalForm ? words.slice(0, -1) : words;
  return trimmed.length > 2 && first.parts & Part.Formal ? trimmed.slice(1) : trimmed;
}

function placeCore(words: Words): Words {
  return words.length > 1 && words[words.length - 1].parts & Part.PlaceKind ? words.slice(0, -1) : words;
}

const CORES = { person: personCore, organisation: organisationCore, place: placeCore };
