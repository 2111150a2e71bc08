/** Computes `models/term-keys.tsv`, after the lexicon and the word classes: npx tsx training/term-keys/main.ts DATA-FOLDER */
import { WordClasses } from '../../src/core/context/classes';
import { FUNCTION_WORDS } from '../../src/core/morphology/function-words';
import { spellingKey } from '../../src/core/text/spelling-key';
import { readTable, sourceEngine, writeModel } from '../data';
import { readCorpus } from '../general-corpus';
import { unlistedFunctionWords } from './function-words';
import { spellingExceptions } from './spellings';

const engine = sourceEngine();
const corpus = readCorpus();
const dictionary = new Set(readTable('lexicon/bengaliai-lemma-pos.tsv').map(([lemma]) => spellingKey(lemma)));
const keys = spellingExceptions(corpus, engine.analyser, dictionary);
for (const head of unlistedFunctionWords(corpus, engine.analyser, new WordClasses(engine.compiled('classes'))))
  keys.set(head, '');
// The lexicon may list a function word as a noun too, and such a reading must not make it a keyword. A short one may
// be another word, as তারা and বিশ are.
for (const { text, wordClass } of FUNCTION_WORDS)
  if (wordClass === 'conjunction' || (text.length > 4 && ['adverb', 'particle'].includes(wordClass)))
    keys.set(text, '');
writeModel(
  'term-keys.tsv',
  Array.from(keys, ([head, key]) => `${head}\t${key}\n`)
    .sort()
    .join(''),
);
