import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bleu } from '../../../bench/unl/bleu';
import { ATTRIBUTES } from '../../../src/core/unl/attributes';
import { Deconverter } from '../../../src/core/unl/deconverter';
import { parseEntries } from '../../../src/core/unl/dictionary';
import { RELATIONS } from '../../../src/core/unl/relations';
import { damaged } from '../../damage';
import { engine } from '../../engine';
import { block, deconverter, problems, say, sentences } from './unl';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

describe('generation', () => {
  it("says the paper's examples", () => {
    expect(sentences(read('samples/sentences.unl'))).toEqual([
      'বালিকাটি মঞ্চে গান গেয়েছিল।',
      'সে ১০০ ডলার আয় করেছে।',
      'আমি ভাত খাই।',
      'আমি ৪০ মিনিট পর বিশ্ববিদ্যালয়ে যাব।',
      'আমি ভাত খেয়ে অফিসে যাব।',
    ]);
  });

  it.each([
    ['agt(go.@entry.@past.@interrogative, you.@respect) plt(go, where)', 'আপনি কোথায় গিয়েছিলেন?'],
    ['agt(eat.@entry, i) obj(eat, :01) and:01(fish.@entry, rice)', 'আমি ভাত ও মাছ খাই।'],
    ['agt(come.@entry.@past.@not, they)', 'তারা আসেনি।'],
    ['agt(read.@entry.@future.@progress, i)', 'আমি পড়তে থাকব।'],
    ['agt(sit.@entry.@progress, mother)', 'মা বসে আছেন।'],
    ['agt(come.@entry.@imperative.@not.@polite, you)', 'আসবেন না।'],
    ['agt(go.@entry.@past.@obligation, i)', 'আমাকে যেতে হয়েছিল।'],
    ['agt(write.@entry.@imperative.@polite, you) obj(write, name) pos(name, you)', 'আপনার নাম লিখুন।'],
    ['agt(do.@entry.@should, i) obj(do, work) pos(work, i)', 'আমার নিজের কাজ করা উচিত।'],
    ['aoj(red.@entry, colour.@def) pos(colour, rose.@def)', 'গোলাপটির রং লাল।'],
    ['agt(go.@entry.@imperative.@not, you)', 'যেয়ো না।'],
    ['agt(run.@entry.@past, he)', 'সে দৌড়েছিল।'],
    ['agt(walk.@entry, he) man(walk, slow(icl>adj))', 'সে ধীরে হাঁটে।'],
    ['agt(go.@entry.@future, i) tim(go, :01) obj:01(eat.@entry, rice) man:01(eat, after)', 'আমি ভাত খেয়ে যাব।'],
    ['aoj(big.@entry, house) pos(house, we)', 'আমাদের বাড়ি বড়।'],
    ['aoj(student.@entry.@not, i)', 'আমি ছাত্র নই।'],
    ['aoj(have.@entry.@not, he) obj(have, money)', 'তার টাকা নেই।'],
    ['aoj(old.@entry, i) qua(old, year) qua(year, 20)', 'আমার বয়স ২০ বছর।'],
    ['aoj(what.@entry, name) pos(name, you)', 'তোমার নাম কী?'],
    ['aoj(like(icl>be).@entry, i) obj(like, mango.@pl)', 'আমি আম পছন্দ করি।'],
    ['agt(buy.@entry.@past, he) obj(buy, book.@pl) qua(book, 3) aoj(red, book)', 'সে ৩টি লাল বই কিনেছিল।'],
    ["agt(come.@entry.@future, he) tim(come, o'clock) qua(o'clock, 5)", 'সে ৫টায় আসবে।'],
    ['agt(play.@entry, he) obj(play, flute)', 'সে বাঁশি বাজায়।'],
    ['agt(go.@entry, i) and(i, Rahim(iof>person))', 'রহিম ও আমি যাই।'],
    ['agt(dance.@entry, she) and(dance, sing) agt(sing, she)', 'সে গান গায় এবং নাচে।'],
    ['agt(sit.@entry.@past, i) plc(sit, tree.@under)', 'আমি গাছের নিচে বসেছিলাম।'],
    ['agt(go.@entry.@future, i) con(go, :01) agt:01(come.@entry.@not, you)', 'তুমি না এলে আমি যাব।'],
    ['agt(buy.@entry.@unreal, i) con(buy, have) aoj(have, i) obj(have, money)', 'আমার টাকা থাকলে আমি কিনতাম।'],
    ['agt(cry.@entry.@progress, baby) rsn(cry, hungry) aoj(hungry, baby)', 'শিশুটি কাঁদছে কারণ সে ক্ষুধার্ত।'],
    ['agt(come.@entry.@past, he) pur(come, see) obj(see, i)', 'সে আমাকে দেখতে এসেছিল।'],
    ['agt(sleep.@entry, i) tim(sleep, :01) agt:01(read.@entry, he)', 'যখন সে পড়ে তখন আমি ঘুমাই।'],
    ['aoj(tall.@entry, boy.@def) agt(run.@progress, boy)', 'যে ছেলেটি দৌড়াচ্ছে সে লম্বা।'],
  ])('says %s', (body, said) => expect(say(body)).toBe(said));

  it('never drops a word that it does not know', () => {
    const known = 'eat be have i you boy after if old more very who rain say 5 this'.split(' ');
    const word = fc.constantFrom(...known, 'xa', 'xb(icl>do)', 'xc(iof>person)', 'xd(icl>adj)');
    const attributes = fc.subarray([...ATTRIBUTES.keys()].slice(1), { maxLength: 2 });
    const mention = fc.tuple(word, attributes).map(([head, names]) => head + names.map((name) => `.@${name}`).join(''));
    const label = fc.oneof(fc.constantFrom(...RELATIONS.keys()), fc.constantFrom('agt', 'aoj', 'obj', 'and', 'mod'));
    const holds = (relations) => {
      const body = relations.map(([name, from, to], i) => `${name}(${from}${i ? '' : '.@entry'}, ${to})`).join('\n');
      const said = say(body);
      expect(said).not.toMatch(/undefined|false/);
      for (const unknown of body.match(/\bx[a-d]/g) ?? []) expect(said).toContain(unknown);
    };
    const graph = fc.array(fc.tuple(label, mention, mention), { minLength: 1, maxLength: 9 });
    fc.assert(fc.property(graph, holds), { seed: 1, numRuns: 1000 });
  });
});

