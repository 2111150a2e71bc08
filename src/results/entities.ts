import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import { entitiesOf } from '../core/names/entities';
import type { NameType } from '../core/names/name';
import type { Range } from '../core/text/range';

export interface NamedEntity {
  /** The name that it is listed under, in its dictionary form. */
  readonly text: string;
  readonly type: NameType;
  /** Its other names, in their dictionary forms, the commonest first. */
  readonly aliases: string[];
  /** Its mentions under any of its names, in text order. */
  readonly ranges: Range[];
}

export async function entitiesResult(engine: Engine, analysis: Analysis): Promise<{ entities: NamedEntity[] }> {
  await engine.load('names');
  return {
    entities: entitiesOf(analysis).map(({ text, type, aliases, mentions }) => ({
      text,
      type,
      aliases: [...aliases],
      ranges: mentions.map((span) => analysis.range(span)),
    })),
  };
}
