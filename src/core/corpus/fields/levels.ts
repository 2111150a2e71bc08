/** The walk down the field tree that gives a term its level (Atlam et al.). */
import type { Field, FieldTree } from './tree';

export type Level = 1 | 2 | 3 | 4 | 5;

export interface Placement {
  readonly level: Level;
  /** Where the walk stopped. */
  readonly field: Field;
  /** At levels 2 and 4, the few fields below it that hold the term. */
  readonly subFields: readonly Field[];
  /** The share of the term that they hold, or else the field. */
  readonly concentration: number;
}

/** How a term is spread. Each list goes by a field's index, and a field counts with those below it. */
export interface Spread {
  /** Its frequency, or its frequency times its link. */
  readonly masses: ArrayLike<number>;
  /** How many documents have it. */
  readonly documents: ArrayLike<number>;
}

export interface WalkOptions {
  /** The least concentration of a field term. */
  readonly alpha: number;
  /** Each term is taken to occur in this many more documents elsewhere for each field that claims it, so that a few stray uses prove nothing. */
  readonly doubt: number;
  /** The frequency of all terms in each field. */
  readonly sizes: ArrayLike<number>;
}

/** "A few" fields are at most this many, and at most half of those that there are. */
const FEW = 3;
/** One field counts as at most this many times the size of the others together, and n fields as an n-th of that. */
const MAX_LEAD = 2;
/** A share that equals `alpha` must reach it, whatever the rounding. */
const SLACK = 1e-9;

const NO_FIELD = { level: 5, subFields: [], concentration: 0 } as const;

const sumOf = (fields: readonly Field[], values: ArrayLike<number>): number =>
  fields.reduce((sum, { index }) => sum + values[index], 0);

/** Steps into the child that holds `alpha` of the term, for as long as there is one. */
export function placeTerm(tree: FieldTree, spread: Spread, options: WalkOptions): Placement {
  let field = tree.root;
  /** The share of the term that the field holds, and the same less the doubt. */
  let share = 1;
  let concentration = 0;
  while (field.children.length > 0) {
    const found = holders(field.children, spread, share, options);
    if (found?.fields.length === 1 && !isCommonerAbove(found.fields[0], spread, options)) {
      [field] = found.fields;
      ({ share, concentration } = found);
    } else if (!field.parent) {
      const across = holders(tree.leaves, spread, sumOf(tree.leaves, spread.masses) / spread.masses[0], options);
      if (!across || across.fields.length < 2) return { ...NO_FIELD, field };
      return { level: 4, field, subFields: across.fields, concentration: across.concentration };
    } else if (found && found.fields.length > 1) {
      return { level: 2, field, subFields: found.fields, concentration: found.concentration };
    } else {
      return { level: 3, field, subFields: [], concentration };
    }
  }
  return { level: 1, field, subFields: [], concentration };
}

/**
 * The fewest of some fields that hold `alpha` of a term, given the share `above` that they all hold. They must do so
 * even when they are scaled down towards the size of the others, or a large field would claim every common word.
 */
function holders(
  fields: readonly Field[],
  { masses, documents }: Spread,
  above: number,
  { alpha, doubt, sizes }: WalkOptions,
): { fields: Field[]; share: number; concentration: number } | undefined {
  const [allMass, allSize, seen] = [masses, sizes, documents].map((values) => sumOf(fields, values));
  const ranked = fields.filter(({ index }) => masses[index] > 0).sort((a, b) => masses[b.index] - masses[a.index]);
  for (let count = 1; count <= Math.min(FEW, Math.ceil(fields.length / 2), ranked.length); count++) {
    const few = ranked.slice(0, count);
    const [mass, size] = [sumOf(few, masses), sumOf(few, sizes)];
    const scaled = mass * Math.min(1, ((MAX_LEAD / count) * (allSize - size)) / size || 1);
    const share = (above * scaled) / (scaled + allMass - mass);
    const concentration = (share * seen) / (seen + count * doubt);
    if (concentration >= alpha - SLACK) return { fields: few, share, concentration };
  }
  return undefined;
}

/** Documents filed under a super-field alone have no say among its children, unless the term is commoner in them. */
function isCommonerAbove({ index, parent }: Field, { masses }: Spread, { sizes }: WalkOptions): boolean {
  const [mass, size] = [masses, sizes].map((values) => values[parent!.index] - sumOf(parent!.children, values));
  return size > SLACK * sizes[parent!.index] && mass / size > masses[index] / sizes[index];
}
