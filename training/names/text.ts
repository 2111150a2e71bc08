/** The corpus and the labelled sentences as chains over one list of forms. */
import type { Analysis } from '../../src/core/analysis';
import { WordClasses } from '../../src/core/context/classes';
import type { Engine } from '../../src/core/engine';
import { modernised } from '../../src/core/morphology/old-spelling';
import type { Reading } from '../../src/core/morphology/reading';
import { Link, linkOf, type Chain } from '../../src/core/names/tagger/chain';
import { readingToTag } from '../../src/core/names/tagger/features';
import { FormTable } from '../../src/core/names/tagger/form-table';
import type { TaggerModel } from '../../src/core/names/tagger/model';
import { Gap } from '../../src/core/text/gaps';
import type { Corpus, Genre } from '../general-corpus';
import { listedWords } from './word-lists';

export interface Document extends Chain {
  readonly genre: Genre;
  /** The chapters of a book share it. Any other document has one of its own. */
  readonly work: number;
}

export class TrainingText {
  readonly keys: string[];
  readonly classes: WordClasses;
  /** The whole corpus, and its documents, which are views of it. */
  readonly chain: Chain;
  readonly documents: readonly Document[];
  readonly listed = listedWords();
  private readonly added = new Map<string, number>();
  private readonly readings: (Reading | undefined)[];
  private readonly dictionary: Analysis;

  constructor(
    engine: Engine,
    readonly corpus: Corpus,
  ) {
    const { keys, ids, gaps, documents } = corpus;
    this.keys = [...keys];
    this.readings = keys.map(() => undefined);
    this.classes = new WordClasses(engine.compiled('classes'));
    this.dictionary = engine.analyse('');
    const links = new Uint8Array(ids.length + 1).fill(Link.End);
    for (let i = 0; i < ids.length; i++) if (!(gaps[i] & Gap.Line)) links[i + 1] = linkOf(gaps[i]);
    this.chain = { count: ids.length, forms: ids, links };
    const books = new Map<string, number>();
    this.documents = documents.map(({ start, end, genre, source }, n) => {
      if (genre === 'literature' && !books.has(source)) books.set(source, n);
      return { ...slice(this.chain, start, end), genre, work: books.get(source) ?? n };
    });
  }

  /** The id of a spelling key, which is a new one if the corpus lacks it. */
  idOf(spellingKey: string): number {
    const key = modernised(spellingKey);
    const id = this.corpus.idOf(key);
    return id >= 0 ? id : (this.added.get(key) ?? this.added.set(key, this.keys.push(key) - 1).get(key)!);
  }

  /** The reading that the tagger takes for a form. */
  reading(form: number): Reading {
    return (this.readings[form] ??= readingToTag(this.dictionary.lookUp(this.keys[form]).readings));
  }

  /** A table of a model's scores, with the forms of some documents read. */
  table(model: TaggerModel, documents: readonly Chain[]): FormTable {
    const table = new FormTable(model, this.classes);
    table.reserve(this.keys.length);
    for (const { forms } of documents)
      for (const form of forms) if (table.flags[form] === 0) table.read(form, this.keys[form], this.reading(form));
    return table;
  }
}

/** Part of a chain, from one end of a sentence to another. */
export const slice = ({ forms, links }: Chain, start: number, end: number): Chain => ({
  count: end - start,
  forms: forms.subarray(start, end),
  links: links.subarray(start, end + 1),
});
