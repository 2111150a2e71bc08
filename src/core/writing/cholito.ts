/** Gives the form that a word has in the other register, and converts a text from sadhu to cholito. */
import type { Analysis } from '../analysis';
import { generate } from '../morphology/generate';
import { splitWords, type Inflection } from '../morphology/inflection';
import type { Lexeme, Reading } from '../morphology/reading';
import { Gap } from '../text/gaps';
import { firstIndex, type Span } from '../text/range';
import type { Change } from './edits';
import { tokenRange } from './finding';
import { isBesideName } from './names';
import { endsClause, isLookAlike, markersOf } from './register';
import { wordChange } from './word-change';

const pairs = (table: string): ReadonlyMap<string, string> =>
  new Map(splitWords(table).map((pair) => pair.split(':') as [string, string]));

/** Cholito prose has other verbs in place of these. */
const REPLACED_VERBS = pairs('লওয়া:নেওয়া কওয়া:বলা');
/** Postpositions that take a genitive in sadhu. Elsewhere they are nouns: justice, nearness, waiting. */
const AFTER_GENITIVE = pairs('ন্যায়:মতো নিকট:কাছে নিকটে:কাছে সম্মুখে:সামনে অপেক্ষা:চেয়ে');
const CONJUNCTIONS = pairs('নহিলে:নইলে যদ্যপি:যদিও');
const TAKES_INFINITIVE = splitWords('লাগা পারা চাওয়া শুরু আরম্ভ');
const SADHU_POSTPOSITIONS = pairs('থেকে:হইতে দিয়ে:দিয়া নিয়ে:লইয়া');
/** In sadhu text a sadhu reading wins, unless another is likelier by this much in natural log. */
const SADHU_LEAD = 5;
/** The register around a word is that of this many markers on either side. */
const REACH = 3;
/** The natural logarithm of a common verb's share of running text, and of a rare one's. */
const COMMON_VERB = -7.5;
const RARE_VERB = -10.5;

function inflected(analysis: Analysis, lexeme: Lexeme, inflection: Inflection, clitic: string): string | undefined {
  const other = lexeme.verb && REPLACED_VERBS.get(lexeme.lemma);
  const replaced = inflection.register === 'cholito' && other ? analysis.analyser.closed.verbs.get(other) : lexeme;
  return generate(replaced ?? lexeme, inflection, clitic)[0];
}

/** A reading's form in a register, if it has one. */
export function formIn(analysis: Analysis, reading: Reading, register: 'sadhu' | 'cholito'): string | undefined {
  const { lexeme, inflection, clitic, wordClass, lemma } = reading;
  if (register === 'sadhu' && wordClass === 'postposition') return SADHU_POSTPOSITIONS.get(lemma)?.concat(clitic);
  // যাওয়া has গেছে beside গিয়েছে, and the second answers to গিয়াছে.
  if (register === 'cholito' && lemma === 'যাওয়া' && !lexeme.isCausative && inflection.tense === 'past perfect') {
    return generate(lexeme, { ...inflection, register }, clitic).find((form) => form.startsWith('গিয়ে'));
  }
  return inflected(analysis, lexeme, { ...inflection, register }, clitic);
}

/** Among cholito, the shortest sadhu endings are more often those of a name (রানিল, তানিয়া) or a noun (ভরিতে). */
export function standsAsVerb(analysis: Analysis, token: number): boolean {
  const { lexeme, inflection } = analysis.readings[token];
  const key = analysis.key(token);
  const isCommon = lexeme.logFrequency > COMMON_VERB;
  if (!lexeme.verb) return true;
  if (/(?:ি|ই)[লব]$/.test(key))
    return endsClause(analysis, token)
      ? lexeme.logFrequency > RARE_VERB
      : isCommon && analysis.readings[token + 1].isStop;
  if (inflection.tense === 'infinitive') return isCommon || analysis.readings[token + 1]?.wordClass === 'verb';
  return !/(?:লে|য়া)$/.test(key) || isCommon || (inflection.tense === 'participle' && !isBesideName(analysis, token));
}

function isAmongSadhu(analysis: Analysis, token: number): boolean {
  const markers = markersOf(analysis);
  const next = firstIndex(markers.length, (i) => markers[i].token >= token);
  // A doubtful word is no witness for itself.
  const near = markers.slice(Math.max(0, next - REACH), next + REACH).filter((marker) => marker.token !== token);
  return 2 * near.filter(({ register }) => register === 'sadhu').length > near.length;
}

