/** Converts a text from sadhu to cholito where that is sure, and says what it leaves. */
import type { Analysis } from '../analysis';
import type { Range, Span } from '../text/range';
import type { Change, ProseEditor } from './edits';
import { tokenRange } from './finding';
import { isInMention } from './names';
import { isInDialect } from './sadhu/dialect';
import { SURE } from './sadhu/proposal';
import { proposalsIn } from './sadhu/propose';
import { isQuotedInCholito, surroundingsOf } from './sadhu/surroundings';
import { verseOf } from './sadhu/verse';
import { voicesOf } from './voices';
import { wordChange } from './word-change';

/** Why a word was left, as a user is told. */
export const DOUBTS = {
  ambiguous: 'may be another word',
  unknown: 'looks like a sadhu verb, but is unknown',
  verse: 'is in verse',
  quotation: 'is quoted',
  dialect: 'may be dialect',
  markup: 'cannot be changed without breaking the markup',
} as const;

export interface LeftWord {
  /** Offsets into the file. */
  readonly range: Range;
  readonly text: string;
  readonly reason: keyof typeof DOUBTS;
}

export interface CholitoResult {
  readonly changes: Change[];
  readonly left: LeftWord[];
}

/** A word that is less likely than this to be sadhu is not worth a look. */
const DOUBTFUL = 0.3;
const VERB_ENDING = /.[িই](?:য়া|(?:য়া|তে)ছ.{1,5}|লেন|লাম|বেন)[ইও]?$|াই(?:তে|ল|বে)$/;

function isUnknownVerb(analysis: Analysis, token: number): boolean {
  return (
    analysis.reading(token).lexeme.source === 'guess' &&
    VERB_ENDING.test(analysis.key(token)) &&
    !(analysis.key(token).endsWith('য়া') && isInMention(analysis, token)) &&
    surroundingsOf(analysis, token).isSadhu
  );
}

/**
 * The changes to a document, or to a selection of its tokens. Verse and quotations are converted only if the selection
 * lies inside them.
 */
export function toCholito(analysis: Analysis, editor: ProseEditor, selection?: Span): CholitoResult {
  const [first, last] = selection ?? [0, analysis.tokens.count - 1];
  const [verse, voices, proposalAt] = [verseOf(analysis), voicesOf(analysis), proposalsIn(analysis)];
  const isVerseSelected = selection && verse[first] && verse[last];
  const protectionOf = (token: number): LeftWord['reason'] | undefined => {
    if (verse[token] && !isVerseSelected) return 'verse';
    if (isInDialect(analysis, token)) return 'dialect';
    if (selection && voices[first] === voices[token] && voices[last] === voices[token]) return undefined;
    return isQuotedInCholito(analysis, token) ? 'quotation' : undefined;
  };

  const result: CholitoResult = { changes: [], left: [] };
  const leave = (span: Span, reason: LeftWord['reason']): void => {
    const text = analysis.prose.text.slice(...tokenRange(analysis, ...span)).replace(/\s+/g, ' ');
    result.left.push({ range: analysis.range(span), text, reason });
  };
  // A selection may start with the second word of a pair, which must not then be converted alone.
  for (let token = Math.max(0, first - 1); token <= last; token++) {
    const proposal = proposalAt(token);
    if (!proposal || proposal.probability < DOUBTFUL) {
      if (token >= first && isUnknownVerb(analysis, token)) leave([token, token], 'unknown');
      continue;
    }
    const { span, text, probability } = proposal;
    token = span[1];
    if (token < first) continue;
    const change = wordChange(analysis.prose, tokenRange(analysis, ...span), text);
    const reason =
      protectionOf(token) ?? (probability < SURE ? 'ambiguous' : editor.makes(change) ? undefined : 'markup');
    if (reason) leave(span, reason);
    else result.changes.push(change);
  }
  return result;
}
