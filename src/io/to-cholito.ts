import type { Engine } from '../core/engine';
import { placesIn, type Place } from '../core/text/lines';
import type { ProseFormat } from '../core/text/prose/formats';
import type { Prose } from '../core/text/prose/prose';
import { toCholito, type LeftWord } from '../core/writing/cholito';
import type { Conversion, Passage } from '../core/writing/conversion';
import { ProseEditor, type Change } from '../core/writing/edits';
import { checkLength } from './limits';

/** Converts one file. The engine must have the `cholito` models. */
export class CholitoConversion implements Conversion {
  /** What it has left so far, with places in the file as it was. */
  readonly left: (LeftWord & Place)[] = [];

  constructor(private readonly engine: Engine) {}

  async read(source: string, format: ProseFormat): Promise<Prose> {
    return (await format.load('whole'))(source);
  }

  *changes(passages: readonly Passage[], file: string): Generator<Change[]> {
    const placeOf = placesIn(file);
    for (const { source, prose, inFile = (offset: number) => offset } of passages) {
      checkLength(prose.text.length);
      const { changes, left } = toCholito(this.engine.analyse(prose), new ProseEditor(source, prose));
      for (const word of left) {
        const [start, end] = word.range.map((offset) => inFile(offset));
        this.left.push({ ...word, range: [start, end], ...placeOf(start) });
      }
      yield changes;
    }
  }
}
