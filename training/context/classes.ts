/** Word classes: k-means on vectors of what stands one and two places to each side of a word. */
import { inner } from '../../src/core/arithmetic';
import { CLASS_COUNTS, type ClassTables } from '../../src/core/context/classes';
import { EDGE, MARKS } from '../../src/core/context/neighbours';
import { cluster } from '../../src/core/corpus/topics/clusters';
import { seededRandom } from '../../src/core/random';
import { StringTable } from '../../src/core/text/string-table';
import { countContexts, ppmi } from './sparse';
import type { Stream } from './stream';
import { normalise, reduceRows } from './svd';

const DIMENSIONS = 80;
/** As a context, a word that is not among these many commonest is known only by its last two letters. */
const CONTEXT_WORDS = 8000;
/** The classes are fitted to the commonest words, whose vectors are sure. Each other word joins the nearest class. */
const FITTED_WORDS = 40_000;

/** Contexts keep their side and distance, so that words come together by grammar as well as by meaning. */
export function positionalVectors({ words, ids }: Stream): Float32Array[] {
  const names = new StringTable();
  const contexts = Int32Array.from(words, (word, id) => names.add(id < CONTEXT_WORDS ? word : `-${word.slice(-2)}`));
  const counts = countContexts(ids, words.length, 4 * (names.size + MARKS), (position, add) => {
    for (let side = 0; side < 2; side++) {
      for (let distance = 1; distance <= 2; distance++) {
        const id = ids[side ? position + distance : position - distance];
        add(4 * ((id < 0 ? id : contexts[id]) + MARKS) + 2 * side + distance - 1);
        if (id === EDGE) break;
      }
    }
  });
  return reduceRows(ppmi(counts), FITTED_WORDS, DIMENSIONS).map(normalise);
}

/** The cluster of each vector, and the centre of each cluster. */
function kMeans(vectors: readonly Float32Array[], count: number): [clusters: Int32Array, centres: Float32Array[]] {
  const terms = Int32Array.from(vectors[0].keys());
  const clusters = cluster(
    vectors.map((values) => ({ terms, values })),
    terms.length,
    count,
    seededRandom(1),
  );
  const centres = Array.from({ length: count }, () => new Float32Array(terms.length));
  vectors.forEach((vector, i) => vector.forEach((value, k) => (centres[clusters[i]][k] += value)));
  return [clusters, centres.map(normalise)];
}

function nearestCentre(vector: Float32Array, centres: readonly Float32Array[]): number {
  const cosines = centres.map((centre) => inner(vector, centre));
  return cosines.indexOf(Math.max(...cosines));
}

/** Each coarser level clusters the centres of the level before it. */
export function learnClasses(words: readonly string[], vectors: readonly Float32Array[]): ClassTables {
  const [fineCount, ...coarserCounts] = CLASS_COUNTS;
  const [fitted, fineCentres] = kMeans(vectors.slice(0, FITTED_WORDS), fineCount);
  const classes = Uint16Array.from(vectors, (vector, id) => fitted[id] ?? nearestCentre(vector, fineCentres));
  const levels = [[...fineCentres.keys()]];
  let centres = fineCentres;
  for (const count of coarserCounts) {
    const [parents, parentCentres] = kMeans(centres, count);
    levels.push(levels.at(-1)!.map((child) => parents[child]));
    centres = parentCentres;
  }
  return { words: StringTable.of(words).strings, classes, ancestors: Uint16Array.from(levels.flat()) };
}
