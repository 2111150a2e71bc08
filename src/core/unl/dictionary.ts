/** Universal words and their Bangla, in the paper's notation: `[ভাত] {} "rice(icl>food)" (N,MASS)`. */
import type { WordClass } from '../morphology/reading';
import { grouped } from '../tally';
import { RELATIONS, type Marker } from './relations';
import { constraintsOf, isVerbal, keyOf } from './universal-word';

export interface Entry {
  /** The dictionary form. That of a postposition is a `Marker`. */
  readonly bangla: string;
  /** The universal word as the entry spells it, and its headword as a key. */
  readonly universalWord: string;
  readonly headword: string;
  readonly constraints: readonly string[];
  readonly wordClass: WordClass;
  readonly features: ReadonlySet<string>;
  /** The markers that the word asks for, by relation, in place of the usual ones. */
  readonly markers: ReadonlyMap<string, Marker>;
}

export interface EntryMistake {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

const CLASSES: Readonly<Record<string, WordClass | undefined>> = {
  N: 'noun',
  PRO: 'pronoun',
  V: 'verb',
  ADJ: 'adjective',
  ADV: 'adverb',
  POST: 'postposition',
  NUM: 'number',
};

/** Other names for features, most of them from the paper. */
const SYNONYMS: Readonly<Record<string, string | undefined>> = {
  NOUN: 'N',
  PRON: 'PRO',
  HPRO: 'HUMAN',
  HPR: 'HUMAN',
  VERB: 'V',
  VR: 'V',
  ROOT: 'V',
  RT: 'V',
  RES: 'HON',
  NPRO: 'NAME',
  PROPER: 'NAME',
};

/** The id in braces, and the flags of language, frequency and priority at the end, are read and not used. */
const ENTRY =
  /^\[([^\]]*)\]\s*(?:\{[^}]*\}\s*)?["“”]([^"“”]*)["“”]\s*(?:\(([^)]*)\)\s*)?(?:<[^>]*>\s*)?(?:(?:;|\/\/).*)?$/;
const COMMENT = /^(?:;|\/\/|#|$)/;
const MAX_LINE_LENGTH = 1000;

export function parseEntries(text: string): { entries: Entry[]; mistakes: EntryMistake[] } {
  const entries: Entry[] = [];
  const mistakes: EntryMistake[] = [];
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = typed.trim();
    if (COMMENT.test(line)) continue;
    const [, bangla, word, list = ''] = (line.length <= MAX_LINE_LENGTH && ENTRY.exec(line.normalize())) || [];
    if (!bangla?.trim()) {
      mistakes.push({ line: index + 1, message: 'An entry looks like this: [ভাত] {} "rice(icl>food)" (N)' });
    } else if (word.trim() && word !== 'VI') {
      // The paper also lists verbal inflexions, which the tables of endings supply here.
      entries.push(entryOf(bangla.trim(), word.trim(), list.split(',')));
    }
  }
  return { entries, mistakes };
}

export function entryOf(bangla: string, universalWord: string, list: readonly string[]): Entry {
  const [headword] = universalWord.split('(', 1);
  const constraints = constraintsOf(universalWord.slice(headword.length));
  const features = new Set(constraints.flatMap((constraint) => IMPLIED.get(constraint) ?? []));
  const markers = new Map<string, Marker>();
  for (const item of list) {
    const [name, marker] = item.split('=').map((part) => part.trim());
    if (marker === undefined) features.add(SYNONYMS[name.toUpperCase()] ?? name.toUpperCase());
    else markers.set(RELATIONS.has(name.toLowerCase()) ? name.toLowerCase() : name.toUpperCase(), marker);
  }
  const named = [...features].map((feature) => CLASSES[feature]).find(Boolean);
  const wordClass = named ?? classOf(constraints) ?? 'noun';
  return { bangla, universalWord, headword: keyOf(headword.trim()), constraints, wordClass, features, markers };
}

/** What a constraint says of a word, so that an entry need not repeat it. */
const IMPLIED: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    'icl>person': ['HUMAN'],
    'icl>human': ['HUMAN'],
    'icl>animal': ['ANIMAL'],
    'icl>vehicle': ['VEHICLE'],
    'icl>unit': ['UNIT'],
    'icl>monetary_unit': ['UNIT'],
    'icl>occur': ['INTRANSITIVE'],
    'iof>person': ['HUMAN', 'NAME'],
  }),
);

/** The word class that constraints leave no doubt about. */
export function classOf(constraints: readonly string[]): WordClass | undefined {
  if (isVerbal(constraints)) return 'verb';
  if (constraints.includes('icl>how')) return 'adverb';
  return constraints.some((constraint) => /^(?:icl>adj|mod>)/.test(constraint)) ? 'adjective' : undefined;
}

export class Dictionary {
  private readonly senses: ReadonlyMap<string, Entry[]>;
  private readonly own: ReadonlySet<Entry>;

  constructor(bundled: readonly Entry[], own: readonly Entry[] = []) {
    this.own = new Set(own);
    this.senses = grouped([...own, ...bundled], ({ headword }) => headword);
  }

  /** The user's own senses come first, and then the commonest. */
  sensesOf(headword: string): readonly Entry[] {
    return this.senses.get(keyOf(headword)) ?? [];
  }

  postposition(headword: string): Entry | undefined {
    return this.sensesOf(headword).find(({ wordClass }) => wordClass === 'postposition');
  }

  isOwn(entry: Entry): boolean {
    return this.own.has(entry);
  }

  entries(): Entry[] {
    return [...this.senses.values()].flat();
  }
}
