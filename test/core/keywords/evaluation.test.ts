import { describe, expect, test } from 'vitest';
import { Evaluation } from '../../../src/core/keywords/evaluation';
import { evaluateTagged, readTaggedCorpus } from '../../../src/core/keywords/evaluation-tagged';
import { NO_TERM_RULES } from '../../../src/core/options';
import { engine } from '../../engine';

describe('gold keywords', () => {
  const analysis = engine.analyse('নদীর পাখি। নদীতে গাছ। নদীর UNESCO। বা\u09DCি।');

  test('figures are means over the documents that have a gold keyword in their text', () => {
    const evaluation = new Evaluation(['degree'], 2)
      .add(analysis, ['নদী', 'গাছ', 'সমুদ্র'])
      .add(analysis, ['নদীর পাখি'])
      .add(analysis, ['সমুদ্র', '']);
    expect(evaluation.documents).toBe(2);
    expect(evaluation.results()).toEqual([
      { ranker: 'degree', precision: 0.25, recall: 0.25, f1: 0.25, recallAt10: 0.5, converged: true },
    ]);
  });

  test('case, encoding, punctuation and repeats in the gold make no difference', () => {
    const [result] = new Evaluation(['degree']).add(analysis, ['unesco', '#নদী', 'নদী ', 'বা\u09A1\u09BCি']).results();
    expect(result).toMatchObject({ precision: 0.6, recall: 1, f1: 0.75 });
  });

  test.each([[['নদীর', 'পাখিগুলোকে']], [['নদী', 'নদীতে', 'নদীর', 'পাখি', 'পাখি']]])(
    '%j scores as the two dictionary forms do',
    (gold) => {
      const [result] = new Evaluation(['degree']).add(analysis, gold).results();
      expect(result).toMatchObject({ precision: 0.4, recall: 1 });
    },
  );

  test('a gold keyword counts under the name that the project merges it into', () => {
    const terms = { ...NO_TERM_RULES, merge: { তটিনী: ['নদী'] } };
    const merged = engine.analyse('নদীর পাখি। তটিনীর গাছ।', { terms });
    expect(new Evaluation(['degree']).add(merged, ['নদীতে', 'তটিনী']).results()).toMatchObject([
      { precision: 0.2, recall: 1 },
    ]);
  });

  test('no documents give 0', () => {
    expect(new Evaluation(['degree']).results()).toMatchObject([{ f1: 0, recallAt10: 0 }]);
  });
});

describe('a tagged corpus', () => {
  const words = (text) => readTaggedCorpus(text).map((line) => line.map(({ text, tag }) => `${text}=${tag}`).join(' '));

  test.each([
    'নদী_NN বড়_JJ\nপাখি_NN',
    '\uFEFFনদী/NN\tবড়/JJ \r\n\r\nপাখি/NN\r\n',
    '<Corpora type="x">\n<Sentence id=1>\nনদী_NN বড়_JJ:?\n</Sentence><Sentence id=2>পাখি_NN,</Sentence></Corpora>',
    'নদী_nn বড়_jj\nপাখি_nn',
    'নদী\\NN বড়\\JJ\nপাখি\\NN',
  ])('%j', (text) => expect(words(text)).toEqual(['নদী=NN বড়=JJ', 'পাখি=NN']));

  test('marks, slashes and missing tags', () => {
    expect(words('নদী_N_NN <_SYM /_SYM ১/২_QC km/h_NN >_SYM বড়_ গাছ')).toEqual([
      'নদী=N_NN <=SYM /=SYM ১/২=QC km/h=NN >=SYM বড়= গাছ=',
    ]);
  });

  test.each([
    ['', 'no tagged corpus'],
    ['নদীর ধারে গাছ।', 'no tagged corpus'],
    ['বড়_JJ', 'No word is tagged as a noun'],
  ])('%j is refused', (text, message) => expect(() => readTaggedCorpus(text)).toThrow(message));

  test('a lemma is relevant if any of its forms is tagged as a noun', () => {
    const corpus = readTaggedCorpus('নদী_JJ সবুজ_JJ ৷_SYM\nনদীর_NN পাখি_NN\nগাছ_NN\nমাছ_NNP');
    expect(evaluateTagged(engine, corpus, ['degree'], {}, 1)).toEqual([
      {
        ranker: 'degree',
        words: 1,
        precision: 1,
        recall: 0.25,
        f1: 0.4,
        chanceF1: 0.32,
        paperF1: null,
        converged: true,
      },
    ]);
  });

  test("taking every word scores as chance does, and the paper's figure stands beside it", () => {
    const [result] = evaluateTagged(engine, readTaggedCorpus('নদী_NN সবুজ_JJ পাখি_NN লাল_JJ'), ['pagerank']);
    expect(result).toMatchObject({ f1: 2 / 3, chanceF1: 2 / 3, paperF1: 0.31 });
  });
});
