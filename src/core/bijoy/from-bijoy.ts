/**
 * Finds the Bijoy in a text. Only the font could tell for sure, so the Viterbi algorithm finds the likeliest path through
 * three states: a word of Bijoy, a Latin word amid Bijoy, and a word of some other text, such as English or Unicode.
 */
import type { ModelSource } from '../analysis';
import { grown } from '../text/arrays';
import type { Edit } from '../text/edit';
import { contextOdds, MAX_SHORT_LENGTH } from './context';
import { CHUNK, piecesOf, type Piece } from './pieces';
import { wordModelOf, type WordModel } from './word-model';

const enum State {
  Other,
  Latin,
  Bijoy,
}
const STATES = [State.Other, State.Latin, State.Bijoy];

/** What lies before a piece. An edge is an end of the text, or of the part that the user says is Bijoy. */
const enum Gap {
  Punctuation,
  Space,
  /** A space beside a word in Unicode, where pasted Bijoy starts or ends. */
  BesideUnicode,
  LineBreak,
  Edge,
}

/** What it costs in log odds, for each kind of gap, to go between Bijoy and a Latin word, and to or from other text. */
const SCRIPT_COST = [3.5, 2, 2, 1, 1];
const TEXT_COST = [20, 16, 8, 5, 2];
/** A tie leaves a text as it is, and most words amid Bijoy are Bijoy. */
const WORD_COST = { bijoy: 0.01, latin: 0.5, other: 0.25 };
/** Bijoy is expected in a text in which this share of the pieces has this much evidence. Its short words are then trusted. */
const EXPECTED = { share: 0.2, evidence: 4 };
/** A number after a Latin word is mostly a part of its name, as in iPhone 15. */
const NAME_NUMBER_COST = 1;
const MAX_MARKS = 4;

interface Sequence {
  readonly text: string;
  readonly pieces: readonly Piece[];
  /** Where the chunk of each piece starts. */
  readonly offsets: Int32Array;
}

/** A change to a text, or with `isLeft` a word in it that a conversion leaves although it stands amid the converted. */
export type Verdict = Edit & { readonly isLeft?: true };

/** `edges` are rising offsets at which Bijoy may well start or end. */
export function* fromBijoyVerdicts(
  text: string,
  models: ModelSource,
  edges: readonly number[] = [],
): Generator<Verdict> {
  const model = wordModelOf(models);
  const sequence = sequenceOf(text, model);
  const { pieces, offsets } = sequence;
  const states = statesOf(sequence, model, edges);
  for (let i = 0; i < pieces.length; i++) {
    const { kind, start, end, letters } = pieces[i];
    const range = [offsets[i] + start, offsets[i] + end] as const;
    if (kind === 'mark' ? isBijoyMark(sequence, states, i) : states[i] === State.Bijoy) yield { range, text: letters };
    else if (kind === 'word' && states[i] === State.Latin) yield { range, text: text.slice(...range), isLeft: true };
  }
}

function sequenceOf(text: string, model: WordModel): Sequence {
  const pieces: Piece[] = [];
  let offsets = new Int32Array(64);
  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    const found = piecesOf(chunk, model);
    offsets = grown(offsets, pieces.length + found.length);
    for (const piece of found) offsets[pieces.push(piece) - 1] = index;
  }
  return { text, pieces, offsets };
}

