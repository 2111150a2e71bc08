/** A text as the tagger sees it: a chain of words, each with a BIO label, and the links between them. */
import type { Analysis } from '../../analysis';
import { pooledUint8 } from '../../text/arrays';
import { Gap } from '../../text/gaps';
import { NAME_TYPES, type Mention } from '../name';

/** The label 0 is O. Each type then has a B, which is odd, and an I, which is even. */
export const LABELS = 1 + 2 * NAME_TYPES.length;
export const beginLabel = (type: number): number => 1 + 2 * type;
export const typeOfLabel = (label: number): number => (label - 1) >> 1;
export const isInside = (label: number): boolean => label > 0 && (label & 1) === 0;

/** Whether a word is in no name of several words. */
export const isAlone = (labels: Uint8Array, i: number): boolean =>
  !isInside(labels[i]) && (i + 1 === labels.length || !isInside(labels[i + 1]));

/** What stands before a word. No name runs across a pause or an end. */
export const enum Link {
  Space,
  Hyphen,
  Abbreviation,
  Pause,
  End,
}
export const LINKS = 5;

export interface Links extends Uint8Array {
  [index: number]: Link;
}

export interface Chain {
  readonly count: number;
  readonly forms: Int32Array;
  /** One more than there are words. The first and the last are ends. */
  readonly links: Links;
}

/** The link of a gap inside a sentence. A quotation may end there. */
export function linkOf(gap: Gap): Link {
  if (gap & Gap.End) return Link.End;
  if (gap & Gap.Pause) return Link.Pause;
  return gap & Gap.Abbreviation ? Link.Abbreviation : gap & Gap.Hyphen ? Link.Hyphen : Link.Space;
}

/** The links are pooled. */
export function chainOf({ tokens: { count, forms, gaps }, sentences: { firstTokens } }: Analysis): Chain {
  const links = pooledUint8(count + 1);
  for (let i = 0; i < count; i++) if (gaps[i] !== 0) links[i + 1] = linkOf(gaps[i]);
  for (const first of firstTokens) links[first] = Link.End;
  return { count, forms, links };
}

export const mayFollow = (link: Link, before: number, label: number): boolean =>
  !isInside(label) || (link < Link.Pause && (before === label || before === label - 1));

export function mentionsIn(labels: Uint8Array): Mention[] {
  const mentions: Mention[] = [];
  for (let i = 0; i < labels.length; i++) {
    if (labels[i] === 0) continue;
    const first = i;
    while (i + 1 < labels.length && isInside(labels[i + 1])) i++;
    mentions.push({ span: [first, i], type: NAME_TYPES[typeOfLabel(labels[first])] });
  }
  return mentions;
}
