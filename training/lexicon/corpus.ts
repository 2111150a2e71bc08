/** The general corpus as the lexicon counts it. */
import { readCorpus, type Corpus as GeneralCorpus } from '../general-corpus';

/** Texts run from headlines to essays, so document frequency is counted on stretches of one length. */
export const DOCUMENT_LENGTH = 400;

export interface Corpus extends GeneralCorpus {
  /** Whether a form occurs often enough to be more than one writer's slip. */
  isEstablished(key: string): boolean;
}

/** Edited text shows the standard, so fewer of its texts suffice. */
const MIN_EDITED_TEXTS = 2;
const MIN_TEXTS = 5;
/** A character's name may be in one text only. */
const MIN_TOKENS = 12;
const MIN_BARE_SHARE = 0.03;

/** The stem of a common form is a word only if it also stands bare: ক্লান্তিকর is no genitive of ক্লান্তিক. */
export function standsBare(corpus: GeneralCorpus, stem: string, form: string): boolean {
  return corpus.countOf(form) < MIN_TOKENS || corpus.countOf(stem) >= MIN_BARE_SHARE * corpus.countOf(form);
}

export function readCountedCorpus(): Corpus {
  const corpus = readCorpus(['news', 'encyclopaedia', 'blogs', 'technical', 'literature']);
  const [texts, edited, latest] = [0, 0, -1].map((value) => new Int32Array(corpus.keys.length).fill(value));
  corpus.documents.forEach(({ start, end, genre }, index) => {
    for (const id of corpus.ids.subarray(start, end)) {
      if (latest[id] === index) continue;
      latest[id] = index;
      texts[id]++;
      if (genre === 'news' || genre === 'encyclopaedia') edited[id]++;
    }
  });
  const isEstablished = (key: string): boolean => {
    const id = corpus.idOf(key);
    return edited[id] >= MIN_EDITED_TEXTS || texts[id] >= MIN_TEXTS || corpus.counts[id] >= MIN_TOKENS;
  };
  return { ...corpus, isEstablished };
}