describe('the dictionary', () => {
  it('has over 1,500 headwords, and every verb of it inflects', () => {
    const { entries, mistakes } = parseEntries(read('models/unl.dic'));
    expect(mistakes).toEqual([]);
    expect(new Set(entries.map(({ headword }) => headword)).size).toBeGreaterThan(1500);
    const { verbs } = engine.analyser.closed;
    const lemmas = entries
      .filter(({ wordClass }) => wordClass === 'verb')
      .map(({ bangla }) => bangla.split(' ').at(-1));
    expect(lemmas.filter((lemma) => !verbs.has(lemma))).toEqual([]);
  });

  it("puts a user's entries first, in the paper's notation", () => {
    const own = new Deconverter(engine, [
      '\uFEFF; Ours\r\n[জল] { }“water(icl>liquid)”(N, OBJ, NCOM,CEN)\r\n[ইতেছি] {} " " (VI, VEN, P1, PRS)',
      '[গিল] {} "gulp(icl>do)" (ROOT, VEN) <B,0,0>;\n[ঝিমানো] {} "doze" (V)\n[জুবায়ের] {} "Zubair(iof>person)" (HON)',
    ]);
    expect(say('agt(gulp.@entry.@progress, i) obj(gulp, water)', own)).toBe('আমি জল গিলছি।');
    expect(say('agt(doze.@entry, Zubair(iof>person))', own)).toBe('জুবায়ের ঝিমান।');
    expect(say('agt(drink.@entry, i) obj(drink, water)', deconverter)).toBe('আমি পানি পান করি।');
  });
});

it('scores BLEU by its definition', () => {
  expect(bleu([['a b c d x', 'a b c d e f']])).toBeCloseTo(
    Math.exp(1 - 6 / 5) * ((4 / 5) * (3 / 4) * (2 / 3) * (1 / 2)) ** 0.25,
  );
});

it('a damaged entry is a mistake, or a word that can be said', () => {
  const entries = [
    '[অন্ন] {} "xa(icl>food)" (N,MASS)',
    '[গেলা] {} "xa(icl>do)" (V,obj=কে)',
    '[খাসা] "xa" (ADJ) <B,0,0>',
  ];
  const pieces = [...'[]{}"(),=> ্a', ',V', ',POST', ',PRO', ',NUM', ',agt=', ',constructor', 'না '];
  const bodies = [
    'agt(xa.@entry.@past, i)',
    'obj(eat.@entry, xa.@pl.@def)',
    'aoj(xa.@entry.@not, boy)',
    'man(go.@entry, xa)',
  ];
  const holds = fc.property(fc.oneof(...entries.map((entry) => damaged(entry, pieces))), (line) => {
    const { entries: found, mistakes } = parseEntries(line);
    expect(found.length + mistakes.length).toBeLessThan(2);
    const document = bodies.map((body) => `{unl}${body}{/unl}`).join('\n');
    for (const { text } of new Deconverter(engine, [line]).deconvert(document).sentences) {
      expect(text).toMatch(/^(?!.*(?:undefined|function|object)).+।$/);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});

it('refuses a sentence that would double in length at each level', () => {
  const level = (_, i) => `and(have:${i + 1}.@obligation, boy:${i + 1}.@pl) pur(boy:${i + 1}, have:${i + 2})`;
  const body = Array.from({ length: 28 }, level).join(' ').replace('have:1', 'have:1.@entry');
  expect(problems(block(body))).toEqual([['error', '{unl}', expect.stringContaining('phrases')]]);
});
