import type { Engine } from '../core/engine';
import { cholitoChanges } from '../core/writing/cholito';
import type { Conversion } from '../core/writing/conversion';
import { checkLength } from './limits';

export const toCholito = (engine: Engine): Conversion => ({
  read: async (source, format) => (await format.load('whole'))(source),
  *changes(passages) {
    for (const { prose } of passages) {
      checkLength(prose.text.length);
      yield cholitoChanges(engine.analyse(prose));
    }
  },
});
