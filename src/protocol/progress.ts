/** How the server tells the progress of a long request. */
import { ProgressType } from 'vscode-languageserver-protocol';

/** The share of a long request that is done, from 0 to 1. */
export const FractionProgress = new ProgressType<number>();

export interface LongParams {
  /** The token under which the server reports `FractionProgress`. */
  readonly progress: string;
}
