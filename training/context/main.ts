/** Writes the context model. It needs no other model. */
import { pack } from '../../src/core/packed';
import { writeModel } from '../data';
import { readCorpus } from '../general-corpus';
import { learnClasses, positionalVectors } from './classes';
import { streamOf } from './stream';

const stream = streamOf(readCorpus());
writeModel('classes.bin', pack(learnClasses(stream.words, positionalVectors(stream))));
