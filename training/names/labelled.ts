/** The sets of sentences with named entities, brought to one scheme of labels and cut by Shobdo's own tokeniser. */
import type { Analysis } from '../../src/core/analysis';
import type { Engine } from '../../src/core/engine';
import { hashOf } from '../../src/core/hash';
import { beginLabel, chainOf, Link, typeOfLabel, type Links } from '../../src/core/names/tagger/chain';
import { indexFrom } from '../../src/core/text/range';
import { readRows } from '../data';

export interface TaggedRow {
  readonly id: string;
  readonly tokens: readonly string[];
  readonly tags: readonly string[];
  readonly optional?: readonly number[];
}

export type Split = 'train' | 'dev' | 'test';

/** A tenth of the headlines is for choosing settings, and a tenth for the published figure. Equal ones stay together. */
export function headlines(split: Split): TaggedRow[] {
  const splitOf = ({ tokens }: TaggedRow): Split =>
    (['dev', 'test'] as const)[(hashOf(tokens.join(' ')) >>> 8) % 10] ?? 'train';
  return readRows<TaggedRow>('entities/headlines.jsonl').filter((row) => splitOf(row) === split);
}

/** The first set gives the conventions that the tagger follows. */
export const labelledSets = (): TaggedRow[][] => [
  headlines('train'),
  readRows('tagged/names-rifat.jsonl'),
  readRows('tagged/names-banglakit.jsonl'),
];

const TYPES: Readonly<Record<string, number | undefined>> = { PER: 0, PERSON: 0, LOC: 1, GPE: 1, ORG: 2 };

/** The index in `NAME_TYPES` of a tag's type, or -1. */
export const typeOfTag = (tag: string): number => TYPES[tag.slice(2)] ?? -1;

export interface LabelledSentence {
  readonly analysis: Analysis;
  readonly links: Links;
  readonly labels: Uint8Array;
}

export function labelledSentence(engine: Engine, { tokens, tags }: TaggedRow): LabelledSentence {
  let text = '';
  const starts = Int32Array.from(tokens, (token, i) => {
    if (i > 0 && token !== '.' && token !== '-' && tokens[i - 1] !== '-') text += ' ';
    return (text += token).length - token.length;
  });
  const analysis = engine.analyse(text);
  const { count, links } = chainOf(analysis);
  const labels = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    const given = indexFrom(starts, analysis.tokens.starts[i] + 1) - 1;
    const type = typeOfTag(tags[given]);
    if (type < 0) continue;
    const isLaterWord = /^[IL]/.test(tags[given]) || (i > 0 && analysis.tokens.starts[i - 1] >= starts[given]);
    const continues = isLaterWord && links[i] < Link.Pause && typeOfLabel(labels[i - 1]) === type;
    labels[i] = beginLabel(type) + Number(continues);
  }
  return { analysis, links, labels };
}
