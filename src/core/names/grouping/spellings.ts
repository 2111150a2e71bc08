/** Joins the names that differ only in their spelling, their titles or their honorifics. */
import { areDistinct } from './evidence';
import { collisions, join, keyOf, type Name, type Names } from './groups';
import { Part } from './name-parts';
import { NameWord } from './name-words';

const MAX_SPELLINGS = 8;
const MIN_LENGTH = 7;
const MIN_WORD_CONSONANTS = 3;
/**
 * Each matches two words with a space between them, where the first has one sign more or writes one sound another way.
 * The change is never at the end, where a vowel tells a woman's name from a man's.
 */
const NEAR_SPELLINGS = ['[া-ো্ঁই]|্[ক-হ]|্যা|য়ে?:', 'ি:ে', 'ু:ো', 'উ:ু', 'ই:য়', 'ও:ো', 'ে:্যা'].map((change) => {
  const [from, to] = change.normalize().split(':');
  return new RegExp(`^(.+)(?:${from})(.+) \\1${to}\\2$`);
});

export function joinSpellings(names: Names): void {
  for (const alike of collisions(names.all, skeletonOf)) {
    for (const same of collisions(alike, ({ words }) => keyOf(words))) joinAll(same);
    if (alike.length <= MAX_SPELLINGS) joinNearSpellings(names, alike);
  }
  let hasCores = false;
  for (const name of names.all) {
    name.core = CORES[name.group.type](name.words);
    hasCores ||= name.core !== name.words;
  }
  if (hasCores) for (const same of collisions(names.all, ({ core, group }) => group.type + keyOf(core))) joinAll(same);
}

function joinAll(names: readonly Name[]): void {
  const first = names.find(({ isSeparate }) => !isSeparate);
  if (first) for (const name of names) join(first, name);
}

function skeletonOf({ words }: Name): string {
  let { skeleton } = words[0];
  for (let i = 1; i < words.length; i++) skeleton += words[i].skeleton;
  return skeleton;
}

/** Short names that differ in a vowel are mostly two names, and long ones mostly one: মজিবর and মজিবুর রহমান. */
function joinNearSpellings(names: Names, alike: readonly Name[]): void {
  if (alike.every(({ words }) => keyOf(words).length < MIN_LENGTH)) return;
  alike.forEach((name, i) => {
    const twin = alike
      .slice(0, i)
      .find(
        ({ group, words }) =>
          group !== name.group &&
          group.type === name.group.type &&
          differInOneVowel(words, name.words) &&
          !areDistinct(names, group, name.group),
      );
    if (twin) join(twin, name);
  });
}

function differInOneVowel(a: Words, b: Words): boolean {
  const changed = a.flatMap((word, i) => (word.key === b[i]?.key ? [] : [i]));
  if (a.length !== b.length || changed.length !== 1) return false;
  const [{ key: one, skeleton }, { key: other }] = [a[changed[0]], b[changed[0]]];
  const isNear = (pattern: RegExp): boolean => pattern.test(`${one} ${other}`) || pattern.test(`${other} ${one}`);
  // People leave out the Persian link of a name such as জামায়াতে ইসলামী.
  const lacksLink = changed[0] < a.length - 1 && (one === `${other}ে` || other === `${one}ে`);
  return skeleton.length >= MIN_WORD_CONSONANTS && (lacksLink || NEAR_SPELLINGS.some(isNear));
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
