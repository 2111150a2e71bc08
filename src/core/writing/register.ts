/** Sadhu or cholito, from the forms of verbs, pronouns and postpositions that only one of them has. */
import { derived, type Analysis } from '../analysis';
import { softmax, sum } from '../arithmetic';
import type { Register } from '../morphology/inflection';
import type { Reading } from '../morphology/reading';
import { tallyOf } from '../tally';
import { Gap } from '../text/gaps';
import { perForm } from './finding';
import { SADHU_POSTPOSITIONS, sadhuFormFor } from './sadhu/forms';
import { oddsOfSadhu } from './sadhu/model';
import { NARRATION, voicesOf } from './voices';

export type TextRegister = Register | 'mixed';

export interface Marker {
  readonly token: number;
  readonly register: 'sadhu' | 'cholito';
}

/** For each register, how many words belong to it alone, and the commonest of them. */
export type WordsByRegister = Readonly<Record<Marker['register'], RegisterWords>>;

export interface RegisterWords {
  readonly count: number;
  readonly typical: readonly { readonly text: string; readonly count: number }[];
}

/** A form marks cholito if its cholito readings have this share of its likelihood. */
const SURE = 0.9;
/** A sadhu form marks nothing unless it is this much commoner than the names and nouns that are spelt like it. */
const MIN_SADHU_ODDS = 100;
/** Sadhu prose lets in তার and তাঁর freely, and much speech, so these say less about it than a verb of its narration. */
const WEIGHTS = { cholitoPronoun: 0.4, speech: 0.25 };
/** A text is mixed if the lesser register has this share of the weight. */
const MIXED_SHARE = 0.36;
const TYPICAL_WORDS = 10;

/** The tables call থেকে neutral, as it is the head of its pair, but sadhu has হইতে or থাকিয়া for it. */
function isCholito({ register, lemma, wordClass }: Reading): boolean {
  return register === 'cholito' || (wordClass === 'postposition' && SADHU_POSTPOSITIONS.has(lemma));
}

export function endsClause(analysis: Analysis, token: number): boolean {
  return (
    Boolean(analysis.tokens.gaps[token] & (Gap.Pause | Gap.Line)) || ['না', 'এবং'].includes(analysis.key(token + 1))
  );
}

const isCholitoForm = perForm((key, { readings }): boolean => {
  // Sadhu has আমাদের beside আমাদিগের, and উঠে as a present.
  if (/^(?:আমা|তোমা|আপনা)দের/.test(key)) return false;
  if (readings.some(({ lexeme, inflection }) => lexeme === readings[0].lexeme && inflection.tense === 'present'))
    return false;
  const shares = softmax(readings.map(({ score }) => score));
  return sum(shares.filter((_, i) => isCholito(readings[i]))) > SURE;
});

const isSadhuForm = perForm((key, entry, analysis): boolean => {
  const form = sadhuFormFor(key, entry, analysis);
  return form !== undefined && !form.isShared && oddsOfSadhu(analysis, form, 0.5) > MIN_SADHU_ODDS;
});

/** The words that can only be sadhu or only cholito, in text order. */
export const markersOf = derived((analysis): readonly Marker[] => {
  const [isSadhuAt, isCholitoAt] = [isSadhuForm(analysis), isCholitoForm(analysis)];
  const markers: Marker[] = [];
  for (let token = 0; token < analysis.tokens.count; token++) {
    if (isSadhuAt(token)) markers.push({ token, register: 'sadhu' });
    else if (isCholitoAt(token)) markers.push({ token, register: 'cholito' });
  }
  return markers;
});

export function weightOf(analysis: Analysis, { token, register }: Marker): number {
  return register === 'cholito' && analysis.reading(token).wordClass === 'pronoun' ? WEIGHTS.cholitoPronoun : 1;
}

/** A text is neutral if nothing in it tells the two apart. */
export const registerOf = derived((analysis): TextRegister => {
  const voices = voicesOf(analysis);
  const weights = { sadhu: 0, cholito: 0 };
  for (const marker of markersOf(analysis)) {
    const { token, register } = marker;
    const isSpeech = register === 'cholito' && voices[token] !== NARRATION;
    weights[register] += weightOf(analysis, marker) * (isSpeech ? WEIGHTS.speech : 1);
  }
  const { sadhu, cholito } = weights;
  if (sadhu + cholito === 0) return 'neutral';
  if (Math.min(sadhu, cholito) >= MIXED_SHARE * (sadhu + cholito)) return 'mixed';
  return sadhu > cholito ? 'sadhu' : 'cholito';
});

export function registerWordsOf(analysis: Analysis): WordsByRegister {
  const wordsIn = (wanted: Register): RegisterWords => {
    const markers = markersOf(analysis).filter(({ register }) => register === wanted);
    const counts = tallyOf(markers, ({ token }) => analysis.key(token));
    const all = Array.from(counts, ([text, count]) => ({ text, count }));
    return { count: markers.length, typical: all.sort((a, b) => b.count - a.count).slice(0, TYPICAL_WORDS) };
  };
  return { sadhu: wordsIn('sadhu'), cholito: wordsIn('cholito') };
}
