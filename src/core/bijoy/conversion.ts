/** Converts the prose of a file, or of all the cells of a table, and keeps count of what it did. */
import type { Engine } from '../engine';
import { ShobdoError } from '../errors';
import { decodeBijoy, toBijoy } from '../text/bijoy/convert';
import { isDamaged } from '../text/bijoy/detect';
import type { Edit } from '../text/edit';
import { bijoyStretches } from '../text/garbled';
import type { ProseFormat } from '../text/prose/formats';
import type { Prose } from '../text/prose/prose';
import { firstIndex, type Range } from '../text/range';
import type { Conversion, Passage } from '../writing/conversion';
import type { Change } from '../writing/edits';
import { fromBijoyVerdicts, type Verdict } from './from-bijoy';
import { readBijoyMarkdown } from './markdown';
import { toBijoyVerdicts } from './to-bijoy';

export type Target = 'unicode' | 'bijoy';

/** A Bangla word or number. */
const WORD = /[\u0980-\u09EF]/;
const LETTER = /[অ-হ]/;
/** A misread character this near to a word of Bijoy was a glyph. */
const NEARBY = 8;

export class BijoyConversion implements Conversion {
  /** How many words and numbers it has converted. */
  words = 0;
  /** The words that it has left in Latin letters or another script, in order. */
  readonly left = new Set<string>();

  constructor(
    readonly to: Target,
    private readonly engine: Engine,
  ) {}

  /** All that a reader of the file can see is converted, since it is all drawn in one font. */
  async read(source: string, format: ProseFormat): Promise<Prose> {
    const read = await format.load('metadata');
    const isMarkdown = format.hasFrontMatter;
    return this.to === 'unicode' && isMarkdown ? readBijoyMarkdown(source, read, this.engine) : read(source);
  }

  /** The reader of Word files converts by the font, which is surer. What it leaves is Bijoy in a font that it does not know. */
  scopeInWordFile(text: string): Range[] | undefined {
    return this.to === 'unicode' ? bijoyStretches(text) : undefined;
  }

  /** The passages are judged as the lines of one text, so that the long ones tell whether a short one is Bijoy. */
  *changes(passages: readonly Passage[]): Generator<Iterable<Change>> {
    const text = passages.map(({ prose }) => prose.text).join('\n');
    const starts = [0];
    for (const { prose } of passages) starts.push(starts.at(-1)! + prose.text.length + 1);
    const edges = passages.flatMap((passage, i) => edgesOf(passage).map((edge) => starts[i] + edge));
    const verdicts = this.to === 'bijoy' ? toBijoyVerdicts(text) : fromBijoyVerdicts(text, this.engine, edges);
    let next = verdicts.next();
    function* within(start: number, end: number): Generator<Verdict> {
      for (; !next.done && next.value.range[0] < end; next = verdicts.next()) {
        const { range } = next.value;
        yield start === 0 ? next.value : { ...next.value, range: [range[0] - start, range[1] - start] };
      }
    }
    for (const [i, passage] of passages.entries()) yield this.changesOf(passage, within(starts[i], starts[i + 1]));
  }

  private *changesOf({ prose, scope }: Passage, verdicts: Iterable<Verdict>): Generator<Change> {
    for (const verdict of verdicts) {
      const { range, text, isLeft } = verdict;
      if (scope && !liesIn(scope, prose.sourceRange(...range))) continue;
      const old = prose.text.slice(...range);
      if (isLeft) this.left.add(text);
      if (old === text) continue;
      if (this.to === 'unicode') checkDecoding(prose.text.slice(Math.max(0, range[0] - NEARBY), range[1] + NEARBY));
      if (WORD.test(this.to === 'bijoy' ? old : text)) this.words++;
      // An accent that opens a word brings a space, which the editor would keep as the gap between two words.
      const start = range[0] + (/^ \p{M}./u.test(old) ? 2 : 0);
      if (start > range[0]) yield { range: [range[0], start], text: '' };
      yield* this.aroundMarkup(prose, { range: [start, range[1]], text });
    }
  }

  /** Markup inside a word stays between the same letters. Where it cuts a syllable, the whole goes to its consonant. */
  private aroundMarkup(prose: Prose, change: Edit): Change[] {
    const [start, end] = change.range;
    const [from, to] = prose.sourceRange(start, end);
    if (to - from === end - start) return [change];
    const convert = this.to === 'bijoy' ? toBijoy : decodeBijoy;
    const changes: Change[] = [];
    let fragments: Range[] = [];
    let done = 0;
    for (let cut = start + 1, fragmentStart = start; cut <= end; cut++) {
      if (cut < end && prose.sourceRange(cut, cut + 1)[0] <= prose.sourceRange(cut - 1, cut)[1]) continue;
      fragments.push([fragmentStart, (fragmentStart = cut)]);
      const head = cut < end ? convert(prose.text.slice(start, cut)) : change.text;
      if (!change.text.startsWith(head) || head.length < done) continue;
      const olds = fragments.map((range) => prose.text.slice(...range));
      const bearer = Math.max(
        0,
        olds.findIndex((old) => LETTER.test(old + convert(old))),
      );
      changes.push(...fragments.map((range, i) => ({ range, text: i === bearer ? head.slice(done) : '' })));
      [fragments, done] = [[], head.length];
    }
    return changes;
  }
}

/** Text that was read in the wrong encoding is refused, since converting it would make the damage lasting. */
function checkDecoding(glyphs: string): void {
  if (isDamaged(glyphs)) {
    throw new ShobdoError(
      'damaged-text',
      'Some Bijoy letters were lost (\uFFFD) when this text was read. Read the file as Windows-1252.',
    );
  }
  if (glyphs.includes('â€'))
    throw new ShobdoError('damaged-text', 'This Bijoy text was read as Windows-1252 (â€). Read the file as UTF-8.');
}

function liesIn(scope: readonly Range[], [start, end]: Range): boolean {
  return scope[firstIndex(scope.length, (i) => scope[i][1] >= end)]?.[0] <= start;
}

/** Where the ranges of the scope start and end in the prose. */
function edgesOf({ prose, scope = [] }: Passage): number[] {
  return scope.flat().map((offset) => firstIndex(prose.text.length, (i) => prose.sourceRange(i, i + 1)[0] >= offset));
}
