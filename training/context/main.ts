/** Writes the three files of the context model. It needs no other model. */
import { WordClasses } from '../../src/core/context/classes';
import { pack } from '../../src/core/packed';
import { writeModel } from '../data';
import { readCorpus } from '../general-corpus';
import { learnClasses, positionalVectors } from './classes';
import { countNeighbours } from './neighbours';
import { streamOf } from './stream';
import { learnVectors } from './vectors';

const stream = streamOf(readCorpus());
const classes = learnClasses(stream.words, positionalVectors(stream));
writeModel('classes.bin', pack(classes));
writeModel('neighbours.bin', pack(countNeighbours(stream, new WordClasses(classes))));
writeModel('vectors.bin', pack(learnVectors(stream)));
