import type { Passage } from '../core/characters/network';
import type { KeywordNode } from '../core/keywords/word-graph';

/** The word graph of a document or of a corpus, or a character network. */
export interface GraphData {
  /** Best first. No two have the same label. */
  nodes: KeywordNode[];
  /** The ends are indexes of `nodes`. */
  links: { source: number; target: number; weight: number }[];
  /** How many keywords or people there are to show. */
  available: number;
  /** In a character network, the passages that the weights count. */
  people?: Passage;
}
