/** Joins the names that the text itself gives as one: in brackets, with ওরফে, or as a ডাকনাম. */
import type { Analysis } from '../../analysis';
import { splitWords } from '../../morphology/inflection';
import { Gap } from '../../text/gaps';
import { abbreviates, isBracketed } from './abbreviations';
import { join, type Group, type Name, type Names } from './groups';
import type { NameWord } from './name-words';

/** The words between the two names, as spelling keys. */
const ALSO_KNOWN_AS = /^(?:ওরফে|ওরফ|উরফে|(?:যার|যাঁর|যাহার) (?:ডাক ?|(?:আসল|ভালো?|পুরো|পুরা|আরেক|অপর) |ছদ্ম)নাম(?: ছিল)?)$/;
/** The same after a name in the genitive. */
const WHOSE_NAME = /^(?:ডাক ?|(?:আসল|ভালো?|পুরো|পুরা|আরেক|অপর|আদরের) |ছদ্ম)নাম(?:টি|টা)?(?: ছিল| হলো?| হচ্ছে)?$/;
const AS = new Set(splitWords('বলে বলিয়া বলেই বলিয়াই নামে নামেই'.normalize()));
const MAX_DISTANCE = 5;

export function joinIntroductions(names: Names): void {
  const { mentions, of } = names;
  const taken = new Set<Group>();
  for (let i = 1; i < mentions.length; i++) {
    if (mentions[i].span[0] - mentions[i - 1].span[1] > MAX_DISTANCE || of[i].group === of[i - 1].group) continue;
    const alias = aliasIn(names, i);
    // Two people may have one nickname, and two bodies one abbreviation. It stays with the first.
    if (!alias || taken.has(alias.group) || !join(of[i - 1], of[i])) continue;
    taken.add(alias.group);
    alias.isIntroduced = true;
  }
}

/** If a mention and the one before it are given as one, the name that is introduced for the other. */
function aliasIn({ analysis, mentions, of }: Names, mention: number): Name | undefined {
  const [before, name] = [of[mention - 1], of[mention]];
  const from = mentions[mention - 1].span[1];
  const { span } = mentions[mention];
  const isPerson = before.group.type === 'person' && name.group.type === 'person';
  if (span[0] > from + 1) {
    if (!isPerson || !isNamedAs(analysis, from, span[0], span[1])) return undefined;
    return name.words.length > before.words.length ? before : name;
  }
  if (!isBracketed(analysis, span)) return undefined;
  const [short, long] = name.words.length === 1 ? [name, before] : [before, name];
  if (short.words.length > 1 || long.words.length === 1) return undefined;
  if (long.group.type === 'person') return isPerson && short === name && mayBeNickname(name) ? name : undefined;
  const areOrganisations = long.group.type === 'organisation' && short.group.type === 'organisation';
  return abbreviates(short.words[0], long.words) || (areOrganisations && short === name && mayBeAcronym(short.words[0]))
    ? short
    : undefined;
}

/** Brackets after an organisation also hold a year or a town. */
const mayBeAcronym = ({ key, lexeme }: NameWord): boolean => !/\d/.test(key) && lexeme!.place < 0.5;

/** Brackets after a person's name also hold a role, a district or a seat. */
const mayBeNickname = ({ words: [{ isOrdinary, lexeme }] }: Name): boolean =>
  !isOrdinary && lexeme!.source !== 'foreign' && lexeme!.place <= lexeme!.person;

/** `from` is the last token of one name, and `first` and `last` are those of the next. */
function isNamedAs(analysis: Analysis, from: number, first: number, last: number): boolean {
  const { gaps, count } = analysis.tokens;
  const between: string[] = [];
  for (let i = from; i < first; i++) {
    if (gaps[i] & (Gap.End | Gap.Paragraph)) return false;
    if (i > from) between.push(analysis.key(i));
  }
  const { case: marked } = analysis.reading(from).inflection;
  if (marked === 'genitive') return WHOSE_NAME.test(between.join(' '));
  if (marked !== 'objective') return ALSO_KNOWN_AS.test(between.join(' '));
  return last + 2 < count && AS.has(analysis.key(last + 1)) && analysis.reading(last + 2).lemma === 'ডাকা';
}
