/** Sorts the endings of the inflection tables into paradigms. A paradigm is all the endings that some stem takes. */
import { StringTable } from '../../text/string-table';
import { VERB_ENDINGS } from '../conjugation';
import { detached, NOUN_ENDINGS } from '../declension';
import { CLITICS, DECLINERS, letterOf, LETTERS, type EndingTables } from '../endings';
import type { FunctionWord } from '../function-words';
import type { Grammar } from '../grammar';
import { EMPHATICS, UNINFLECTED, uniform, VERB_CLITICS, type Inflection } from '../inflection';
import { shapeOf, SHAPES, type Shape } from '../shape';
import type { StemKind } from '../verb-stems';

const UNSEEN_ENDING = -12;
/** What a stem's second spelling costs. */
const VARIANT = -2;

interface Ending {
  readonly text: string;
  /** The name under which the grammar counts it. Names that agree up to the colon compete with each other. */
  readonly name: string;
  readonly weight: number;
  readonly inflection: Inflection;
  readonly takesVerbClitic: boolean;
}

export const cliticName = (clitic: string): string => `${VERB_CLITICS.includes(clitic) ? 'verb ' : ''}clitic:${clitic}`;

export const weightOf = ({ endings }: Grammar, name: string): number => endings[name] ?? UNSEEN_ENDING;

/** What may stand after a hyphen or an apostrophe, or straight after a word in another script. */
export const LOOSE_ENDINGS: ReadonlyMap<string, { inflection: Inflection; clitic: string }> = new Map(
  [...EMPHATICS, ''].flatMap((clitic) =>
    NOUN_ENDINGS.toReversed().map(({ text, inflection }) => [detached(text) + clitic, { inflection, clitic }] as const),
  ),
);

/** Hands out the id of each paradigm and inflection that a stem asks for. */
export class Paradigms {
  private readonly paradigms = new Map<string, { id: number; endings: readonly Ending[] }>();
  private readonly inflections = new Map<string, number>();

  constructor(private readonly grammar: Grammar) {
    // These come first, in the order that `nounParadigm` counts on.
    for (const kind of DECLINERS)
      for (const shape of SHAPES) this.idOf(kind + shape, () => this.declension(kind, shape));
  }

  /** For a form that is listed whole, and so takes no ending. */
  whole(takesVerbClitic: boolean): number {
    const ending = { text: '', name: '', weight: 0, inflection: UNINFLECTED, takesVerbClitic };
    return this.idOf(`whole ${takesVerbClitic}`, () => [ending]);
  }

  ofFunctionWord({ text, endings }: FunctionWord): number {
    const shape = text.length === 1 ? 'low' : shapeOf(text);
    return this.idOf(`function ${endings} ${shape}`, () =>
      this.declension('function', shape).filter(
        ({ inflection }) => endings === 'all' || (endings === 'marked') === Boolean(inflection.marker),
      ),
    );
  }

  /** `kinds` holds the kinds of stem that are spelt alike, each with whether that is its standard spelling. */
  ofVerbStem(kinds: ReadonlyMap<StemKind, boolean>, afterVowel: boolean): number {
    return this.idOf(`verb ${afterVowel} ${[...kinds].join()}`, () =>
      VERB_ENDINGS.filter((ending) => kinds.has(ending.stem) && ending.afterVowel === afterVowel).map(
        ({ text, stem, inflection }) => {
          const { tense, person = '', colloquial } = inflection;
          const name = `verb ${afterVowel ? 'vowel' : 'consonant'}:${text} ${tense} ${person}${colloquial ? ' colloquial' : ''}`;
          const weight = weightOf(this.grammar, name) + (kinds.get(stem) ? 0 : VARIANT);
          return { text, name, weight, inflection, takesVerbClitic: person !== '' };
        },
      ),
    );
  }

  inflectionId(inflection: Inflection): number {
    const key = JSON.stringify(uniform(inflection));
    if (!this.inflections.has(key)) this.inflections.set(key, this.inflections.size);
    return this.inflections.get(key)!;
  }

  compile(): EndingTables {
    const paradigmCount = this.paradigms.size;
    const suffixTrie = new Array<number>(LETTERS).fill(0);
    const nodeOf = (text: string): number => {
      if (!text) return 0;
      const at = nodeOf(text.slice(1)) * LETTERS + letterOf(text.charCodeAt(0));
      return (suffixTrie[at] ||= suffixTrie.push(...new Array<number>(LETTERS).fill(0)) / LETTERS - 1);
    };
    const placed = [...this.paradigms.values()]
      .flatMap(({ id, endings }) =>
        endings.map((ending) => ({ ending, cell: nodeOf(ending.text) * paradigmCount + id })),
      )
      .sort((a, b) => a.cell - b.cell);
    const endingOffsets = new Uint16Array((suffixTrie.length / LETTERS) * paradigmCount + 1);
    for (const { cell } of placed) endingOffsets[cell + 1]++;
    for (let cell = 1; cell < endingOffsets.length; cell++) endingOffsets[cell] += endingOffsets[cell - 1];

    const names = new StringTable();
    const loose = [...LOOSE_ENDINGS.values()];
    return {
      paradigmCount,
      suffixTrie: Uint16Array.from(suffixTrie),
      endingOffsets,
      weights: Float64Array.from(placed, ({ ending }) => ending.weight),
      inflectionIds: Uint16Array.from(placed, ({ ending }) => this.inflectionId(ending.inflection)),
      takesVerbClitic: Uint8Array.from(placed, ({ ending }) => Number(ending.takesVerbClitic)),
      nameIds: Uint16Array.from(placed, ({ ending }) => names.add(ending.name)),
      names: names.strings,
      cliticWeights: CLITICS.map((clitic) => weightOf(this.grammar, cliticName(clitic))),
      looseTexts: StringTable.of(LOOSE_ENDINGS.keys()).strings,
      looseInflectionIds: Uint16Array.from(loose, ({ inflection }) => this.inflectionId(inflection)),
      looseClitics: loose.map(({ clitic }) => clitic),
      inflections: [...this.inflections.keys()].map((key) => JSON.parse(key) as Inflection),
    };
  }

  private idOf(key: string, endings: () => readonly Ending[]): number {
    if (!this.paradigms.has(key)) this.paradigms.set(key, { id: this.paradigms.size, endings: endings() });
    return this.paradigms.get(key)!.id;
  }

  /** Each kind of word takes the endings of nouns with its own frequencies. A spelling counts for its first use. */
  private declension(kind: string, shape: Shape): Ending[] {
    const endings = NOUN_ENDINGS.filter((ending) => ending.shape === shape);
    return endings
      .filter(({ text }, i) => endings.findIndex((other) => other.text === text) === i)
      .map(({ text, inflection }) => {
        const name = `${kind} ${shape}:${text}`;
        return { text, name, weight: weightOf(this.grammar, name), inflection, takesVerbClitic: false };
      });
  }
}
