import { Analysis } from './analysis';
import { fetchedModels, type ModelGroup, type Models, type ReadModel } from './models';
import { Analyser } from './morphology/analyser';
import { Vocabulary } from './morphology/vocabulary';
import { DEFAULT_OPTIONS, type AnalysisOptions } from './options';
import { plainProse, type Prose } from './text/prose/prose';
import type { Range } from './text/range';
import { Tokeniser } from './text/tokens';

/** This many forms past those of its largest text, the engine starts a new vocabulary, so that a process does not grow. */
const MOST_FORMS = 150_000;

/** Analyses texts. What it remembers from one to the next only saves time, and never changes a result. */
export class Engine {
  private readonly loaded = new Map<string, unknown>();
  private vocabulary: Vocabulary;
  private tokeniser: Tokeniser;
  /** The most forms that one text has added. A text with very many must not be scanned anew for each edit. */
  private mostAdded = 0;

  constructor(readonly models: Models) {
    this.vocabulary = new Vocabulary(new Analyser(models.compiled('morphology')));
    this.tokeniser = new Tokeniser(this.vocabulary.forms, this.vocabulary);
  }

  /** An engine that can tokenise and lemmatise. Any other feature must `load` its models first. */
  static async create(read: ReadModel): Promise<Engine> {
    const models = fetchedModels(read);
    await models.load('morphology');
    return new Engine(models);
  }

  /** Makes the models of some features ready, so that the features themselves need not wait. */
  async load(...groups: ModelGroup[]): Promise<void> {
    await Promise.all(groups.map((group) => this.models.load(group)));
  }

  /** How many distinct forms it remembers. */
  get formCount(): number {
    return this.vocabulary.forms.size;
  }

  /** Starts a new vocabulary. The old one lives as long as an analysis that uses it. */
  forget(): void {
    this.mostAdded = 0;
    this.vocabulary = new Vocabulary(this.vocabulary.analyser);
    this.tokeniser = new Tokeniser(this.vocabulary.forms, this.vocabulary);
  }

  /** A model that is read and parsed on first use, and then kept. */
  model<T>(name: string, parse: (text: string) => T): T {
    return this.once(name, () => parse(this.models.text(name)));
  }

  /** What is built from the models on first use, and then kept. */
  once<T>(name: string, build: () => T): T {
    if (!this.loaded.has(name)) this.loaded.set(name, build());
    return this.loaded.get(name) as T;
  }

  /** `previous`, the analysis of an earlier version of the same document, spares scanning what did not change. */
  analyse(input: string | Prose, options?: Partial<AnalysisOptions>, previous?: Analysis): Analysis {
    const prose = typeof input === 'string' ? plainProse(input) : input;
    if (this.formCount > MOST_FORMS + this.mostAdded && previous?.vocabulary !== this.vocabulary) this.forget();
    const known = this.formCount;
    const tokens = this.tokeniser.scan(prose, previous?.vocabulary === this.vocabulary ? previous.tokens : undefined);
    this.mostAdded = Math.max(this.mostAdded, this.formCount - known);
    return new Analysis(this, this.vocabulary, prose, tokens, { ...DEFAULT_OPTIONS, ...options });
  }

  /** Analyses a text that was cut into tokens elsewhere, given their ranges in order. Punctuation may be among them. */
  analyseTokens(prose: Prose, ranges: readonly Range[], options?: Partial<AnalysisOptions>): Analysis {
    const tokens = this.tokeniser.adopt(prose.text, ranges);
    return new Analysis(this, this.vocabulary, prose, tokens, { ...DEFAULT_OPTIONS, ...options });
  }
}
