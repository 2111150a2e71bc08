/** How sadhu a text is around a word. A novel may narrate in sadhu and speak in cholito, and a report may quote sadhu. */
import { derived, type Analysis } from '../../analysis';
import { Tally } from '../../tally';
import { firstIndex } from '../../text/range';
import { markersOf, weightOf } from '../register';
import { NARRATION, voicesOf } from '../voices';

export interface Surroundings {
  /** The share of sadhu among the forms that tell the registers apart, nearer ones counting more. */
  readonly share: number;
  /** Whether the place or its document is sadhu enough for the words that both registers have. */
  readonly isSadhu: boolean;
  /** Whether nothing in the document speaks for cholito. */
  readonly lacksCholito: boolean;
}

/** This many markers on either side count. */
const REACH = 8;
/** A marker of the word's own sentence and voice weighs 1. The others weigh this, less with each step away. */
const WEIGHTS = { sameKindOfVoice: 0.3, otherVoice: 0.05, step: 0.8 };
/** A text with no markers counts as having this much of each register. */
const PRIOR = { sadhu: 0.08, cholito: 0.42 };
/** Even careful cholito slips into sadhu this often. */
const MIN_SHARE = 0.002;
const SADHU_SHARE = 0.4;

const totalsOf = derived((analysis) => {
  const voices = voicesOf(analysis);
  const totals = { sadhu: 0, cholito: 0, narration: 0, byKey: new Tally<string>() };
  for (const marker of markersOf(analysis)) {
    const weight = weightOf(analysis, marker);
    totals[marker.register] += weight;
    if (marker.register === 'sadhu') totals.byKey.add(analysis.key(marker.token), weight);
    if (voices[marker.token] === NARRATION) totals.narration += marker.register === 'sadhu' ? weight : -weight;
  }
  return totals;
});

/** A form is no witness for itself, however often it comes: a report may name মারিয়া twenty times. */
export function surroundingsOf(analysis: Analysis, token: number): Surroundings {
  const [markers, voices, totals] = [markersOf(analysis), voicesOf(analysis), totalsOf(analysis)];
  const key = analysis.key(token);
  const allSadhu = totals.sadhu - totals.byKey.of(key) + PRIOR.sadhu;
  const inDocument = allSadhu / (allSadhu + totals.cholito + PRIOR.cholito);

  const sentence = analysis.sentenceOf(token);
  const [start, end] = analysis.sentences.firstTokens.slice(sentence, sentence + 2);
  const next = firstIndex(markers.length, (i) => markers[i].token >= token);
  const near = { sadhu: inDocument, cholito: 1 - inDocument };
  for (let i = Math.max(0, next - REACH); i < Math.min(markers.length, next + REACH); i++) {
    const { token: other, register } = markers[i];
    if (analysis.key(other) === key) continue;
    const isSameKind = (voices[other] === NARRATION) === (voices[token] === NARRATION);
    const farWeight = WEIGHTS[isSameKind ? 'sameKindOfVoice' : 'otherVoice'] * WEIGHTS.step ** Math.abs(i - next);
    const isOwn = start <= other && other < end && voices[other] === voices[token];
    near[register] += weightOf(analysis, markers[i]) * (isOwn ? 1 : farWeight);
  }
  const share = Math.max(MIN_SHARE, near.sadhu / (near.sadhu + near.cholito));
  return { share, isSadhu: Math.max(share, inDocument) >= SADHU_SHARE, lacksCholito: totals.cholito === 0 };
}

/** Whether a token is quoted by a narration that is cholito already. Its wording is then someone else's. */
export function isQuotedInCholito(analysis: Analysis, token: number): boolean {
  const { narration, sadhu, cholito } = totalsOf(analysis);
  return voicesOf(analysis)[token] !== NARRATION && narration < 0 && (narration < -1 || cholito >= sadhu);
}
