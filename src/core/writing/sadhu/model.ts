/** What a corpus says about the words that are spelt like sadhu forms: মরিয়া is "having died" and "desperate". */
import type { Analysis } from '../../analysis';
import type { Reading } from '../../morphology/reading';
import { Gap } from '../../text/gaps';
import { cholitoLemma, type SadhuForm } from './forms';

/**
 * The questions that a word's neighbours help to answer. The first four ask whether a form is a verb of that kind or
 * a noun, `source` whether হইতে is "from" or "to be", and `denial` whether the word before নাই is a verb.
 */
export const CHOICES = ['finite', 'participle', 'infinitive', 'conditional', 'source', 'denial'] as const;
export type Choice = (typeof CHOICES)[number];
export type Side = 'before' | 'after';

/** The contents of `models/sadhu.json`. */
export interface SadhuTables {
  /** By form, its uses in a million words: of sadhu as the sadhu form, and of literature and news as another word. */
  readonly rates: Record<string, readonly [sadhu: number, inLiterature?: number, inNews?: number]>;
  /** The roots of the verbs that cholito does not use, such as ভ্রম. */
  readonly archaic: readonly string[];
  /** By form: the log odds that it is a verb before নাই, as in বলে নাই, and no noun, as in ঝুলি নাই. */
  readonly denials: Record<string, number>;
  /** By choice, side and cue, with spaces between: the log likelihood ratio of yes to no. */
  readonly cues: Record<string, number>;
}

/** The rate of a sadhu form that the corpus has once at most. */
const UNSEEN_RATE = 0.3;
/** The rate of a look-alike that the corpus lacks, for a form with a short ending and for any other. */
const UNSEEN_LOOK_ALIKE = { short: 0.003, long: 0.000001 };
/** Cholito is mostly news, which has this many times as many new names. */
const NEW_NAMES = 100;
/** Sadhu text has the look-alikes of the news, such as the name মারিয়া, at this share of their rate there. */
const NEWS_IN_SADHU = 0.02;

interface SadhuModel {
  readonly rates: ReadonlyMap<string, SadhuTables['rates'][string]>;
  readonly archaic: ReadonlySet<string>;
  readonly denials: ReadonlyMap<string, number>;
  readonly cues: ReadonlyMap<string, number>;
}

function parse(text: string): SadhuModel {
  const { rates, archaic, denials, cues } = JSON.parse(text) as SadhuTables;
  const mapOf = <T>(table: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(table));
  return { rates: mapOf(rates), archaic: new Set(archaic), denials: mapOf(denials), cues: mapOf(cues) };
}

export const sadhuModelOf = (analysis: Analysis): SadhuModel => analysis.model('sadhu.json', parse);

export function choiceOf({ lexeme, inflection: { tense, person } }: Reading): Choice | undefined {
  if (!lexeme.verb || tense === 'verbal noun') return undefined;
  return person ? 'finite' : (tense as Choice);
}

/** A token's neighbour as a word and as a class. Neither differs between the registers. */
export function cuesOf(analysis: Analysis, token: number, side: Side): [word: string, kind: string] {
  const other = side === 'before' ? token - 1 : token + 1;
  const gap = other < 0 ? Gap.End : analysis.tokens.gaps[Math.min(token, other)];
  if (gap & (Gap.End | Gap.Pause | Gap.Line)) return ['', gap & Gap.End ? '(end)' : '(pause)'];
  if (gap) return ['', '(hyphen)'];
  const reading = analysis.reading(other);
  const { lexeme, wordClass, inflection } = reading;
  const kind = choiceOf(reading) ?? (inflection.case === 'nominative' ? undefined : inflection.case) ?? wordClass;
  // The lemma of an inflected noun says less than its case.
  const word = lexeme.verb ? `${cholitoLemma(lexeme.lemma)}-` : lexeme.head;
  return [kind === inflection.case ? '' : word, `(${kind})`];
}

/** Whether a form comes twice, as in হাসিতে হাসিতে. */
export function isDoubled(analysis: Analysis, token: number): boolean {
  const repeats = (first: number): boolean =>
    first >= 0 &&
    !(analysis.tokens.gaps[first] & ~Gap.Hyphen) &&
    analysis.key(first + 1).startsWith(analysis.key(first));
  return repeats(token - 1) || repeats(token);
}

/** What the neighbours of a token add to the log odds of a choice, by naive Bayes. */
export function evidenceFor(analysis: Analysis, token: number, choice: Choice): number {
  const { cues } = sadhuModelOf(analysis);
  const from = (side: Side): number => {
    const [word, kind] = cuesOf(analysis, token, side);
    return cues.get(`${choice} ${side} ${word}`) ?? cues.get(`${choice} ${side} ${kind}`) ?? 0;
  };
  return from('before') + from('after');
}

/** Whether the corpus has a form as another word at all. */
export const hasLookAlike = (analysis: Analysis, { base }: SadhuForm): boolean =>
  (sadhuModelOf(analysis).rates.get(base)?.length ?? 0) > 1;

/** The odds that a form is sadhu and no look-alike, in a place where `share` of the telling forms are sadhu. */
export function oddsOfSadhu(analysis: Analysis, { base, hasShortEnding }: SadhuForm, share: number): number {
  const [sadhu, inLiterature = 0, inNews = 0] = sadhuModelOf(analysis).rates.get(base) ?? [UNSEEN_RATE];
  const modernity = Math.max(0, 1 - 2 * share);
  const unseen = UNSEEN_LOOK_ALIKE[hasShortEnding ? 'short' : 'long'] * NEW_NAMES ** modernity;
  return (share * sadhu) / (inLiterature + inNews * NEWS_IN_SADHU ** (1 - modernity) + unseen);
}
