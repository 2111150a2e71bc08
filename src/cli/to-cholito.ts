/** What `convert --to cholito` gives to `rewriteFile`. It needs the models, which the other conversions do without. */
import type { ProseFormat } from '../core/text/prose/formats';
import { plainProse, type Prose } from '../core/text/prose/prose';
import { cholitoChanges } from '../core/writing/cholito';
import { applyEdits, ProseEditor } from '../core/writing/edits';
import { checkLength } from '../io/limits';
import { createEngine } from '../io/models';

const engine = createEngine();

export function convert(source: string, prose: Prose = plainProse(source)): string {
  checkLength(source.length);
  return applyEdits(source, new ProseEditor(source, prose).edits(cholitoChanges(engine.analyse(prose))));
}

export async function rewrite(source: string, format: ProseFormat): Promise<string> {
  return convert(source, (await format.load('whole'))(source));
}
