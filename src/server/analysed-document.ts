import type { Position, Range as LspRange } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis } from '../core/analysis';
import { keywordsOf } from '../core/keywords/keywords';
import type { Ranking } from '../core/keywords/ranker';
import { firstIndex, type Range, type Span } from '../core/text/range';
import type { ServerSettings } from '../protocol/editor';
import { excerptOf } from './excerpt';
import { offsetsOf, positionsOf } from './positions';

/** One version of a Bangla document. Its positions hold until the next edit, so check `isCurrent` after awaiting. */
export class AnalysedDocument {
  readonly version: number;
  /** The whole text of this version. */
  readonly text: string;
  private lastExcerpt?: { key: string; document: AnalysedDocument };

  constructor(
    readonly source: TextDocument,
    readonly analysis: Analysis,
    readonly settings: ServerSettings,
    /** For an excerpt, the tokens of the whole document that it keeps. */
    readonly scope?: readonly Span[],
  ) {
    this.version = source.version;
    this.text = source.getText();
  }

  get isCurrent(): boolean {
    return this.source.version === this.version;
  }

  /** The keywords that the user's settings ask for. */
  get ranking(): Ranking {
    return keywordsOf(this.analysis, this.settings.ranker, this.settings.top);
  }

  /** The document as if only the text in some ranges were there. Positions stay the same. */
  within(scope: readonly LspRange[] | undefined): AnalysedDocument {
    if (!scope) return this;
    const key = JSON.stringify(scope);
    if (this.lastExcerpt?.key !== key) {
      const spans = scope.map((range) => this.spanIn(range)).filter((span) => span !== undefined);
      const analysis = this.analysis.analyse(excerptOf(this.analysis, spans), this.analysis.options);
      this.lastExcerpt = { key, document: new AnalysedDocument(this.source, analysis, this.settings, spans) };
    }
    return this.lastExcerpt.document;
  }

  /** The token at a position, or -1. */
  tokenAt(position: Position): number {
    return this.analysis.tokenAt(this.source.offsetAt(position));
  }

  /** The tokens that a selection covers in whole or in part, or the token at a cursor. */
  spanIn(range: LspRange): Span | undefined {
    const { analysis } = this;
    const [start, end] = this.offsets(range);
    if (start === end) {
      const token = analysis.tokenAt(start);
      return token < 0 ? undefined : [token, token];
    }
    const first = firstIndex(analysis.tokens.count, (i) => analysis.range([i, i])[1] > start);
    const last = firstIndex(analysis.tokens.count, (i) => analysis.range([i, i])[0] >= end) - 1;
    return first <= last ? [first, last] : undefined;
  }

  offsets(range: LspRange): Range {
    return offsetsOf(this.source, range);
  }

  positions(range: Range): LspRange {
    return positionsOf(this.source, range);
  }

  spanPositions(span: Span): LspRange {
    return this.positions(this.analysis.range(span));
  }
}
