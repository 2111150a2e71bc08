/** The prose of plain text, which is the text itself but for switches and the empty lines inside wrapped sentences. */
import { wrapGaps } from '../double-spacing';
import { ProseBuilder } from './builder';
import { plainProse, type Prose } from './prose';
import { switchComments } from './switch-comments';

export function readPlain(source: string): Prose {
  const wraps = [...wrapGaps(source)];
  if (wraps.length === 0 && switchComments(source).length === 0) return plainProse(source);
  const builder = new ProseBuilder(source);
  let start = 0;
  for (const { gap, hyphen } of wraps) {
    builder.copy(start, gap[0]);
    builder.put(hyphen ? '' : ' ', ...gap);
    start = gap[1];
  }
  builder.copy(start, source.length);
  return builder.finish();
}
