import type { KeywordNode } from '../core/keywords/word-graph';

/** The word graph of a document or of a corpus. */
export interface GraphData {
  /** Best first. No two have the same label. */
  nodes: KeywordNode[];
  /** The ends are indexes of `nodes`. */
  links: { source: number; target: number; weight: number }[];
  /** How many keywords there are to show. */
  available: number;
}
