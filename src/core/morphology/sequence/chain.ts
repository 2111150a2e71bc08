/** A document's tokens as the sequence model sees them: forms, the edges between them, and the scores of readings. */
import { Gap } from '../../text/gaps';
import type { Vocabulary } from '../vocabulary';
import { Edge, EDGE_CLASS } from './features';

/** The edge before each token and after the last, or 0 where two tokens see each other. */
export function edgesOf(gaps: ArrayLike<number>, sentenceStarts: readonly number[]): Int8Array {
  const edges = new Int8Array(gaps.length + 1);
  for (let i = 0; i < gaps.length; i++)
    if (gaps[i] & (Gap.End | Gap.Pause)) edges[i + 1] = gaps[i] & Gap.End ? Edge.Sentence : Edge.Pause;
  for (let s = 0; s < sentenceStarts.length; s++) edges[sentenceStarts[s]] = Edge.Sentence;
  return edges;
}

export class Chain {
  constructor(
    readonly vocabulary: Vocabulary,
    readonly forms: Int32Array,
    readonly edges: Int8Array,
  ) {}

  /** The edge before a token, or else the likeliest reading of its neighbour out of context. */
  before(token: number): number {
    return this.edges[token] || this.vocabulary.firstReadings[this.forms[token - 1]];
  }

  after(token: number): number {
    return this.edges[token + 1] || this.vocabulary.firstReadings[this.forms[token + 1]];
  }

  classBefore(token: number): number {
    return this.edges[token] ? EDGE_CLASS : this.vocabulary.classCodes[this.forms[token - 1]];
  }

  classAfter(token: number): number {
    return this.edges[token + 1] ? EDGE_CLASS : this.vocabulary.classCodes[this.forms[token + 1]];
  }

  /** What the classes of a token's neighbours say for one of its readings. */
  classScore(token: number, reading: number): number {
    const { model, codes } = this.vocabulary;
    return model.between(codes, this.classBefore(token), reading, this.classAfter(token));
  }

  /** All that a token's neighbours say for one of its readings, if they have the given readings. */
  localScore(token: number, reading: number, before = this.before(token), after = this.after(token)): number {
    return this.classScore(token, reading) + this.pairScore(before, reading) + this.pairScore(reading, after);
  }

  pairScore(left: number, right: number): number {
    return this.vocabulary.model.pair(this.vocabulary.codes, left, right);
  }
}
