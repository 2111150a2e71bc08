import { describe, expect, it } from 'vitest';
import { FrequencyList } from '../../../src/core/keywords/frequency';
import { keywordsOf } from '../../../src/core/keywords/keywords';
import { wholeGraph } from '../../../src/core/keywords/word-graph';
import { NO_TERM_RULES } from '../../../src/core/options';
import { engine, keywords } from '../../engine';

const nodes = (text) => wholeGraph(engine.analyse(text)).nodes.map(({ attributes }) => attributes.label);
const pairs = (text) => text.split(/\s+/).map((pair) => pair.split('/'));

describe('two spellings', () => {
  it.each(
    pairs(`ইসরাইল/ইসরায়েল চিকিত্সা/চিকিৎসা কোম্পানী/কোম্পানি বাড়ী/বাড়ি ভুমিকম্প/ভূমিকম্প দুষণ/দূষণ পরমানু/পরমাণু সঙ্গীত/সংগীত
      রঙ/রং এ্যাপ/অ্যাপ এসোসিয়েশন/অ্যাসোসিয়েশন ভুট্ট/ভুট্টো ষ্টেশন/স্টেশন কোভিড-19/কোভিড-১৯ ঝুম্পাটলী/ঝুম্পাটলি Effects/Effect
      queries/query cookies/cookie classes/class caches/cache APIs/API menus/menu`),
  )('%s and %s are one keyword and one node, in the commoner spelling', (rare, common) => {
    const text = `${rare} আছে। ${common} নেই। ${common} কোথায়?`;
    expect(nodes(text)).toEqual([common]);
    for (const ranker of ['blend', 'pagerank'] as const) {
      const found = keywordsOf(engine.analyse(text), ranker).keywords;
      expect(found.map(({ text, spans }) => [text, spans.length])).toEqual([[common, 3]]);
    }
  });

  it.each(
    pairs(`দিন/দীন কুল/কূল পানি/পাণি সাপ/শাপ টিকা/টীকা কালি/কালী বর্ষা/বর্শা সাবান/শাবান মুক্ত/মুক্তো পিঠ/পীঠ news/new Windows/window
      HTTPS/HTTP physics/physic status/statu`),
  )('%s and %s are two words', (a, b) => expect(nodes(`অনেক ${a} আছে। অনেক ${b} আছে।`)).toHaveLength(2));

  it('are one inside a phrase', () => {
    const text = 'ইসরাইলি বাহিনী হামলা করেছে। ইসরায়েলি বাহিনীর দাবি ভিন্ন। ইসরায়েলি বাহিনীকে থামতে বলা হয়েছে।';
    const found = keywordsOf(engine.analyse(text)).keywords.filter((keyword) => keyword.text.endsWith('বাহিনী'));
    expect(found.map(({ text, spans }) => [text, spans.length])).toEqual([['ইসরায়েলি বাহিনী', 3]]);
  });

  it('are one row in the word list of many documents', () => {
    const list = new FrequencyList().add(engine.analyse('ইসরায়েল')).add(engine.analyse('ইসরাইলের'));
    expect(list.top()).toMatchObject([{ text: 'ইসরায়েল', count: 2, documents: 2 }]);
  });

  it('are banned together', () => {
    const terms = { ...NO_TERM_RULES, ban: ['ইসরাইল'] };
    expect(keywords('ইসরায়েল আছে। ইসরাইল নেই। গাজা আছে।', { terms })).toEqual(['গাজা']);
  });
});

it.each('ততোধিক একাধিক ইত্যাদি উদাহরণস্বরূপ ফলস্বরূপ যাইহোক উপরন্তু কমপক্ষে নিম্নলিখিত অ্যাঁ উঁহু ইস'.split(' '))(
  '%s opens, ends and makes no keyword',
  (word) => {
    const text = `${word}, সদস্য আছে। দুই বা ${word} সদস্য নেই। ${word} সদস্য কোথায়? iOS ${word} আছে। iOS ${word}!`;
    for (const ranker of ['blend', 'pagerank']) expect(keywords(text, { ranker }).sort()).toEqual(['iOS', 'সদস্য']);
  },
);
