/**
 * Computes `models/lexicon.tsv`, `models/grammar.json` and `models/readings.bin`:
 * npx tsx training/lexicon/main.ts DATA-FOLDER
 */
import { WordClasses, type ClassTables } from '../../src/core/context/classes';
import { NO_SEQUENCE_TABLES, SequenceModel, type SequenceTables } from '../../src/core/morphology/sequence/model';
import { Vocabulary } from '../../src/core/morphology/vocabulary';
import { pack } from '../../src/core/packed';
import { modelsFrom } from '../compile';
import { readModel, writeModel } from '../data';
import { fitSequenceModel } from '../readings/fit';
import { readCountedCorpus } from './corpus';
import { countDocuments } from './documents';
import { estimateLexicon } from './estimate';
import { analyserOf, lexiconText } from './model';
import { mergeLocatives } from './prune';
import { readWordLists } from './word-lists';

const corpus = readCountedCorpus();
const classes = new WordClasses(modelsFrom(readModel).compiled('classes') as ClassTables);
const model = estimateLexicon(corpus, readWordLists(), classes);
console.log(`${corpus.ids.length} tokens, ${model.entries.size} lemmas, ${model.tellingCounts.size} verbs`);

const vocabularyWith = (tables: SequenceTables): Vocabulary => {
  const vocabulary = new Vocabulary(analyserOf(model), new SequenceModel(tables), classes);
  for (const key of corpus.keys) vocabulary.forms.idOf(key);
  vocabulary.analyseNewForms();
  return vocabulary;
};
const tables = fitSequenceModel(corpus, vocabularyWith(NO_SEQUENCE_TABLES));
countDocuments(corpus, vocabularyWith(tables), model);
mergeLocatives(model);

writeModel('lexicon.tsv', lexiconText(model));
writeModel('grammar.json', JSON.stringify(model.grammar).replaceAll(/,(?=")/g, ',\n') + '\n');
writeModel('readings.bin', pack(tables));
