/** The lexemes that the tables list in full, verbs and function words, indexed by the stems that they show in text. */
import { StringTable, unitsOf, type Strings } from '../text/string-table';
import type { Verb } from './conjugation';
import type { Inflection } from './inflection';
import { lexemeOf } from './lexeme';
import type { Lexeme, WordClass } from './reading';
import { causativeStemsOf, lemmaOfRoot, stemsOf, type Stems } from './verb-stems';

export const CLOSED_CLASSES: readonly WordClass[] = [
  'verb',
  'pronoun',
  'noun',
  'adjective',
  'adverb',
  'postposition',
  'conjunction',
  'particle',
  'number',
];

export interface ClosedTables {
  readonly spellings: Strings;
  /** The stems with spelling `id` are those from `firstStems[id]` up to, and without, `firstStems[id + 1]`. */
  readonly firstStems: Int32Array;
  /** For each stem: its lexeme, its paradigm, and its inflection or -1. */
  readonly stems: Int32Array;
  /** The lemmas, heads and roots. */
  readonly words: Strings;
  /** For each lexeme, the fields that `ClosedLexemes.lexeme` reads. */
  readonly lexemes: Float32Array;
  /** The lexemes of the verbs, without those of their suppletive forms. */
  readonly verbIds: Int32Array;
}

export interface Stem {
  readonly lexeme: Lexeme;
  readonly paradigm: number;
  /** For a form that is listed whole, its inflection. */
  readonly inflection: Inflection | undefined;
}

const FIELD_COUNT = 8;
const NO_STEMS: readonly Stem[] = [];

/** Analysis needs no stems, so they are spelt out only when a form is to be generated. */
class ListedVerb implements Verb {
  private known?: Stems;

  constructor(
    private readonly plainRoot: string,
    private readonly isCausative: boolean,
  ) {}

  get root(): string {
    return this.isCausative ? lemmaOfRoot(this.plainRoot) : this.plainRoot;
  }

  get stems(): Stems {
    return (this.known ??= (this.isCausative ? causativeStemsOf : stemsOf)(this.plainRoot));
  }
}

export class ClosedLexemes {
  private readonly spellings: StringTable;
  private readonly words: StringTable;
  private readonly knownStems: (readonly Stem[] | undefined)[];
  private readonly knownLexemes: (Lexeme | undefined)[];
  private knownVerbs?: ReadonlyMap<string, Lexeme>;

  constructor(
    private readonly tables: ClosedTables,
    private readonly inflections: readonly Inflection[],
  ) {
    this.spellings = new StringTable(tables.spellings);
    this.words = new StringTable(tables.words);
    this.knownStems = new Array<undefined>(this.spellings.size).fill(undefined);
    this.knownLexemes = new Array<undefined>(tables.lexemes.length / FIELD_COUNT).fill(undefined);
  }

  /** The verbs by lemma, the commoner of two that share one. A causative is here under its own verbal noun, such as বোঝানো. */
  get verbs(): ReadonlyMap<string, Lexeme> {
    return (this.knownVerbs ??= new Map(
      Array.from(this.tables.verbIds.toReversed(), (id) => [this.lexeme(id).verb!.stems.noun[0], this.lexeme(id)]),
    ));
  }

  find(key: string): readonly Stem[] {
    return this.findUnits(unitsOf(key), key.length);
  }

  /** The stems that are the first `length` letters of a key. */
  findUnits(letters: Uint16Array, length: number): readonly Stem[] {
    const id = this.spellings.findUnits(letters, 0, length);
    return id < 0 ? NO_STEMS : (this.knownStems[id] ??= this.readStems(id));
  }

  private readStems(spelling: number): Stem[] {
    const { firstStems, stems } = this.tables;
    const found: Stem[] = [];
    for (let at = 3 * firstStems[spelling]; at < 3 * firstStems[spelling + 1]; at += 3) {
      const inflection = stems[at + 2] < 0 ? undefined : this.inflections[stems[at + 2]];
      found.push({ lexeme: this.lexeme(stems[at]), paradigm: stems[at + 1], inflection });
    }
    return found;
  }

  private lexeme(id: number): Lexeme {
    return (this.knownLexemes[id] ??= this.readLexeme(this.tables.lexemes.subarray(FIELD_COUNT * id)));
  }

  private readLexeme([logFrequency, idf, lemma, head, wordClass, isStop, root, causative]: Float32Array): Lexeme {
    const { words } = this;
    const isCausative = causative === 1;
    const verb = root < 0 ? undefined : new ListedVerb(words.get(root), isCausative);
    return lexemeOf(
      {
        lemma: words.get(lemma),
        source: verb ? 'verb' : 'function',
        head: words.get(head),
        wordClass: CLOSED_CLASSES[wordClass],
        logFrequency,
        isStop: isStop === 1,
      },
      { idf, verb, isCausative },
    );
  }
}