function cholitoOf(analysis: Analysis, token: number): string | undefined {
  const { readings, tokens } = analysis;
  const key = analysis.key(token);
  const chosen = readings[token];
  if (CONJUNCTIONS.has(key)) return CONJUNCTIONS.get(key);
  const postposition = AFTER_GENITIVE.get(key);
  if (postposition) {
    const isGoverned = token > 0 && tokens.gaps[token - 1] === 0 && readings[token - 1].inflection.case === 'genitive';
    const isNoun = key === 'অপেক্ষা' && ['করা', 'রাখা', 'না', 'নাই'].includes(readings[token + 1]?.lemma);
    return isGoverned && !isNoun && isAmongSadhu(analysis, token) ? postposition : undefined;
  }
  const all = analysis.entry(token).readings;
  const sadhu = all.find(({ register }) => register === 'sadhu');
  // বাড়িতে is "at home" unless it is doubled or a verb such as লাগিল takes it.
  if (
    sadhu &&
    all.some(
      ({ inflection, lexeme, score }) =>
        inflection.case === 'locative' && lexeme.source === 'lexicon' && score > sadhu.score - SADHU_LEAD,
    )
  ) {
    const isDoubled = [token - 1, token + 1].some((other) => readings[other] && analysis.key(other) === key);
    const isGoverned = tokens.gaps[token] === 0 && TAKES_INFINITIVE.includes(readings[token + 1].lemma);
    if (!isDoubled && !isGoverned) return undefined;
  }
  if (chosen.register === 'sadhu' && !isLookAlike(analysis, token) && standsAsVerb(analysis, token))
    return formIn(analysis, chosen, 'cholito');

  // দিব and দিবে are built by both registers, but standard cholito has দেব and দেবে.
  const isShared = chosen.lexeme.verb && chosen.register === 'neutral' && chosen.inflection.tense === 'future';
  if (!(sadhu || isShared || key === 'নাই') || !isAmongSadhu(analysis, token)) return undefined;
  // After a verb, even one on the line above, it denies that verb.
  const denies = !(tokens.gaps[token - 1] & ~Gap.Line) && readings[token - 1]?.wordClass === 'verb';
  if (key === 'নাই') return tokens.gaps[token] & (Gap.Pause | Gap.Line) && !denies ? 'নেই' : undefined;
  if (!sadhu) return formIn(analysis, chosen, 'cholito');
  const isAdjective = key.endsWith('িত') && (!endsClause(analysis, token) || chosen.score > sadhu.score + 2);
  const isName = chosen.isName && chosen.score > sadhu.score;
  return isAdjective || isName || chosen.score - sadhu.score > SADHU_LEAD
    ? undefined
    : formIn(analysis, sadhu, 'cholito');
}

/** Sadhu denies the perfect with the present and নাই: করে নাই is করেনি. */
function deniedPerfect(analysis: Analysis, token: number): string | undefined {
  const { tokens, readings } = analysis;
  if (tokens.gaps[token] !== 0 || analysis.key(token + 1) !== 'নাই' || !readings[token].lexeme.verb) return undefined;
  const present = analysis.entry(token).readings.find(({ inflection }) => inflection.tense === 'present');
  if (!present) return undefined;
  const { lexeme, inflection, clitic } = present;
  const verb = inflected(analysis, lexeme, { ...inflection, register: 'cholito' }, clitic);
  // করো নাই and কর নাই both give করোনি.
  return verb && `${verb}নি`;
}

/** The changes that turn the verbs, pronouns and postpositions of some tokens into cholito. */
export function cholitoChanges(analysis: Analysis, [first, last]: Span = [0, analysis.tokens.count - 1]): Change[] {
  const changes: Change[] = [];
  for (let token = first; token <= last; token++) {
    const start = token;
    const denied = token < last ? deniedPerfect(analysis, token) : undefined;
    const text = denied ?? cholitoOf(analysis, token);
    if (denied) token++;
    if (text && text !== analysis.key(start))
      changes.push(wordChange(analysis.prose, tokenRange(analysis, start, token), text));
  }
  return changes;
}
