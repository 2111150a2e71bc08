/** The forms met so far, each with its readings. A form is analysed once, however often it occurs. */
import { grown } from '../text/arrays';
import { Forms } from '../text/forms';
import { spellingKey } from '../text/spelling-key';
import { StringTable } from '../text/string-table';
import type { WordKnowledge } from '../text/word-end';
import type { Analyser, Parse } from './analyser';
import { POSTPOSITION_TESTS } from './postpositions';
import type { Reading, WordClass } from './reading';
import { POSTPOSITION, roleOf } from './roles';

export interface Entry {
  /** The likeliest first. */
  readonly readings: readonly Reading[];
  /** The id in `Cues` of what the form tells its neighbours. */
  readonly cue: number;
}

/** Flags of a form. */
export const enum Trait {
  Ambiguous = 1,
  /** Its lemma is a guess, or a word too rare to be sure of, so the document has a say. */
  Open = 2,
  /** It is a verb form that has a test for being a postposition. */
  Postposition = 4,
  /** The register of its likeliest reading. */
  Sadhu = 8,
  Cholito = 16,
}

const REGISTER_TRAITS = { sadhu: Trait.Sadhu, cholito: Trait.Cholito, neutral: 0 } as const;
/** The log frequency under which a word is too rare to be sure of. */
const RARE = -13;
/** Neighbours hardly ever make up for a greater lead than this, in natural log. */
const MAX_CONTEXT_EFFECT = 5.5;
const MAX_LOOSE_ENDING_LENGTH = 6;

/** The ids that a vocabulary has given out, for features that keep tables by id. More come with each text. */
export interface IdSpace {
  /** By form. */
  readonly keys: readonly string[];
  readonly readings: readonly Reading[];
  /** All ids of words are below this. */
  wordCount(): number;
}

export class Vocabulary implements WordKnowledge {
  readonly forms = new Forms();
  /** The readings of all forms. Those of one form follow each other, the likeliest first. */
  readonly readings: Reading[] = [];

  // What the loops over every token need is kept in flat arrays, which spares them a walk through memory.
  /** By form: its first reading, its cue and its traits. */
  firstReadings = new Int32Array(1024);
  cues = new Int32Array(1024);
  traits = new Int32Array(1024);
  /** By reading: its score, its role, and its word or -1 for a stop word. */
  scores = new Float32Array(1024);
  roles = new Int32Array(1024);
  contentWords = new Int32Array(1024);

  private readonly words = new StringTable();
  private analysed = 0;

  readonly idSpace: IdSpace = { keys: this.forms.keys, readings: this.readings, wordCount: () => this.words.size };
  private readonly addWord = (head: string): number => this.words.add(head);

  constructor(readonly analyser: Analyser) {}

  entryOf(form: number): Entry {
    this.analyseNewForms();
    const readings = this.readings.slice(this.firstReadings[form], this.firstReadings[form + 1]);
    return { readings, cue: this.cues[form] };
  }

  /** The entry of any word, which is not remembered. A word that no text has had gets the id -1. */
  lookUp(word: string): Entry {
    this.analyseNewForms();
    const key = spellingKey(word);
    const readings: Reading[] = [];
    this.appendReadings(key, readings, (head) => this.words.find(head));
    return { readings, cue: this.analyser.cues.of(key, readings[0].role) };
  }

  isEnding(key: string): boolean {
    return this.analyser.endings.loose(key) !== undefined;
  }

  isWord(key: string): boolean {
    return this.analyser.parse(key)[0].lexeme.source !== 'guess';
  }

  /** Brings the arrays up to date with the forms that scans have found. */
  analyseNewForms(): void {
    const { keys } = this.forms;
    this.firstReadings = grown(this.firstReadings, keys.length + 1);
    this.cues = grown(this.cues, keys.length);
    this.traits = grown(this.traits, keys.length);
    for (; this.analysed < keys.length; this.analysed++) this.analyse(this.analysed, keys[this.analysed]);
  }

  private analyse(form: number, key: string): void {
    const { readings } = this;
    const first = readings.length;
    this.appendReadings(key, readings, this.addWord);

    if (readings.length > this.scores.length) {
      this.scores = grown(this.scores, readings.length);
      this.roles = grown(this.roles, readings.length);
      this.contentWords = grown(this.contentWords, readings.length);
    }
    let traits =
      REGISTER_TRAITS[readings[first].register] | (readings[first].lexeme.logFrequency < RARE ? Trait.Open : 0);
    for (let id = first; id < readings.length; id++) {
      const { score, role, isStop, word, lemma } = readings[id];
      this.scores[id] = score;
      this.roles[id] = role;
      this.contentWords[id] = isStop ? -1 : word;
      if (id > first && (traits & Trait.Open || score > readings[first].score - MAX_CONTEXT_EFFECT))
        traits |= Trait.Ambiguous;
      if (role === POSTPOSITION && POSTPOSITION_TESTS.has(lemma)) traits |= Trait.Postposition | Trait.Ambiguous;
    }
    this.firstReadings[form + 1] = readings.length;
    this.cues[form] = this.analyser.cues.of(key, readings[first].role);
    this.traits[form] = traits;
  }

  /** Appends the readings of a spelling key to a list, the likeliest first. */
  private appendReadings(key: string, readings: Reading[], idOf: (head: string) => number): void {
    const first = readings.length;
    const add = (parse: Parse, wordClass: WordClass, share: number, isStop: boolean): void => {
      const reading = readingOf(parse, wordClass, share, isStop, idOf(parse.lexeme.head));
      let at = readings.length;
      for (; at > first && readings[at - 1].score < reading.score; at--) readings[at] = readings[at - 1];
      readings[at] = reading;
    };
    const isLooseEnding = key.length <= MAX_LOOSE_ENDING_LENGTH && this.isEnding(key);
    for (const parse of this.analyser.parse(key)) {
      const { lexeme, inflection } = parse;
      const { noun, source } = lexeme;
      if (inflection.tense === 'verbal noun') add(parse, 'noun', 1, true);
      // ঢেকে must not pass for the city of ঢাকা, so a verb that shares its lemma with a noun stays out of the graph.
      else if (source === 'verb') add(parse, 'verb', 1, this.analyser.lexicon.has(lexeme.lemma));
      else if (source === 'function' || source === 'foreign') add(parse, lexeme.wordClass, 1, false);
      // An adjective with an ending stands for a noun: বড়রা, ভালোটা.
      else if (inflection.marker || inflection.case !== 'nominative') add(parse, 'noun', 1, isLooseEnding);
      else if (noun === 0 || noun === 1) add(parse, lexeme.wordClass, 1, isLooseEnding);
      else {
        add(parse, 'noun', noun, isLooseEnding);
        add(parse, 'adjective', 1 - noun, isLooseEnding);
      }
    }
  }
}

/** `share` is the probability of the word class. */
function readingOf(parse: Parse, wordClass: WordClass, share: number, isStop: boolean, word: number): Reading {
  const { lexeme, inflection, clitic } = parse;
  return {
    lexeme,
    lemma: lexeme.lemma,
    wordClass,
    inflection,
    clitic,
    register: inflection.register,
    idf: lexeme.idf,
    isName: wordClass === 'noun' && lexeme.person + lexeme.place >= 0.5,
    isStop: lexeme.isStop || isStop,
    word,
    role: roleOf(lexeme, wordClass, inflection),
    score: share === 1 ? parse.score : parse.score + Math.log(share),
  };
}
