/** What each form adds to the scores of itself and its neighbours. It is summed once, however often the form occurs. */
import type { Analysis } from '../../analysis';
import type { WordClasses } from '../../context/classes';
import type { Reading } from '../../morphology/reading';
import { grown } from '../../text/arrays';
import { LABELS } from './chain';
import { Ending, FormFeatures, isContent, isInflected, isOrdinary } from './features';
import { hasPunctuation } from './given-tokens';
import { findRow, type HashedRows } from './hashed-rows';
import { ROW_WIDTH, SCALE, type TaggerModel } from './model';

export const enum FormFlag {
  Read = 1,
  /** Its own score leaves it a chance of being in a name. */
  Candidate = 2,
  Punctuation = 4,
  /** It is no function word or number, so a text may use it as a name. */
  Content = 8,
  Inflected = 16,
  /** Its ending is one that a person's name does not take. */
  Impersonal = 32,
  /** The corpus seldom has it in a name. */
  Ordinary = 64,
}

/** Neighbours hardly ever lift a word whose best label scores less than this. */
const MIN_CANDIDATE_SCORE = -4 * SCALE;

export const DEFAULT_CHARACTER_ODDS = -5;

export class FormTable {
  flags = new Uint8Array(1024);
  rows = new Int16Array(1024 * ROW_WIDTH);
  /** By form: its hash, and the id of its stem. */
  hashes = new Int32Array(1024);
  stems = new Int32Array(1024);
  /** By stem: the log odds that a text uses it as a person's name. */
  characterOdds = new Int32Array(1024);
  private readonly stemIds = new Map<number, number>();
  private readonly features: FormFeatures;

  constructor(
    readonly model: TaggerModel,
    classes: WordClasses,
  ) {
    this.features = new FormFeatures(classes, model.priors);
  }

  /** Makes room for the forms with ids below a number. */
  reserve(size: number): void {
    if (size <= this.flags.length) return;
    this.flags = grown(this.flags, size);
    this.hashes = grown(this.hashes, size);
    this.stems = grown(this.stems, size);
    this.characterOdds = grown(this.characterOdds, size);
    const rows = new Int16Array(this.flags.length * ROW_WIDTH);
    rows.set(this.rows);
    this.rows = rows;
  }

  /** Reads the forms of a text that are new. Gives the flags of all its forms together. */
  readAll(analysis: Analysis): FormFlag {
    const { count, forms } = analysis.tokens;
    this.reserve(analysis.idSpace.keys.length);
    const { flags } = this;
    let all = 0;
    for (let i = 0; i < count; i++) {
      if (flags[forms[i]] === 0) this.read(forms[i], analysis.key(i), analysis.entry(i).readings[0]);
      all |= flags[forms[i]];
    }
    return all;
  }

  read(form: number, key: string, reading: Reading): void {
    const { features, model, rows } = this;
    const at = form * ROW_WIDTH;
    features.read(key, reading);
    addRows(rows, at, model.narrow, features.narrow, features.narrowCount);
    addRows(rows, at, model.wide, features.wide, features.wideCount);
    let flags = FormFlag.Read | (hasPunctuation(key) ? FormFlag.Punctuation : 0);
    for (let label = 1; label < LABELS; label++)
      if (rows[at + label] > MIN_CANDIDATE_SCORE) flags |= FormFlag.Candidate;
    const { ending, prior, stem } = features;
    if (isContent(reading)) flags |= FormFlag.Content;
    if (isInflected(ending)) flags |= FormFlag.Inflected;
    if (ending === Ending.Classifier || ending === Ending.Locative) flags |= FormFlag.Impersonal;
    if (isOrdinary(prior)) flags |= FormFlag.Ordinary;
    this.flags[form] = flags;
    this.hashes[form] = features.key;
    this.stems[form] = this.stemIds.get(stem) ?? this.addStem(stem);
  }

  private addStem(hash: number): number {
    const { size } = this.stemIds;
    const row = findRow(this.model.characters, hash);
    this.characterOdds[size] = row < 0 ? DEFAULT_CHARACTER_ODDS : this.model.characters.values[row];
    this.stemIds.set(hash, size);
    return size;
  }
}

function addRows(sums: Int16Array, at: number, table: HashedRows, hashes: Int32Array, count: number): void {
  const { width, values } = table;
  for (let n = 0; n < count; n++) {
    const row = findRow(table, hashes[n]);
    if (row >= 0) for (let i = 0; i < width; i++) sums[at + i] += values[row + i];
  }
}
