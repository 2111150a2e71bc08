/** The paper's morphology phase: single words, inflected by the tables that the lemmatiser reads with. */
import type { ClosedLexemes, Stem } from '../morphology/closed-lexemes';
import { conjugate, type Verb } from '../morphology/conjugation';
import { decline } from '../morphology/declension';
import { shapeOf } from '../morphology/shape';
import { generate } from '../morphology/generate';
import type { Case, Inflection } from '../morphology/inflection';
import { stemsOf } from '../morphology/verb-stems';
import type { Marker } from './relations';

const ENDINGS: Readonly<Record<string, Case | undefined>> = { '-এর': 'genitive', '-কে': 'objective', '-এ': 'locative' };
const MAX_REMEMBERED = 50_000;

export function splitMarker(marker: Marker): [Case, postposition: string] {
  const [first, ...rest] = marker.split(' ');
  const ending = ENDINGS[first];
  return ending ? [ending, rest.join(' ')] : ['nominative', marker];
}

/** Only the last word of a compound is inflected. */
export function splitCompound(lemma: string): [rest: string, last: string] {
  const space = lemma.lastIndexOf(' ');
  return [lemma.slice(0, Math.max(space, 0)), lemma.slice(space + 1)];
}

export class Forms {
  private readonly known = new Map<string, string>();

  constructor(private readonly closed: ClosedLexemes) {}

  /** `marker` is a classifier or a plural suffix. */
  noun(lemma: string, wanted: Case, marker?: string): string {
    return this.remembered(`${lemma} ${wanted} ${marker}`, () => {
      // The genitive of the personal plural serves as its objective too.
      const name = marker === 'রা' && wanted !== 'nominative' ? 'genitive' : wanted;
      const forms = decline(lemma, { register: 'neutral', case: name, marker });
      if (marker === 'গুলো' && wanted === 'locative') return forms.find((form) => form.endsWith('তে'))!;
      // The ও of a loanword is a vowel of its own, not a glide: রেডিওর, রেডিওতে.
      if (!marker && lemma.endsWith('িও')) return forms.find((form) => !form.includes('য়', lemma.length))!;
      // Bangladesh writes ছাত্ররা and শিক্ষকরা, but লোকেরা.
      const isShortened = marker === 'রা' && shapeOf(lemma) === 'consonant' && !lemma.endsWith('লোক');
      return (isShortened && forms.find((form) => form === `${lemma}রা`)) || forms[0];
    });
  }

  /** A personal pronoun by its nominative singular. It is undefined if the tables have no such form. */
  pronoun(head: string, wanted: Case, plural: boolean): string | undefined {
    const lexeme = this.closed.find(head).find((stem) => stem.inflection?.case)?.lexeme;
    if (lexeme?.head !== head) return undefined;
    const name = wanted === 'locative' || (plural && wanted === 'objective') ? 'genitive' : wanted;
    const form = this.remembered(
      `${head} ${name} ${plural}`,
      () => generate(lexeme, { register: 'neutral', case: name, plural })[0] ?? '',
    );
    return form ? form + (wanted === 'locative' ? ' কাছে' : '') : undefined;
  }

  /** `lemma` is a verbal noun or, as in the paper's entries, a root. */
  verb(lemma: string, inflection: Omit<Inflection, 'register'>): string {
    const { tense, person, negative } = inflection;
    return this.remembered(`${lemma} ${tense} ${person} ${negative} ${inflection.case}`, () => {
      const forms = conjugate(this.verbOf(lemma), { register: 'neutral', ...inflection });
      // গেছিল is spoken, and গিয়েছিল written.
      return forms.find((form) => !form.startsWith('গেছিল')) ?? lemma;
    });
  }

  private verbOf(lemma: string): Verb {
    const listed = this.closed.verbs.get(lemma) ?? this.closed.find(lemma).find(isVerbStem)?.lexeme;
    const root = lemma.replace(/(?<=া)নো$|ওয়া$|(?<=...)া$/, '');
    return listed?.verb ?? { root, stems: stemsOf(root) };
  }

  private remembered(key: string, make: () => string): string {
    if (this.known.size > MAX_REMEMBERED) this.known.clear();
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key)!;
  }
}

const isVerbStem = ({ lexeme, inflection }: Stem): boolean => lexeme.source === 'verb' && !inflection;
