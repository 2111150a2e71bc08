/** The statistics in `models/grammar.json`, which `training/lexicon` computes. Logarithms are natural. */
export interface Grammar {
  /** The size of the corpus that the counts come from. */
  readonly tokens: number;
  readonly documents: number;
  /** By root: how often the verb occurs, in how many documents, and how often its causative does. */
  readonly verbs: Readonly<Record<string, readonly [count: number, documents: number, causatives: number]>>;
  /** How often each form that the tables list whole occurs. A hyphen marks a stem that takes endings. */
  readonly listed: Readonly<Record<string, number | undefined>>;
  /** The log probability of each ending and clitic, given the kind of stem. */
  readonly endings: Readonly<Record<string, number | undefined>>;
  /** The log probability that a rare lemma ends in these one to three letters. */
  readonly tails: Readonly<Record<string, number | undefined>>;
}
