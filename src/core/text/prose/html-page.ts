import { ProseBuilder } from './builder';
import { bodyStart, readFrontMatter } from './front-matter';
import { HtmlReader } from './html';
import type { Extent, Prose } from './prose';

/** The prose of a whole page. The source of a generated site opens with front matter, as Markdown does. */
export function readHtml(source: string, _previous?: Prose, extent: Extent = 'main'): Prose {
  const builder = new ProseBuilder(source, extent);
  readFrontMatter(builder);
  new HtmlReader(builder, extent !== 'main').readBlock(bodyStart(source), source.length);
  return builder.finish();
}
