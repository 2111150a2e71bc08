/**
 * Trains the name tagger in two rounds. The first learns from labelled sentences and word lists, and then reads the
 * corpus. The second learns from what it found there too. See docs/name-tagger.md.
 */
import { pack } from '../../src/core/packed';
import { sourceEngine, writeModel } from '../data';
import { readCorpus } from '../general-corpus';
import { labelledExamples } from './examples';
import { firstRound, secondRound } from './rounds';
import { TrainingText } from './text';

const engine = sourceEngine();
const text = new TrainingText(engine, readCorpus());
const labelled = labelledExamples(engine, text);
writeModel('names.bin', pack(secondRound(text, labelled, firstRound(text, labelled))));
