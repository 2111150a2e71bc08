/** The weights of a model in training, laid out in rows as the tagger reads them. */
import { LABELS } from '../../src/core/names/tagger/chain';
import { Ending, type FormFeatures } from '../../src/core/names/tagger/features';
import { ROW_WIDTH, SCALE } from '../../src/core/names/tagger/model';

/** The features of a form. The first `identities` of each list name the word itself. */
export interface FormDescription {
  readonly narrow: readonly number[];
  readonly wide: readonly number[];
  readonly identities: number;
  readonly stem: number;
}

export const describe = ({ narrow, narrowCount, wide, wideCount, ending, stem }: FormFeatures): FormDescription => ({
  narrow: Array.from(narrow.subarray(0, narrowCount)),
  wide: Array.from(wide.subarray(0, wideCount)),
  identities: ending === Ending.None ? 1 : 2,
  stem,
});

/** The same with the start of each feature's row in place of its hash. */
interface FormRows {
  readonly narrow: readonly number[];
  readonly wide: readonly number[];
  readonly identities: number;
  readonly wideIdentities: number;
}

const CAPACITY = 1 << 25;

export class Weights {
  readonly values = new Float32Array(CAPACITY);
  private readonly squares = new Float32Array(CAPACITY);
  private size = 0;
  readonly narrow = new Map<number, number>();
  readonly wide = new Map<number, number>();
  private readonly unshipped = new Map<number, number>();
  private readonly rows: (FormRows | undefined)[];

  constructor(
    private readonly rate: number,
    private readonly forms: readonly FormDescription[],
  ) {
    this.rows = new Array<FormRows | undefined>(forms.length).fill(undefined);
  }

  allocate(width: number): number {
    if (this.size + width > CAPACITY) throw new Error('The model has too many features.');
    return (this.size += width) - width;
  }

  of(form: number): FormRows {
    const { narrow, wide, identities } = this.forms[form];
    return (this.rows[form] ??= {
      narrow: narrow.map((hash) => this.rowOf(this.narrow, hash, LABELS)),
      wide: wide.map((hash) => this.rowOf(this.wide, hash, ROW_WIDTH)),
      identities,
      wideIdentities: identities,
    });
  }

  /** A row that only training uses. */
  private(hash: number): number {
    return this.rowOf(this.unshipped, hash, LABELS);
  }

  /** One step of AdaGrad. */
  step(index: number, slope: number): void {
    this.values[index] -= (this.rate * slope) / Math.sqrt((this.squares[index] += slope * slope) + 0.05);
  }

  /** Scales the weights of the features, to make up for their dropout. */
  scale(factor: number): void {
    for (const row of this.narrow.values()) for (let i = 0; i < LABELS; i++) this.values[row + i] *= factor;
    for (const row of this.wide.values()) for (let i = 0; i < ROW_WIDTH; i++) this.values[row + i] *= factor;
  }

  /** Some weights as the whole numbers that are shipped. */
  quantised(start: number, length: number): number[] {
    return Array.from(this.values.subarray(start, start + length), (value) =>
      Math.max(-127, Math.min(127, Math.round(value * SCALE))),
    );
  }

  private rowOf(rows: Map<number, number>, hash: number, width: number): number {
    return rows.get(hash) ?? rows.set(hash, this.allocate(width)).get(hash)!;
  }
}
