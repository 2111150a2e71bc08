/** Sadhu or cholito, from the forms of verbs, pronouns and postpositions that only one of them has. */
import { derived, type Analysis } from '../analysis';
import { splitWords, type Register } from '../morphology/inflection';
import type { Reading } from '../morphology/reading';
import { tallyOf } from '../tally';
import { Gap } from '../text/gaps';
import { perForm } from './finding';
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

/** A form marks a register if the readings in that register have this share of its likelihood. */
const SURE = 0.9;
/** Sadhu prose lets in তার and তাঁর freely, and much speech, so these say less about it than a verb of its narration. */
const WEIGHTS = { cholitoPronoun: 0.4, speech: 0.25 };
/** A text is mixed if the lesser register has this share of the weight. */
const MIXED_SHARE = 0.36;
const TYPICAL_WORDS = 10;

/** The tables call থেকে neutral, as it is the head of its pair, but sadhu has হইতে or থাকিয়া for it. */
function registerOfReading({ register, lemma, wordClass }: Reading): Register {
  return wordClass === 'postposition' && ['থেকে', 'দিয়ে', 'নিয়ে'].includes(lemma) ? 'cholito' : register;
}

/** Adjectives, nouns and names that are spelt like sadhu verbs, and postpositions that formal cholito has too. */
const LOOK_ALIKES = new Set(
  splitWords('মরিয়া মারিয়া রাজিয়া পুরিয়া উড়িয়া কুটিল আইল আইলে হাসিল হাসিলে জমিতো খাইবার ব্যতিরেকে নিমিত্ত রানিল বাসিল'),
);

/** Participles from Sanskrit that are also the habitual past of a verb: লিখিত is "written" and "used to write". */
const PARTICIPLES = /^(?:লিখ|মিল|চল|ঘট|ফল|রহ|আন|পাল|জড়|রচ|ভাব|মোহ|গল|জ্বল|খচ|মথ|দল|বধ)িত[ইও]?$/;

export function endsClause(analysis: Analysis, token: number): boolean {
  return (
    Boolean(analysis.tokens.gaps[token] & (Gap.Pause | Gap.Line)) || ['না', 'এবং'].includes(analysis.key(token + 1))
  );
}

/** Whether a sadhu verb may as well be another word. */
export function isLookAlike(analysis: Analysis, token: number): boolean {
  const key = analysis.key(token);
  return LOOK_ALIKES.has(key.replace(/[ইও]$/, '')) || (PARTICIPLES.test(key) && !endsClause(analysis, token));
}

const registerOfForm = perForm((key, { readings }): Register => {
  // Sadhu has আমাদের beside আমাদিগের, and উঠে as a present.
  if (/^(?:আমা|তোমা|আপনা)দের/.test(key)) return 'neutral';
  if (readings.some(({ lexeme, inflection }) => lexeme === readings[0].lexeme && inflection.tense === 'present'))
    return 'neutral';
  const shares = { sadhu: 0, cholito: 0, neutral: 0 };
  for (const reading of readings) shares[registerOfReading(reading)] += Math.exp(reading.score - readings[0].score);
  const sure = SURE * (shares.sadhu + shares.cholito + shares.neutral);
  return shares.sadhu > sure ? 'sadhu' : shares.cholito > sure ? 'cholito' : 'neutral';
});

/** The words that can only be sadhu or only cholito, in text order. */
export const markersOf = derived((analysis): readonly Marker[] => {
  const registerAt = registerOfForm(analysis);
  const markers: Marker[] = [];
  for (let token = 0; token < analysis.tokens.count; token++) {
    const register = registerAt(token);
    if (register === 'cholito' || (register === 'sadhu' && !isLookAlike(analysis, token)))
      markers.push({ token, register });
  }
  return markers;
});

/** A text is neutral if nothing in it tells the two apart. */
export const registerOf = derived((analysis): TextRegister => {
  const voices = voicesOf(analysis);
  const weights = { sadhu: 0, cholito: 0 };
  for (const { token, register } of markersOf(analysis)) {
    const isWeak = register === 'cholito' && analysis.readings[token].wordClass === 'pronoun';
    const isSpeech = register === 'cholito' && voices[token] !== NARRATION;
    weights[register] += (isWeak ? WEIGHTS.cholitoPronoun : 1) * (isSpeech ? WEIGHTS.speech : 1);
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
