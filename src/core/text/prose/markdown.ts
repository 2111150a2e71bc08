/** The prose of Markdown. After an edit, only the sections around the change are read again. */
import { changedRange } from '../changed-range';
import { firstIndex } from '../range';
import { ProseBuilder, type MappedProse } from './builder';
import { bodyStart, readFrontMatter } from './front-matter';
import { MARKDOWN, MDX, type Dialect } from './markdown-dialects';
import { MAX_SECTION_LENGTH, readSection } from './markdown-section';
import type { Extent, Prose } from './prose';

/** One version of a file. */
interface Version {
  readonly source: string;
  readonly prose: MappedProse;
  /** Where each section starts in the file and in the prose. */
  readonly sourceStarts: readonly number[];
  readonly textStarts: readonly number[];
}

const versions = new WeakMap<Prose, Version>();

export const readMarkdown = (source: string, previous?: Prose, extent?: Extent): Prose =>
  read(MARKDOWN, source, previous, extent);

export const readMdx = (source: string, previous?: Prose, extent?: Extent): Prose =>
  read(MDX, source, previous, extent);

function read(dialect: Dialect, source: string, previous?: Prose, extent?: Extent): Prose {
  const old = previous && versions.get(previous);
  const builder = new ProseBuilder(source, extent);
  const [changeStart, changeEnd] = old ? changedRange(old.source, source) : [0, source.length];
  let start = bodyStart(source);

  // Where a section ends can depend on the text up to a section's length further on.
  const kept = old?.sourceStarts[0] === start ? sectionFrom(old, changeStart - MAX_SECTION_LENGTH) - 1 : 0;
  let sourceStarts: number[] = [];
  let textStarts: number[] = [];
  if (old && kept > 0) {
    builder.reuse(old.prose, 0, old.textStarts[kept], 0);
    sourceStarts = old.sourceStarts.slice(0, kept);
    textStarts = old.textStarts.slice(0, kept);
    start = old.sourceStarts[kept];
  } else readFrontMatter(builder);

  const shift = source.length - (old?.source.length ?? 0);
  for (; start < source.length; start = readSection(builder, dialect, start)) {
    const resumed = old && start >= changeEnd ? sectionFrom(old, start - shift) : -1;
    if (old?.sourceStarts[resumed] === start - shift) {
      for (let i = resumed; i < old.sourceStarts.length; i++) {
        sourceStarts.push(old.sourceStarts[i] + shift);
        textStarts.push(old.textStarts[i] - old.textStarts[resumed] + builder.length);
      }
      builder.reuse(old.prose, old.textStarts[resumed], old.prose.text.length, shift);
      break;
    }
    sourceStarts.push(start);
    textStarts.push(builder.length);
  }

  const prose = builder.finish();
  versions.set(prose, { source, prose, sourceStarts, textStarts });
  return prose;
}

/** The first section that starts at an offset or later. */
function sectionFrom({ sourceStarts }: Version, offset: number): number {
  return firstIndex(sourceStarts.length, (i) => sourceStarts[i] >= offset);
}
