/** Forms that need more than a split into stem and ending: other scripts, numbers, hyphens and apostrophes. */
import type { Endings } from './endings';
import type { Guesser } from './guesser';
import { COUNTERS } from './inflection';
import type { Lexicon } from './lexicon';
import { modernised } from './old-spelling';
import { varied, whole, type Parse } from './parse';
import type { WordClass } from './reading';

/** What these rules need of the analyser, which calls them. */
interface Parser {
  readonly lexicon: Lexicon;
  readonly endings: Endings;
  readonly guesser: Guesser;
  parse(key: string): Parse[];
}

/** The log frequency of any number, and of any word in another script. */
const FOREIGN_WORD = -12;
const UNUSUAL = /^[^অ-হ]|^$|[-'০-৯\d]|র্.্|[্ঃ]$/;
const NOT_A_BANGLA_WORD = /^[^অ-হ]|^$|[০-৯\d]/;
const LINKED = /^(.*[^'])('-|[-'])([ঁ-ৣ]+)$/;
/** The suffix of ৩য়, ২১শে or ৫ই belongs to the lemma, though some are spelt as endings are. */
const ORDINAL = '^(?:[২৩23](?:য়|রা)|(?:[৫-৯5-9]|[১1][০-৮0-8])ই|[১1]লা|\\p{Nd}+(?:তম|ম|র্থ|ষ্ঠ|ঠা|শে|শ))';
const FOREIGN = new RegExp(
  `^(${ORDINAL}|.*?(?:\\p{Nd}(?:${COUNTERS.join('|')}|-?[জড]ি)|[^ঁ-ৣ'-]))(?:'s)?'?-?([ঁ-ৣ]*)$`,
  'u',
);
/** 5G and ৩ডি are names, though they start with a digit. */
const DIGIT_AND_LETTER = /^\p{Nd}-?(?:[gdk]|[জড]ি)$/u;
const MAX_SHORTENED_STEM = 3;

/** The parses of a spelling key, or nothing if a split into stem and ending will do. */
export function parseUnusual(analyser: Parser, key: string): Parse[] | undefined {
  if (!UNUSUAL.test(key)) return undefined;
  if (NOT_A_BANGLA_WORD.test(key)) return [parseForeign(analyser, key)];
  if (modernised(key) !== key) return analyser.parse(modernised(key));
  if (key.length > 3 && key.endsWith('ঃ') && !analyser.lexicon.has(key)) return analyser.parse(key.slice(0, -1));
  const [, stem, link, tail] = LINKED.exec(key) ?? [];
  const loose = analyser.endings.loose(tail);
  if (key.includes("'") && (!loose || (link === "'" && isShortened(analyser, stem, tail))))
    return analyser.parse(key.replaceAll("'", ''));
  if (!loose) return undefined;
  const parses = analyser.parse(stem);
  if (loose.clitic === tail) return parses.map((parse) => varied(parse, parse.inflection, tail));
  const lemma = modernised(stem.replaceAll("'", ''));
  const known = parses.find(({ lexeme }) => lexeme.lemma === lemma && !lexeme.verb);
  return [whole(known?.lexeme ?? analyser.guesser.guess(lemma), loose)];
}

/** Whether an apostrophe marks a lost sound, as in ক’রে, দু’টি and তা’র. In মা’র and চা’র it parts a noun from its ending. */
function isShortened(analyser: Parser, stem: string, tail: string): boolean {
  if (stem.length > MAX_SHORTENED_STEM) return false;
  if (stem.length === 1) return true;
  const isFunctionWord = (key: string): boolean => analyser.parse(key)[0].lexeme.source === 'function';
  return isFunctionWord(stem + tail) && (isFunctionWord(stem) || !analyser.lexicon.has(stem));
}

function parseForeign(analyser: Parser, key: string): Parse {
  const [, stem, tail] = FOREIGN.exec(key) ?? [];
  // The last word of a hashtag is part of it, whatever it looks like.
  const loose = stem?.endsWith('_') ? undefined : analyser.endings.loose(tail);
  const [, linkedStem, , linkedTail] = (!loose && LINKED.exec(key)) || [];
  const linked = analyser.endings.loose(linkedTail);
  const lemma = loose ? stem : linked ? linkedStem : key;
  return whole(analyser.guesser.guess(lemma, FOREIGN_WORD, 'foreign', classOf(analyser, lemma)), loose ?? linked);
}

function classOf(analyser: Parser, lemma: string): WordClass {
  if (/^\p{Nd}/u.test(lemma)) return DIGIT_AND_LETTER.test(lemma) ? 'noun' : 'number';
  // After a finite verb the hyphen was typed for a dash, as in বলেন-১০.
  const word = /^[অ-হ][ঁ-ৣ]{3,}(?=-\p{Nd})/u.exec(lemma)?.[0];
  if (word && analyser.parse(word)[0].inflection.person) return 'number';
  return /^#?\p{L}|^#\p{Nd}/u.test(lemma) ? 'noun' : 'punctuation';
}
