/** The prose of SubRip and WebVTT subtitles: what is said, without numbers, times, tags or notes. */
import { insertion } from '../edit';
import { lineEndOf } from '../lines';
import { ProseBuilder } from './builder';
import { HtmlReader } from './html';
import { RAW_TEXT } from './html-syntax';
import type { Prose } from './prose';
import { switchText } from './switch-comments';
import { VERBATIM, type Syntax } from './syntax';

const LINE_AND_NEXT = /([^\r\n]*)(?:\r{0,2}\n|\r|$)(?=([^\r\n]*))/g;
const TIME = '(?:(\\p{Nd}+):)?(\\p{Nd}+):(\\p{Nd}+)(?:[.,:]\\p{Nd}+)?';
const TIMING = new RegExp(`^\\s*${TIME}\\s*--?>\\s*${TIME}`, 'u');
const CUE_NUMBER = /^\s*\p{Nd}+\s*$/u;
const NOT_A_CUE = /^\uFEFF?(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
/** Tags, karaoke times, the style codes and line break of SubStation Alpha, and entities. */
const MARKUP = /<\/?[a-z\d][^<>]*>|\{(?:\\|[a-z]:)[^{}]*\}|\\N|&#?\w+;/gi;
const SPEAKER_DASH = /^\s*(?:<[^<>]*>)?[-–—]/;
/** A sentence runs on from cue to cue, but not over a silence of this many seconds. */
const MAX_PAUSE_SECONDS = 10;

/** A comment of WebVTT is a block of its own, before the cue. SubRip has none: many players show what is in braces. */
const WEBVTT_CUE: Syntax = {
  ...RAW_TEXT,
  comment: ({ scope, rule }, [start], source) =>
    insertion(start, `NOTE ${switchText(scope === 'line' ? 'next-cue' : scope, rule)}${lineEndOf(source).repeat(2)}`),
};

const SUBRIP_CUE: Syntax = { ...RAW_TEXT, ...VERBATIM };

export function readSubtitles(source: string): Prose {
  const builder = new ProseBuilder(source);
  const syntax = /^\uFEFF?WEBVTT/.test(source) ? WEBVTT_CUE : SUBRIP_CUE;
  let blockStart = 0;
  let isSkipping = false;
  let lastEnd = 0;
  let previous = '';
  for (const { 1: line, 2: next, index } of source.matchAll(LINE_AND_NEXT)) {
    const startsBlock = !previous.trim();
    // To a player, a line of spaces does not end a cue.
    if (!previous) blockStart = index;
    previous = line;
    const timing = TIMING.exec(line);
    if (timing) {
      if (seconds(timing.slice(1, 4)) - lastEnd > MAX_PAUSE_SECONDS) builder.endBlock();
      lastEnd = seconds(timing.slice(4, 7));
      isSkipping = false;
    } else if (line) {
      if (startsBlock) isSkipping = NOT_A_CUE.test(line);
      const namesCue = (startsBlock || CUE_NUMBER.test(line)) && TIMING.test(next);
      if (isSkipping || namesCue) continue;
      if (SPEAKER_DASH.test(line)) builder.endBlock();
      // A cue that no empty line parts from the header has no place for a comment before it.
      builder.enter(blockStart > 0 || syntax === SUBRIP_CUE ? syntax : RAW_TEXT, [blockStart, index + line.length]);
      readLine(builder, line, index);
    }
  }
  const prose = builder.finish();
  // The first words of a film are not its title.
  return {
    text: prose.text,
    titles: [],
    parts: prose.parts,
    sourceRange: (start, end) => prose.sourceRange(start, end),
  };
}

function seconds([hours = '0', minutes, wholeSeconds]: string[]): number {
  return 3600 * Number(hours) + 60 * Number(minutes) + Number(wholeSeconds);
}

function readLine(builder: ProseBuilder, line: string, offset: number): void {
  let start = offset;
  for (const { 0: markup, index } of line.matchAll(MARKUP)) {
    builder.copy(start, offset + index);
    start = offset + index + markup.length;
    if (markup.startsWith('&')) new HtmlReader(builder).read(offset + index, start);
    else if (/^(?:\\|<br)/i.test(markup)) builder.space(offset + index, start);
  }
  const end = offset + line.length;
  builder.copy(start, end);
  builder.space(end, end);
}
