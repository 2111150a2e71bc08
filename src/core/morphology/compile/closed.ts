/** Lists the stems that verbs and function words show in text. */
import { CHANDRABINDU } from '../../text/letters';
import { StringTable } from '../../text/string-table';
import { CLOSED_CLASSES, type ClosedTables } from '../closed-lexemes';
import { SUPPLETIVE_FORMS } from '../conjugation';
import { FUNCTION_WORDS } from '../function-words';
import type { Grammar } from '../grammar';
import type { Inflection } from '../inflection';
import { STOP_VERBS } from '../stop-words';
import { causativeStemsOf, endsInVowel, STEM_KINDS, stemsOf, verbHead, type StemKind, type Stems } from '../verb-stems';
import type { Paradigms } from './endings';

const MIN_TOKENS_FOR_SLIPS = 2000;

export function compileClosed(grammar: Grammar, paradigms: Paradigms): ClosedTables {
  const spellings = new StringTable();
  const words = new StringTable();
  const stems: number[][][] = [];
  const lexemes: number[][] = [];
  const verbIds: number[] = [];
  const logShare = (count = 1): number => Math.log(count / grammar.tokens);

  const addStem = (text: string, lexeme: number, paradigm: number, inflection?: Inflection): void => {
    (stems[spellings.add(text)] ??= []).push([lexeme, paradigm, inflection ? paradigms.inflectionId(inflection) : -1]);
  };

  for (const word of FUNCTION_WORDS) {
    const { text, lemma, head, wordClass, inflection, endings } = word;
    const logFrequency = logShare(grammar.listed[endings ? `${text}-` : text]);
    const id =
      lexemes.push([logFrequency, 0, words.add(lemma), words.add(head), CLOSED_CLASSES.indexOf(wordClass), 1, -1, 0]) -
      1;
    if (endings) addStem(text, id, paradigms.ofFunctionWord(word));
    else addStem(text, id, paradigms.whole(wordClass === 'verb'), inflection);
  }

  for (const [root, [count, documents, causatives]] of Object.entries(grammar.verbs)) {
    const plain = stemsOf(root);
    const [lemma] = plain.noun;
    const addLexeme = (occurrences: number | undefined, isCausative: boolean): number =>
      lexemes.push([
        logShare(occurrences),
        Math.log(grammar.documents / documents),
        words.add(lemma),
        words.add(verbHead(root)),
        CLOSED_CLASSES.indexOf('verb'),
        Number(STOP_VERBS.has(lemma)),
        words.add(root),
        Number(isCausative),
      ]) - 1;
    // Without its chandrabindu, a rare verb's form is likelier another word: বাকি is no slip for বাঁকি.
    const needsChandrabindu = root.includes(CHANDRABINDU) && count < MIN_TOKENS_FOR_SLIPS;
    const addVerb = (id: number, all: Stems): void => {
      verbIds.push(id);
      for (const [text, kinds] of bySpelling(all))
        if (!needsChandrabindu || text.includes(CHANDRABINDU))
          addStem(text, id, paradigms.ofVerbStem(kinds, endsInVowel(text)));
    };
    addVerb(addLexeme(count, false), plain);
    for (const { text, inflection } of SUPPLETIVE_FORMS.get(root) ?? []) {
      addStem(text, addLexeme(grammar.listed[text], false), paradigms.whole(true), inflection);
    }
    if (causatives) addVerb(addLexeme(causatives, true), causativeStemsOf(root));
  }

  let stemCount = 0;
  return {
    spellings: spellings.strings,
    firstStems: Int32Array.from([0, ...stems.map(({ length }) => (stemCount += length))]),
    stems: Int32Array.from(stems.flat(2)),
    words: words.strings,
    lexemes: Float32Array.from(lexemes.flat()),
    verbIds: Int32Array.from(verbIds),
  };
}

/** The kinds of stem that share each spelling, each with whether that is its standard one. */
function bySpelling(stems: Stems): Map<string, Map<StemKind, boolean>> {
  const spellings = new Map<string, Map<StemKind, boolean>>();
  for (const kind of STEM_KINDS) {
    for (const text of stems[kind]) {
      spellings.set(text, (spellings.get(text) ?? new Map<StemKind, boolean>()).set(kind, text === stems[kind][0]));
    }
  }
  return spellings;
}
