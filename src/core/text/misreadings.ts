/** Says why some of the Bangla in a file is not among its words. */
import type { ErrorCode } from '../errors';
import { isMostlyBijoy } from './bijoy/detect';
import { garbledOf, type Garbling } from './garbled';
import type { Prose } from './prose/prose';

export interface Misreading {
  readonly cause: Garbling | 'question-marks' | 'outside-prose';
  readonly code: ErrorCode;
  readonly message: string;
  /** Whether so little is left that a result would mislead. */
  readonly isFatal: boolean;
  /** Where it starts in the file, if it has one place. */
  readonly offset?: number;
}

const GARBLINGS: Readonly<Record<Garbling, { code: ErrorCode; what: string }>> = {
  bijoy: { code: 'bijoy', what: 'Bijoy (SutonnyMJ) text, not Unicode.' },
  'double-encoded': {
    code: 'damaged-text',
    what:
      'double-encoded UTF-8: Bangla that was read in another encoding, such as Windows-1252 or Latin-1. ' +
      'Open the original as UTF-8, or export it again.',
  },
  escaped: {
    code: 'damaged-text',
    what: 'Bangla written as escapes such as \\u0986. Read it as JSON, or export it again without escapes.',
  },
};
/** A text with a smaller share of Unicode Bangla, and mostly garbled, is refused. */
const MIN_BANGLA_SHARE = 0.2;
/** Prose with fewer letters than this is a sentence or two. */
const MIN_LETTERS = 120;
/** How many times as much Bangla must lie outside the prose as in it, for little prose and for more. */
const OUTSIDE = { minLetters: 40, fatalRatio: 3, ratio: 10 };
const LOST_WORDS = /\?{2,} \?{2,} \?{2,} \?{2,}/;
const SAMPLES = 200;

/** `source` is the file that the prose was read from. */
export function misreadingsOf(prose: Prose, source = prose.text): Misreading[] {
  const { text } = prose;
  const hasLittleBangla = banglaShare(text) < MIN_BANGLA_SHARE;
  if (hasLittleBangla && isMostlyBijoy(text)) return [refusal('bijoy')];
  const found = garblingsOf(prose, hasLittleBangla);
  if (hasLittleBangla && LOST_WORDS.test(text)) {
    const message = 'the letters were replaced by question marks when this was saved. Save the original as UTF-8.';
    found.push({ cause: 'question-marks', code: 'damaged-text', message, isFatal: false });
  }
  return source.length > text.length ? [...found, ...outsideProse(text, source)] : found;
}

function refusal(cause: Garbling): Misreading {
  const { code, what } = GARBLINGS[cause];
  return { cause, code, message: `this is ${what}`, isFatal: true };
}

function garblingsOf(prose: Prose, hasLittleBangla: boolean): Misreading[] {
  const { stretches } = garbledOf(prose);
  return [...new Set(stretches.map(({ kind }) => kind))].map((cause) => {
    const ranges = stretches.filter(({ kind }) => kind === cause).map(({ range }) => range);
    const length = ranges.reduce((sum, [start, end]) => sum + end - start, 0);
    if (hasLittleBangla && 2 * length > prose.text.length) return refusal(cause);
    const { code, what } = GARBLINGS[cause];
    const subject = ranges.length > 1 ? `${ranges.length} passages are left out as` : 'a passage is left out as';
    return {
      cause,
      code,
      message: `${subject} ${what}`,
      isFatal: false,
      offset: prose.sourceRange(...ranges[0])[0],
    };
  });
}

function outsideProse(text: string, source: string): Misreading[] {
  const inside = banglaCount(text);
  const outside = banglaCount(source) - inside;
  if (outside < OUTSIDE.minLetters || outside < OUTSIDE.fatalRatio * inside) return [];
  const isFatal = (text.slice(0, 10 * MIN_LETTERS).match(/[\p{L}\p{M}]/gu)?.length ?? 0) < MIN_LETTERS;
  if (!isFatal && outside < OUTSIDE.ratio * inside) return [];
  const share = Math.floor((100 * outside) / (outside + inside));
  const message = `${share}% of the Bangla is in code blocks, comments or other markup, which is not read as prose.`;
  return [{ cause: 'outside-prose', code: 'outside-prose', message, isFatal }];
}

/** The Bangla characters among every `step`th of a text. */
function banglaCount(text: string, step = 1): number {
  let count = 0;
  for (let i = 0; i < text.length; i += step) if (text.charCodeAt(i) >> 7 === 0x980 >> 7) count++;
  return count;
}

function banglaShare(text: string): number {
  const step = Math.ceil(text.length / SAMPLES);
  return (step * banglaCount(text, step)) / text.length;
}
