/** Forms that need more than a split into stem and ending: other scripts, numbers, hyphens and apostrophes. */
import type { Analyser, Parse } from './analyser';
import { COUNTERS } from './inflection';
import { modernised } from './old-spelling';
import { varied, whole } from './parse';

/** The log frequency of any number, and of any word in another script. */
const FOREIGN_WORD = -12;
const BANGLA = /^[অ-হ]/;
const UNUSUAL = /^[^অ-হ]|^$|[-']|র্.্|[্ঃ]$/;
const LINKED = /^(.+)[-']([ঁ-ৣ]+)$/;
const FOREIGN = new RegExp(`^(.*?(?:\\p{Nd}(?:${COUNTERS.join('|')})|[^ঁ-ৣ'-]))(?:'s)?[-']?([ঁ-ৣ]*)$`, 'u');

/** The parses of a spelling key, or nothing if a split into stem and ending will do. */
export function parseUnusual(analyser: Analyser, key: string): Parse[] | undefined {
  if (!UNUSUAL.test(key)) return undefined;
  if (!BANGLA.test(key)) return [parseForeign(analyser, key)];
  if (modernised(key) !== key) return analyser.parse(modernised(key));
  if (key.length > 3 && key.endsWith('ঃ') && !analyser.lexicon.has(key)) return analyser.parse(key.slice(0, -1));
  const [, stem, tail] = LINKED.exec(key) ?? [];
  const loose = analyser.endings.loose(tail);
  // After দু’ and হ’ the apostrophe only shortens the word.
  if (key.includes("'") && (!loose || stem.length < 3)) return analyser.parse(key.replaceAll("'", ''));
  if (!loose) return undefined;
  const parses = analyser.parse(stem);
  if (loose.clitic === tail) return parses.map((parse) => varied(parse, parse.inflection, tail));
  const known = parses.find(({ lexeme }) => lexeme.lemma === stem && !lexeme.verb);
  return [whole(known?.lexeme ?? analyser.guesser.guess(stem), loose)];
}

function parseForeign({ endings, guesser }: Analyser, key: string): Parse {
  const [, stem, tail] = FOREIGN.exec(key) ?? [];
  const loose = endings.loose(tail);
  const wordClass = /^\p{Nd}/u.test(key) ? 'number' : /^\p{L}/u.test(key) ? 'noun' : 'punctuation';
  return whole(guesser.guess(loose ? stem : key, FOREIGN_WORD, 'foreign', wordClass), loose);
}
