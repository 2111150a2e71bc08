import { StringTable } from '../../text/string-table';
import { rowsOf } from '../../text/tab-separated';
import { nounParadigm } from '../endings';
import type { Grammar } from '../grammar';
import { isStopWord, LEXICON_CLASSES, TRAITS, type LexiconTables } from '../lexicon';

/**
 * A line holds a lemma, its count, the number of documents that have it, and in tenths its probabilities of being a noun
 * (or "adverb"), a person's name and a place's name.
 */
export function compileLexicon(text: string, grammar: Grammar): LexiconTables {
  const rows = rowsOf(text);
  const logs = new Float32Array(2 * rows.length);
  const traits = new Uint8Array(TRAITS * rows.length);
  rows.forEach(([lemma, count, documents, nounCell, personCell, placeCell], id) => {
    const [noun, person, place] = [Number(nounCell) || 0, Number(personCell), Number(placeCell)];
    const wordClass = nounCell === 'adverb' ? nounCell : noun >= 5 ? 'noun' : 'adjective';
    const paradigm = nounParadigm(person >= 5 ? 'name' : noun < 3 ? 'adjective' : 'noun', lemma);
    const isStop = Number(isStopWord(lemma, wordClass));
    logs[2 * id] = Math.log(Number(count) / grammar.tokens);
    logs[2 * id + 1] = Math.log(grammar.documents / Number(documents));
    traits.set([paradigm, LEXICON_CLASSES.indexOf(wordClass), isStop, noun, person, place], TRAITS * id);
  });
  return {
    tokens: grammar.tokens,
    documents: grammar.documents,
    lemmas: StringTable.of(rows.map(([lemma]) => lemma)).strings,
    logs,
    traits,
    tails: StringTable.of(Object.keys(grammar.tails)).strings,
    tailLogProbabilities: Float64Array.from(Object.values(grammar.tails)),
  };
}