/** A mark has the state of the word before it. */
function statesOf({ text, pieces, offsets }: Sequence, model: WordModel, edges: readonly number[]): ArrayLike<State> {
  const previous = new Uint8Array(STATES.length * pieces.length);
  const isEnglish = ({ start, end }: Piece, offset: number): boolean =>
    model.frequency(text.slice(offset + start, offset + end).toLowerCase()) > -Infinity;
  // A word that is given alone has no neighbours to speak for it, but the user's command does.
  const isAlone = pieces.length === 1 && pieces[0].kind === 'word' && !isEnglish(pieces[0], offsets[0]);
  let [scores, next] = [
    Float64Array.of(0, -Infinity, isAlone ? TEXT_COST[Gap.Edge] : -Infinity),
    new Float64Array(STATES.length),
  ];
  let [end, edge] = [-1, 0];
  let last: Piece['kind'] | undefined;
  const sure = pieces.reduce((count, { evidence }) => count + Number(evidence > EXPECTED.evidence), 0);
  const isExpected = isAlone || sure > EXPECTED.share * pieces.length;
  for (let i = 0, row = 0; i < pieces.length; i++, row += STATES.length) {
    const piece = pieces[i];
    if (piece.kind === 'mark') {
      previous.set(STATES, row);
      continue;
    }
    const start = offsets[i] + piece.start;
    let gap = end < 0 ? Gap.Edge : gapOf(text, end, start);
    if (gap < Gap.LineBreak && (piece.kind === 'unicode' || last === 'unicode')) gap = Gap.BesideUnicode;
    last = piece.kind;
    for (; edges[edge] <= start; edge++) gap = Gap.Edge;
    const followsLatin =
      piece.kind === 'number' &&
      /\w/.test(text.charAt(end - 1)) &&
      bestBefore(scores, State.Bijoy, gap) === State.Latin;
    end = offsets[i] + piece.end;
    for (const state of STATES) {
      const from = (previous[row + state] = bestBefore(scores, state, gap));
      next[state] = scores[from] - changeCost(from, state, gap);
    }
    next[State.Bijoy] += piece.odds - WORD_COST.bijoy;
    if (piece.kind === 'word') next[State.Other] += isExpected ? -WORD_COST.other : piece.odds - piece.evidence;
    next[State.Latin] -= piece.kind === 'unicode' ? Infinity : WORD_COST.latin;
    if (piece.kind === 'word' && end - start <= MAX_SHORT_LENGTH) {
      // The context only chooses between the two scripts. It is no evidence that a text is Bijoy.
      const odds = contextOdds(text, start, end, pieces[i - 1]?.odds >= 0 && pieces[i + 1]?.odds >= 0, model);
      next[odds > 0 ? State.Latin : State.Bijoy] -= Math.abs(odds);
    } else if (followsLatin && gap < Gap.LineBreak) {
      next[State.Bijoy] -= NAME_NUMBER_COST;
    }
    [scores, next] = [next, scores];
  }
  const states = new Uint8Array(pieces.length);
  for (let i = pieces.length - 1, state: number = bestBefore(scores, State.Other, Gap.Edge); i >= 0; i--) {
    states[i] = state;
    state = previous[STATES.length * i + state];
  }
  return states;
}

/** A hyphen joins a Bangla ending to a Latin word as readily as a space parts two words. */
function gapOf(text: string, end: number, start: number): Gap {
  if (start === end + 1 && (text[end] === ' ' || text[end] === '-')) return Gap.Space;
  const between = text.slice(end, start);
  return /[\r\n]/.test(between) ? Gap.LineBreak : /\s/.test(between) ? Gap.Space : Gap.Punctuation;
}

function changeCost(from: State, to: State, gap: Gap): number {
  return from === to ? 0 : from === State.Other || to === State.Other ? TEXT_COST[gap] : SCRIPT_COST[gap];
}

function bestBefore(scores: Float64Array, state: State, gap: Gap): State {
  let best = State.Other;
  for (const from of STATES) {
    if (scores[from] - changeCost(from, state, gap) > scores[best] - changeCost(best, state, gap)) best = from;
  }
  return best;
}

/**
 * A mark is Bijoy if its word is. The quotation marks, the dash and a bar that ends a sentence are Bijoy beside a Latin
 * word too, since they mean nothing in English.
 */
function isBijoyMark({ text, pieces, offsets }: Sequence, states: ArrayLike<State>, i: number): boolean {
  const at = offsets[i] + pieces[i].start;
  // An opening mark belongs to the word after it.
  const ahead = /[ÒÔ$]/.test(text[at]) ? pieces.slice(i, i + MAX_MARKS).findIndex(({ kind }) => kind !== 'mark') : 0;
  const state = states[ahead > 0 && offsets[i + ahead] === offsets[i] ? i + ahead : i];
  if (state !== State.Latin) return state === State.Bijoy;
  return /[ÑÒÓÔÕ]/.test(text[at]) || /^\S\|(?!\w)/.test(text.slice(at - 1, at + 2));
}
