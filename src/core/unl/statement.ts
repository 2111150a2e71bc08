import type { Range } from '../text/range';
import type { UniversalWord } from './universal-word';

/** One relation between two words, as either form of an expression gives it. */
export interface Statement {
  readonly relation: string;
  /** The id of the scope that it belongs to, which is empty for the sentence itself. */
  readonly scope: string;
  readonly from: UniversalWord;
  readonly to: UniversalWord;
  /** The range of its label. */
  readonly range: Range;
}
